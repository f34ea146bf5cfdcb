// What the page says and allows before the app is running.

import { expect } from '@playwright/test';
import { P, X } from './support/boards.js';
import { guessFor, matchM, readyOffline, test } from './support/site.js';

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('the page says that it needs it, and not that it is loading', async ({ page }) => {
    await page.goto('#/');
    await expect(page.locator('noscript p[lang=en]')).toBeVisible();
    expect(await page.locator('noscript p[lang=en]').textContent()).toContain('needs JavaScript');
    await expect(page.locator('#loading')).toBeHidden();
  });
});

test('the page says that it is loading until the wasm arrives', async ({ page }) => {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route('**/*.wasm', (route) => released.then(() => route.continue()));
  await page.goto(X, { waitUntil: 'commit' });
  await expect(page.getByText('Loading Facedown')).toBeVisible();
  release();
  await expect(page.locator('#board')).toBeVisible();
  await expect(page.locator('.shell-note:visible')).toHaveCount(0);
});

for (const [fault, answer] of Object.entries({
  unreachable: (route) => route.abort(),
  missing: (route) => route.fulfill({ status: 404 }),
  damaged: (route) => route.fulfill({ contentType: 'application/wasm', body: '\0asm' }),
})) {
  test(`the page says so when the wasm is ${fault}`, async ({ page }) => {
    await page.route('**/*.wasm', answer);
    await page.goto('#/');
    await expect(page.getByRole('alert')).toContainText('could not load');
    await expect(page.locator('#loading')).toBeHidden();
    await expect(page.locator('main')).toHaveCount(0);
  });
}

test('a host that does not know the wasm media type will do', async ({ page }) => {
  await page.route('**/*.wasm', async (route) => {
    await route.fulfill({ body: await (await route.fetch()).body(), contentType: 'application/octet-stream' });
  });
  await page.goto(X);
  await guessFor(page, 201, 105);
});

test('the board needs the page and one request for the wasm', async ({ page }) => {
  const requests = [];
  page.on('request', (request) => requests.push(request.url().split('#')[0].split('/').pop()));
  // What the page fetches afterwards, it fetches on a timer.
  await page.addInitScript(() => (window.setTimeout = () => 0));
  await page.goto(X);
  await guessFor(page, 201, 105);
  expect(requests.filter((name) => !/icon|manifest/.test(name))).toEqual(['', expect.stringMatching(/^facedown-.*wasm$/)]);
});

test('a panic is owned up to, and a reload brings the game back', async ({ page }) => {
  await page.goto(X);
  await guessFor(page, 201, 105);
  const panic = page.waitForEvent('console', (message) => message.text().includes('panicked at'));
  await page.evaluate(() => {
    // Leptos takes it for granted that it can make an element, and panics when it cannot.
    document.createElement = () => {
      throw new Error('refused');
    };
    location.hash = '#/about';
  });
  await panic;
  await expect(page.getByRole('alert')).toContainText('Your game is saved');
  await page.goBack();
  await page.reload();
  await expect(page.locator('#points')).toHaveText('105');
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('play breaks no policy, and every request stays in the site', async ({ page, context, baseURL }) => {
  const [requests, errors] = [[], []];
  context.on('request', (request) => requests.push(request.url()));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  page.on('pageerror', (error) => errors.push(error.message));
  await page.goto(X);
  await guessFor(page, 201, 105);
  await page.goto(P);
  await matchM(page);
  for (const route of ['#/', '#/settings', '#/about', '#/crossout/daily', '#/match/daily']) {
    await page.goto(route);
    await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  }
  await readyOffline(page);
  expect(requests).toContain(`${baseURL}facedown.html`);
  expect(requests.filter((url) => !url.startsWith(baseURL))).toEqual([]);
  expect(errors).toEqual([]);
});

test('the policy admits only the scripts that the build wrote', async ({ page }) => {
  await page.goto('#/');
  const policy = await page.locator('meta[http-equiv=Content-Security-Policy]').getAttribute('content');
  expect(policy).toContain("default-src 'none'");
  expect(policy).not.toMatch(/'unsafe-|https?:|\*/);
  await expect(page.addScriptTag({ content: 'document.title = "changed"' })).rejects.toThrow(/Content Security Policy/);
});

test('every picture that the page and its manifest name is there, at its stated size', async ({ page, request }) => {
  await page.goto('#/');
  const { icons } = await (await request.get('manifest.webmanifest')).json();
  expect(icons.map(({ purpose }) => purpose)).toContain('maskable');
  const preview = await page.locator('meta[property="og:image"]').getAttribute('content');
  const pictures = [
    ...icons.filter(({ type }) => type === 'image/png'),
    { src: await page.locator('link[rel=apple-touch-icon]').getAttribute('href'), sizes: '180x180' },
    { src: preview.split('/').pop(), sizes: '1200x630' },
  ];
  for (const { src, sizes } of pictures) {
    const png = await (await request.get(src)).body();
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`, src).toBe(sizes);
  }
});
