// `cargo xtask capture`: writes src/shell/first-screens.html from the site in dist/.

import { writeFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { launchOptions } from '../../tests/e2e/support/chrome.js';
import { serve } from '../../tests/e2e/support/server.js';
import { FILE, captureScreens } from './screens.js';

const [server, browser] = [await serve(), await chromium.launch(launchOptions)];
try {
  writeFileSync(FILE, await captureScreens(browser, server.url, '2026-06-01'));
} finally {
  await Promise.all([browser.close(), server.stop()]);
}
