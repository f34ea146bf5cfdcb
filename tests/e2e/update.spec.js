// From one build to the next, on a host that lets browsers keep every file for ten minutes.

import { expect } from '@playwright/test';
import { X } from './support/boards.js';
import { exportData, fileOfGames, fillStorage, offerFile } from './support/saves.js';
import { DIST, readSite } from './support/server.js';
import { cacheNames, clearHttpCache, cutOff, guessFor, readyOffline, test } from './support/site.js';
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

test('after a failure, only the file that failed is fetched again, and an unchanged one never is', async ({ page, site }) => {
  const [files, wasm] = [successor(), wasmOf(successor())];
  const fetched = () => [...new Set(site.requested.splice(0))].filter((name) => name !== 'service-worker.js').sort();
  files.delete(wasm);
  site.deploy(files);
  await clearHttpCache(page);
  fetched();
  expect(await comeBack(page)).toBe('redundant');
  expect(fetched()).toEqual([wasm, 'facedown.html', 'index.html']);
  site.deploy(successor());
  expect(await comeBack(page)).toBe('installed');
  expect(fetched()).toEqual([wasm]);
});

test('an update that finds no room leaves nothing behind, and is taken once there is', async ({ page, site }) => {
  const [before, { origin }] = [await cacheNames(page), new URL(site.url)];
  const session = await page.context().newCDPSession(page);
  const { usage } = await session.send('Storage.getUsageAndQuota', { origin });
  await session.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: usage + 500_000 });
  site.deploy(successor());
  expect(await comeBack(page)).toBe('redundant');
  expect(await cacheNames(page)).toEqual(before);
  await session.send('Storage.overrideQuotaForOrigin', { origin });
  expect(await comeBack(page)).toBe('installed');
});

test('versions that are never accepted do not pile up', async ({ page, site }) => {
  let files = current();
  for (let deployed = 0; deployed < 3; deployed++) {
    site.deploy((files = successorOf(files)));
    expect(await comeBack(page)).toBe('installed');
  }
  expect(await cacheNames(page)).toHaveLength(2);
  await cutOff(page, site);
  await page.reload();
  await expectRunning(page, current(), 105);
  await accept(page);
  await expectRunning(page, files, 105);
});

test('a tab that has not updated still gets the files of its own version', async ({ page, context, site }) => {
  const other = await context.newPage();
  await other.goto(`${site.url}#/settings`);
  await readyOffline(other);
  // The next version has other words, and so another name for each language's file.
  const spanish = [...current().keys()].find((name) => name.startsWith('data/es-'));
  const files = successor().set('data/es-next.txt', current().get(spanish));
  files.set('service-worker.js', Buffer.from(String(files.get('service-worker.js')).replace(spanish, 'data/es-next.txt')));
  files.delete(spanish);
  site.deploy(files);
  await comeBack(page);
  await accept(page);
  await readyOffline(page);
  await cutOff(page, site);
  await page.close();
  for (const hash of ['#/', '#/settings']) await other.goto(site.url + hash);
  await other.getByLabel('Language').selectOption('es');
  await expect(other.locator('html')).toHaveAttribute('lang', 'es');

  await other.reload();
  await expect.poll(() => cacheNames(other)).toHaveLength(1);
});

test('an update that would lose a move says so, and offers an export', async ({ page, site }) => {
  site.deploy(successor());
  await comeBack(page);
  await fillStorage(page);
  await guessFor(page, 207, 110);
  await expect(page.getByText('updating would lose what is not saved')).toBeVisible();
  await offer(page).click();
  expect(await exportData(page)).toContain(' 201 207 ');
  await expect(page.locator('#status')).toContainText('.txt');
  await expectRunning(page, current(), 110);
  await offer(page).click();
  await Promise.all([page.waitForEvent('load'), page.getByRole('button', { name: 'Update anyway' }).click()]);
  await expectRunning(page, successor(), 105);
});

test('an update waits for an import', async ({ page, site }) => {
  site.deploy(successor());
  await comeBack(page);
  await page.goto(`${site.url}#/settings`);
  await offerFile(page, fileOfGames(5000));
  const yes = page.getByRole('button', { name: 'Yes, import' });
  await expect(yes).toBeVisible();
  // With the page's timers stopped, the import stays after its first slice.
  await page.evaluate(() => (window.setTimeout = window.setInterval = () => 0));
  await yes.press('Enter');
  await offer(page).press('Enter');
  await expect(page.locator('#status')).toContainText('Wait until');
});

test('a link from a later version looks for an update, and says so', async ({ page, site }) => {
  site.deploy(successor());
  await page.goto(`${site.url}#/dominoes`);
  await expect(page.getByText('looking for a newer version')).toBeVisible();
  await accept(page);
  await expect(page).toHaveURL(/#\/dominoes$/);
});

test('when the site’s data is cleared, the game is saved again and "Ready offline" stays true', async ({ page, site }) => {
  const session = await page.context().newCDPSession(page);
  const clear = () => session.send('Storage.clearDataForOrigin', { origin: new URL(site.url).origin, storageTypes: 'all' });
  await clear();
  await guessFor(page, 207, 110);
  await page.goto(`${site.url}#/`);
  await expect.poll(() => cacheNames(page)).toHaveLength(1);
  await expect(page.getByText('Ready offline')).toBeVisible();
  await cutOff(page, site);
  await page.goBack();
  await page.reload();
  await expectRunning(page, current(), 110);

  await readyOffline(page);
  await clear();
  await page.goto(`${site.url}#/`);
  await expect(page.getByRole('link', { name: 'Arrows' })).toBeVisible();
  await expect(page.getByText('Ready offline')).toBeHidden();
});
