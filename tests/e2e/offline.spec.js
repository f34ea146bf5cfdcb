// The site with its server gone, at any path, and as one file.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect } from '@playwright/test';
import { BURKINA_FASO, deck, P, P_PAIRS, X } from './support/boards.js';
import { launchOptions } from './support/chrome.js';
import { card, pick, press } from './support/player.js';
import { DIST, readSite, serve } from './support/server.js';
import { cacheNames, clearHttpCache, cutOff, guessFor, matchM, readyOffline, test } from './support/site.js';

test('a link opened cold works after a reload, Back, and then offline', async ({ page, site }) => {
  await page.goto(site.url + X);
  await guessFor(page, 201, 105);
  await page.reload();
  await expect(page.locator('#points')).toHaveText('105');
  await page.goto(`${site.url}#/`);
  await expect(page.getByText('Ready offline')).toBeVisible();
  await page.goBack();
  await expect(page.locator('#points')).toHaveText('105');

  await cutOff(page, site);
  await page.reload();
  await guessFor(page, 207, 110);
  await page.goto(`${site.url}?utm_source=x${P}`);
  await matchM(page);
  await page.goto(`${site.url}index.html#/crossout/daily`);
  await expect(page.locator('#board')).toBeVisible();
});

test('one visit to Home keeps the flags and the map, for a deck, a mystery and the atlas', async ({ page, site }) => {
  await page.goto(site.url);
  await readyOffline(page);
  await cutOff(page, site);
  await page.goto(site.url + deck('flags'));
  await page.reload();
  await pick(page, 1);
  await expect(card(page, 1).locator('img')).toBeVisible();
  await page.goto(site.url + BURKINA_FASO);
  await pick(page, ...P_PAIRS);
  await press(page, 'A clue', 'Another clue', 'Another clue');
  for (const name of ['A map with a pin', 'Its flag']) await expect(page.getByRole('img', { name })).toBeVisible();
  await page.goto(`${site.url}#/atlas`);
  await expect(page.getByRole('img', { name: 'Map of the world' })).toBeVisible();
});

for (const base of ['/', '/a/deep%20path/']) {
  test(`the same files play offline under ${base}`, async ({ page }) => {
    const site = await serve(readSite(DIST), base);
    await page.goto(site.url + X);
    await readyOffline(page);
    await cutOff(page, site);
    await page.reload();
    await guessFor(page, 201, 105);
  });
}

test('the worker leaves addresses that are not its own to the server', async ({ page, site }) => {
  await page.goto(site.url);
  await readyOffline(page);
  expect((await page.goto(`${site.url}another-app/`)).status()).toBe(404);
});

test('caches that a neighbour has emptied are filled again', async ({ page, site }) => {
  await page.goto(site.url + X);
  await readyOffline(page);
  const [ours] = await cacheNames(page);
  await page.evaluate((name) => caches.delete(name), ours);
  await page.reload();
  await readyOffline(page);
  await cutOff(page, site);
  await page.reload();
  await guessFor(page, 201, 105);
});

test('the browser finds the app installable', async ({ playwright, site }, info) => {
  // Nothing can be installed from the private window that other tests use.
  const context = await playwright.chromium.launchPersistentContext(info.outputPath('profile'), launchOptions);
  const page = await context.newPage();
  await page.goto(site.url);
  await readyOffline(page);
  const session = await context.newCDPSession(page);
  expect((await session.send('Page.getAppManifest')).errors).toEqual([]);
  expect(await session.send('Page.getInstallabilityErrors')).toEqual({ installabilityErrors: [] });
  await context.close();
});

test('the site, opened from a folder, plays as the one file', async ({ page }) => {
  await page.goto(pathToFileURL(join(DIST, 'index.html')).href + X, { waitUntil: 'commit' });
  await guessFor(page, 201, 105);
});

test('a debug build at the same address takes the place of what was kept', async ({ page, site }) => {
  await page.goto(site.url + X);
  await readyOffline(page);
  const worker = readFileSync(new URL('../../src/shell/retiring-worker.js', import.meta.url));
  site.deploy(new Map([['index.html', Buffer.from('<title>Debug</title>')], ['service-worker.js', worker]]));
  // The tests' server lets a page be cached for ten minutes.
  await clearHttpCache(page);
  await page.reload({ waitUntil: 'commit' });
  await expect(page).toHaveTitle('Debug');
  await expect.poll(() => page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length)).toBe(0);
});

test('the one file downloads offline, then plays and saves by itself', async ({ page, site }, info) => {
  await page.goto(`${site.url}#/about`);
  await readyOffline(page);
  await cutOff(page, site);
  // The click may come before anything that the page has put off.
  await page.addInitScript(() => location.protocol === 'file:' || (window.setTimeout = () => 0));
  await page.reload();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.locator('a[href$="facedown.html"]').click(),
  ]);
  expect(download.suggestedFilename()).toBe('facedown.html');
  const file = info.outputPath('my games', 'renamed.html');
  await download.saveAs(file);
  expect(readFileSync(file).equals(readFileSync(join(DIST, 'facedown.html')))).toBe(true);

  const { href } = pathToFileURL(file);
  const requests = new Set();
  page.on('request', (request) => requests.add(request.url().split('#')[0]));
  await page.goto(href + X);
  await guessFor(page, 201, 105);
  await page.reload();
  await guessFor(page, 207, 110);
  await page.goto(href + P);
  await matchM(page);
  await page.goto(`${href}#/`);
  await expect(page.getByText('Ready offline')).toBeVisible();
  expect([...requests]).toEqual([href]);
});
