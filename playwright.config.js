import { defineConfig } from '@playwright/test';
import { launchOptions } from './tests/e2e/support/chrome.js';

export default defineConfig({
  outputDir: 'target/playwright',
  globalSetup: './tests/e2e/support/setup.js',
  forbidOnly: Boolean(process.env.CI),
  fullyParallel: true,
  // A test waits for its browser much of the time, so each core can have one.
  workers: '100%',
  reporter: 'list',
  timeout: 120_000,
  expect: { timeout: 10_000 },
  // The address ends in /repo/, so a test opens a route with `page.goto('#/settings')`.
  use: { baseURL: process.env.FACEDOWN_TEST_URL, launchOptions },
  projects: [
    { name: 'chromium', testDir: 'tests/e2e' },
    { name: 'soak', testDir: 'tests/soak', use: { hasFixedDeals: false } },
    { name: 'engines', testDir: 'tests/engines', timeout: 180_000 },
  ],
});
