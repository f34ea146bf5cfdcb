// Browsers that are old, locked down, or that change the page: by translating, zooming or printing it.

import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect } from '@playwright/test';
import { P, P_PAIRS, reference, X } from './support/boards.js';
import { board, guess, link, pick, points, press, status } from './support/player.js';
import { DIST, readSite, serve } from './support/server.js';
import { mockSharing, sentBy } from './support/sharing.js';
import { guessFor, matchM, test } from './support/site.js';
import { wasmOf } from './support/successor.js';

const BLACK = 'rgb(0, 0, 0)';

test.use({ reducedMotion: 'reduce' });

for (const [cause, remove] of Object.entries({
  'WebAssembly, which is turned off': () => delete window.WebAssembly,
  'too old': () => delete window.DecompressionStream,
})) {
  test(`the page names the cause: ${cause}`, async ({ page }) => {
    await page.clock.install();
    await page.addInitScript(remove);
    await page.goto(X);
    await page.clock.runFor(1000);
    await expect(page.locator('.shell-note:visible')).toHaveText([new RegExp(cause)]);
  });
}

for (const [fault, spoil, reloads] of [
  ['cut short', (wasm) => wasm.subarray(0, 9999), 0],
  ['another program', (wasm) => wasm.subarray(0, 8), 1],
]) {
  test(`wasm in the HTTP cache that is ${fault} is replaced, with no worker to do it`, async ({ page }) => {
    await page.addInitScript(() => delete Navigator.prototype.serviceWorker);
    const files = readSite(DIST);
    const site = await serve(new Map(files).set(wasmOf(files), spoil(files.get(wasmOf(files)))));
    await page.goto(site.url + X);
    await expect(page.getByRole('alert')).toContainText('could not load');
    site.deploy(files);
    await page.reload();
    if (reloads) {
      await expect(page.getByRole('alert')).toContainText('could not load');
      await page.reload();
    }
    await guessFor(page, 201, 105);
    await site.stop();
  });
}

/** As Chrome does it. The language that it translates into has only small letters. */
function translate(page) {
  return page.evaluate(() => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const nodes = [];
    while (walker.nextNode()) nodes.push(walker.currentNode);
    for (const node of nodes) {
      if (!node.data.trim() || !node.parentElement.translate || node.parentElement.closest('script, font')) continue;
      const font = document.createElement('font');
      font.append(document.createElement('font'));
      font.firstChild.append(node.data.toLowerCase());
      node.replaceWith(font);
    }
  });
}

test('a translated page plays as any other does, and stays translated', async ({ page, browser }) => {
  const plain = await browser.newPage({ reducedMotion: 'reduce' });
  const words = async (tab) => (await tab.getByRole('main').textContent()).toLowerCase();
  const steps = [
    (tab) => tab.goto(`${reference('arrows')}&coach=on`),
    ...[200, 152, 300, 168, 199, 187].map((number) => (tab) => guess(tab, number)),
    (tab) => tab.goto(P),
    ...P_PAIRS.map((position) => (tab) => pick(tab, position)),
    (tab) => link(tab, 'Home').click().then(() => expect(board(tab)).toHaveCount(0)),
  ];
  for (const step of steps) {
    await Promise.all([step(page), step(plain)]);
    await expect(async () => expect(await words(page)).toBe(await words(plain))).toPass({ timeout: 10_000 });
    await translate(page);
    await expect(page.getByRole('heading', { level: 1 })).not.toContainText(/[A-Z]/);
  }
  await plain.close();
});

test('going back to the original language leaves each word once', async ({ page }) => {
  await page.goto(X);
  await guessFor(page, 201, 105);
  const said = await status(page).textContent();
  await translate(page);
  await status(page).evaluate((line) => {
    for (const font of line.querySelectorAll(':not(font) > font')) font.replaceWith(font.textContent);
  });
  await expect(status(page)).toHaveText(said);
  await guess(page, 207);
  await expect(points(page)).toHaveText('110');
  await expect(board(page)).toBeVisible();
});

test.describe('in a browser whose CSS has no light-dark() or color-mix()', () => {
  // The stylesheet is changed on its way, and so no longer has its hash.
  test.use({ bypassCSP: true, serviceWorkers: 'block' });

  test('the colours are the same, light and dark', async ({ page }) => {
    const colours = async () => {
      await page.goto('about:blank');
      await page.goto(X);
      await press(page, 'More options');
      const seen = [];
      for (const colorScheme of ['light', 'dark']) {
        await page.emulateMedia({ colorScheme });
        seen.push(await page.locator('html, dialog, #board td > *').evaluateAll((elements) =>
          elements.map((element) => getComputedStyle(element)).map(({ color, backgroundColor }) => `${color} on ${backgroundColor}`),
        ));
      }
      return seen;
    };
    const usual = await colours();
    expect(usual[0]).not.toEqual(usual[1]);
    const body = String(readSite(DIST).get('index.html')).replace(/(light-dark|color-mix)\(/g, 'unknown(');
    await page.route('**/repo/', (route) => route.fulfill({ body, contentType: 'text/html' }));
    expect(await colours()).toEqual(usual);
  });
});

/** The size of the board and of its largest text, in the screen's own pixels. */
function boardSize(element) {
  const { width, height } = element.getBoundingClientRect();
  const written = [...element.querySelectorAll('*')].filter((inner) => !inner.children.length && inner.textContent.trim());
  const text = Math.max(...written.map((inner) => parseFloat(getComputedStyle(inner).fontSize)));
  return [width, height, text].map((size) => size * devicePixelRatio);
}

test('zooming in makes both boards and their numbers larger', async ({ browser }) => {
  let before = Array(6).fill(0);
  for (const zoom of [1, 1.6, 2]) {
    const page = await browser.newPage({ viewport: { width: 1280 / zoom, height: 680 / zoom }, deviceScaleFactor: zoom });
    await page.goto(X);
    await guessFor(page, 201, 105);
    const sizes = await board(page).evaluate(boardSize);
    await page.goto(P);
    await matchM(page);
    sizes.push(...(await board(page).evaluate(boardSize)));
    sizes.forEach((size, at) => expect(size, `size ${at} at ${zoom} times`).toBeGreaterThan(before[at]));
    expect(await page.locator('html').evaluate((root) => root.scrollWidth - root.clientWidth)).toBe(0);
    before = sizes;
    await page.close();
  }
});

for (const theme of ['light', 'dark']) {
  test(`a ${theme} board is printed with outlines and dark text`, async ({ page }) => {
    for (const [route, play, squares, count] of [
      [X, () => guessFor(page, 201, 105), 'tbody td > :first-child', 25],
      [P, () => matchM(page), 'button', 9],
    ]) {
      await page.emulateMedia({ media: 'screen', colorScheme: theme });
      await page.goto(route);
      await play();
      await page.locator('html').evaluate((root, theme) => (root.dataset.theme = theme), theme);
      await page.emulateMedia({ media: 'print' });
      const inks = await board(page).locator(squares).evaluateAll((elements) =>
        elements.map((element) => getComputedStyle(element)).map((style) => [style.color, style.borderTopColor, parseFloat(style.borderTopWidth) > 0]),
      );
      expect(inks).toEqual(Array(count).fill([BLACK, BLACK, true]));
      await expect(status(page)).toHaveCSS('color', BLACK);
    }
  });
}

test('links from the one file lead to the site that the build was told of', async ({ page }) => {
  await mockSharing(page, { sheet: 'works' });
  await page.goto(pathToFileURL(join(DIST, 'facedown.html')).href + P);
  await page.locator('html').evaluate((root) => (root.dataset.site = 'https://games.example/facedown/'));
  await pick(page, ...P_PAIRS);
  expect((await sentBy(page, 'Challenge a friend')).at(-1)).toContain('https://games.example/facedown/#/');
});
