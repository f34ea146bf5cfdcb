// From one build to the next, on a host that lets browsers keep every file for ten minutes.

import { expect } from '@playwright/test';
import { X } from './support/boards.js';
import { DIST, readSite } from './support/server.js';
import { cacheNames, cutOff, guessFor, readyOffline, test } from './support/site.js';
import { successorOf, wasmOf } from './support/successor.js';

const current = () => readSite(DIST);
const successor = () => successorOf(current());

const offer = (page) => page.getByRole('button', { name: 'Update now' });

async function expectRunning(page, files, points) {
  await expect(page.locator('link#wasm')).toHaveAttribute('href', wasmOf(files));
  await expect(page.locator('#points')).toHaveText(String(points));
}

/** Looks for an update as the player's return to the tab does, and says how its worker ends up. */
function comeBack(page) {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    const found = new Promise((resolve) => registration.addEventListener('updatefound', resolve));
    document.dispatchEvent(new Event('visibilitychange'));
    await found;
    const worker = registration.installing;
    await new Promise((resolve) => worker.addEventListener('statechange', resolve));
    return worker.state;
  });
}

async function accept(page) {
  await Promise.all([page.waitForEvent('load'), offer(page).click()]);
}

test.beforeEach(async ({ page, site }) => {
  await page.goto(site.url + X);
  await guessFor(page, 201, 105);
  await readyOffline(page);
});

test('a new version is offered in mid-game, never forced, and keeps the game', async ({ page, site }) => {
  await expect(offer(page)).toBeHidden();
  let loads = 0;
  page.on('load', () => loads++);
  site.deploy(successor());
  expect(await comeBack(page)).toBe('installed');
  await expect(offer(page)).toBeVisible();
  await guessFor(page, 207, 110);
  expect(loads).toBe(0);

  await page.reload();
  await expectRunning(page, current(), 110);
  await cutOff(page, site);
  await accept(page);
  await expectRunning(page, successor(), 110);
  await readyOffline(page);
  await expect(offer(page)).toBeHidden();
  expect(await cacheNames(page)).toHaveLength(1);
});

test('a reload finds a new version although the old one is fresh in the HTTP cache', async ({ page, site }) => {
  site.deploy(successor());
  await page.reload();
  await accept(page);
  await expectRunning(page, successor(), 105);
});

test('accepting in one tab does not reload another', async ({ page, context, site }) => {
  const other = await context.newPage();
  await other.goto(site.url + X);
  await readyOffline(other);
  site.deploy(successor());
  await comeBack(page);
  await accept(page);
  await expectRunning(page, successor(), 105);

  await guessFor(other, 207, 110);
  await expectRunning(other, current(), 110);
  await accept(other);
  await expectRunning(other, successor(), 110);
});

for (const [fault, spoil] of Object.entries({
  'lacks its wasm': (files) => files.delete(wasmOf(files)),
  'has half its wasm': (files) => files.set(wasmOf(files), files.get(wasmOf(files)).subarray(0, 9999)),
  'still has the old page': (files) => files.set('index.html', current().get('index.html')),
})) {
  test(`a deployment that ${fault} is not taken`, async ({ page, site }) => {
    const [files, before] = [successor(), await cacheNames(page)];
    spoil(files);
    site.deploy(files);
    expect(await comeBack(page)).toBe('redundant');
    await expect(offer(page)).toBeHidden();
    expect(await cacheNames(page)).toEqual(before);
    await page.reload();
    await expectRunning(page, current(), 105);
    await cutOff(page, site);
    await page.reload();
    await expectRunning(page, current(), 105);
  });
}

test('a spoilt download does not block the version once it is whole', async ({ page, site }) => {
  site.deploy(successor().set(wasmOf(successor()), Buffer.from('cut short')));
  expect(await comeBack(page)).toBe('redundant');
  site.deploy(successor());
  expect(await comeBack(page)).toBe('installed');
});

test("an update and an erase leave other apps' keys and caches alone", async ({ page, site }) => {
  // The second is a copy of Facedown in a folder below this one.
  const neighbours = ['notes-v1', `facedown ${site.url}beta/ 0123456789ab`];
  await page.evaluate(async (names) => {
    localStorage.setItem('facedown-fan-club', 'kept');
    for (const name of names) await (await caches.open(name)).put('/notes/', new Response('kept'));
  }, neighbours);

  site.deploy(successor());
  await comeBack(page);
  await accept(page);
  await page.goto(`${site.url}#/settings`);
  await page.getByRole('button', { name: 'Erase my data' }).click();
  await page.getByRole('button', { name: 'Yes, erase' }).click();
  await page.goto(site.url + X);
  await expectRunning(page, successor(), 100);

  const kept = await page.evaluate(async (names) => {
    const read = async (cacheName) => (await caches.match('/notes/', { cacheName }))?.text();
    return [localStorage.getItem('facedown-fan-club'), ...(await Promise.all(names.map(read)))];
  }, neighbours);
  expect(kept).toEqual(['kept', 'kept', 'kept']);
});
