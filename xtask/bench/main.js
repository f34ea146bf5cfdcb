// `cargo xtask bench [--only part,part] [folder[=selector]...]`

import { cpus, loadavg } from 'node:os';
import { parseArgs } from 'node:util';
import { chromium } from '@playwright/test';
import { launchOptions } from '../../tests/e2e/support/chrome.js';
import { serve } from '../../tests/e2e/support/server.js';
import { analysis } from './analysis.js';
import { input } from './input.js';
import { lighthouse } from './lighthouse.js';
import { marking } from './marking.js';
import { idle, memory, shift } from './page.js';
import { serveRival } from './rivals.js';
import { startup } from './startup.js';
import { storage } from './storage.js';

/** @type {Record<string, (bench: import('./browser.js').Bench) => Promise<void>>} */
const PARTS = { startup, input, shift, idle, memory, storage, analysis, marking, lighthouse };

/** @param {unknown} error */
function fail(error) {
  console.error(`error: ${error instanceof Error ? error.message : error}`);
  process.exitCode = 1;
}

async function main() {
  const { values, positionals } = parseArgs({ options: { only: { type: 'string' } }, allowPositionals: true });
  const known = Object.keys(PARTS);
  const chosen = values.only?.split(',') ?? known;
  const unknown = chosen.find((part) => !known.includes(part));
  if (unknown !== undefined) throw new Error(`there is no part "${unknown}": there are ${known.join(', ')}`);

  const { url } = await serve();
  const rivals = await Promise.all(positionals.map(serveRival));
  const browser = await chromium.launch(launchOptions);
  console.log(
    `\nChromium ${browser.version()} on ${cpus().length} cores of ${cpus()[0].model}, load ${loadavg()[0].toFixed(1)}`,
  );
  console.log('CPU slowed four times; network 1.6 Mbit/s with 150 ms latency');
  for (const part of chosen) {
    console.log(`\n${part}`);
    // One part that breaks should not cost the figures of the rest.
    await PARTS[part]({ browser, url, rivals }).catch(fail);
  }
  await browser.close();
}

await main().catch(fail);
// The servers are still listening.
process.exit();
