// Just enough of the WebDriver protocol. Playwright drives only its own builds of these browsers.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect } from '@playwright/test';

export const ENTER = '\uE007';

export const engines = {
  Firefox: {
    driver: [process.env.GECKODRIVER ?? 'geckodriver'],
    capabilities: { 'moz:firefoxOptions': { args: ['-headless'] } },
  },
  WebKit: {
    // The display has no GPU, and on a busy machine WebKit can abort while it compiles shaders for an emulated one.
    driver: ['xvfb-run', '--auto-servernum', 'env', 'WEBKIT_SKIA_ENABLE_CPU_RENDERING=1', 'WebKitWebDriver'],
    capabilities: {},
  },
};

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

async function call(method, url, body) {
  const headers = { 'Content-Type': 'application/json' };
  const response = await fetch(url, { method, headers, body: body && JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${method} ${url}: ${value.error}: ${value.message}`);
  return value;
}

/** Starts an engine, hands its window to `use`, and stops it again. */
export async function withWindow({ driver: [program, ...options], capabilities }, use) {
  const port = await freePort();
  // In a process group of its own, so that the browser and its display end with it.
  const driver = spawn(program, [...options, `--port=${port}`], { detached: true, stdio: ['ignore', 'pipe', 'pipe'] });
  let complaints = '';
  for (const output of [driver.stdout, driver.stderr]) output.on('data', (text) => (complaints += text));
  await once(driver, 'spawn');
  try {
    const root = `http://127.0.0.1:${port}`;
    await expect(() => call('GET', `${root}/status`)).toPass({ timeout: 30_000 });
    const { sessionId } = await call('POST', `${root}/session`, { capabilities: { alwaysMatch: capabilities } });
    const session = `${root}/session/${sessionId}`;
    await use(windowOf(session));
    await call('DELETE', session);
  } catch (error) {
    // Only the driver knows why a browser did not start.
    console.error(complaints);
    throw error;
  } finally {
    process.kill(-driver.pid);
  }
}

function windowOf(session) {
  const post = (path, body = {}) => call('POST', session + path, body);
  const run = (script, ...args) => post('/execute/sync', { script, args });

  /** The element with this accessible name, once there is one. */
  async function named(selector, name) {
    let found;
    await expect(async () => {
      const elements = await post('/elements', { using: 'css selector', value: selector });
      const paths = elements.map((element) => `/element/${Object.values(element)[0]}`);
      const names = await Promise.all(paths.map((path) => call('GET', `${session}${path}/computedlabel`)));
      expect(names).toContain(name);
      found = paths[names.indexOf(name)];
    }).toPass({ timeout: 20_000 });
    return { click: () => post(`${found}/click`), type: (text) => post(`${found}/value`, { text }) };
  }

  return {
    named,
    open: (url) => post('/url', { url }),
    reload: () => post('/refresh'),
    text: (selector) => run('return document.querySelector(arguments[0])?.textContent', selector),
    decodedPictures: (selector) =>
      run('return [...document.querySelectorAll(arguments[0])].filter((img) => img.naturalWidth).length', selector),
    offline: () => run('return document.documentElement.dataset.offline'),
  };
}
