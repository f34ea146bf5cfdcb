// `cargo xtask capture`: writes src/shell/home.html from the site in dist/.

import { writeFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { launchOptions } from '../../tests/e2e/support/chrome.js';
import { serve } from '../../tests/e2e/support/server.js';
import { captureHome } from './home.js';

const FILE = new URL('../../src/shell/home.html', import.meta.url);

const [server, browser] = [await serve(), await chromium.launch(launchOptions)];
try {
  writeFileSync(FILE, await captureHome(browser, server.url));
} finally {
  await Promise.all([browser.close(), server.stop()]);
}
