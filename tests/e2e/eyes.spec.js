// What a player has asked of their browser or of the settings, in order to see.

import { P, reference, X } from './support/boards.js';
import { board, choose, expect, guessField, PHONE, test } from './support/player.js';

const BOARDS = [X, reference('arrows'), P];

for (const [device, options] of Object.entries({ phone: PHONE, laptop: { viewport: { width: 1280, height: 680 } }, projector: { viewport: { width: 1920, height: 1080 } } })) {
  test.describe(`on a ${device}`, () => {
    test.use(options);

    test('a doubled font makes each board’s numbers larger, and they still fit', async ({ page }) => {
      const session = await page.context().newCDPSession(page);
      for (const route of BOARDS) {
        await page.goto(route);
        const sizes = [];
        for (const standard of [16, 32]) {
          await session.send('Page.setFontSizes', { fontSizes: { standard } });
          const [size, spare] = await board(page).locator('.cell-main, .card-number').first().evaluate((number) => {
            const [own, around] = [number, number.parentElement].map((box) => box.getBoundingClientRect());
            return [parseFloat(getComputedStyle(number).fontSize), Math.min(around.width - own.width, around.height - own.height)];
          });
          expect(spare, route).toBeGreaterThan(0);
          sizes.push(size);
        }
        expect(sizes[1], route).toBeGreaterThan(1.1 * sizes[0]);
      }
    });
  });
}

test('with a doubled font, a phone opens on the board and not on the field', async ({ newDevice, baseURL }) => {
  const page = await newDevice({ ...PHONE, baseURL });
  const session = await page.context().newCDPSession(page);
  await session.send('Page.setFontSizes', { fontSizes: { standard: 32 } });
  await page.goto(X);
  await expect(guessField(page)).toBeFocused();
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

/** In the page: the least contrast between the elements' outlines and the page, as WCAG measures it. */
function leastContrast(elements) {
  const luminance = (colour) => {
    const [red, green, blue, alpha = 1] = colour.match(/[\d.]+/g).map(Number);
    const linear = (value) => (value <= 10 ? value / 3294.6 : ((value / 255 + 0.055) / 1.055) ** 2.4);
    return alpha < 1 ? NaN : 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue) + 0.05;
  };
  const page = luminance(getComputedStyle(document.documentElement).backgroundColor);
  const outlines = elements.map((element) => luminance(getComputedStyle(element).borderTopColor));
  return Math.min(...outlines.map((outline) => Math.max(outline, page) / Math.min(outline, page)));
}

for (const colorScheme of ['light', 'dark']) {
  test(`more contrast gives ${colorScheme} outlines of at least 3 to 1`, async ({ page }) => {
    await page.emulateMedia({ colorScheme, contrast: 'more' });
    for (const route of [...BOARDS, '#/settings']) {
      await page.goto(route);
      const outlined = page.locator('.cell, .card, .button, .panel, .choices-label');
      await expect(outlined.first()).toBeVisible();
      expect(await outlined.evaluateAll(leastContrast), route).toBeGreaterThanOrEqual(3);
    }
  });
}

test.describe('with no worker to hurry the wasm', () => {
  test.use({ serviceWorkers: 'block' });

  for (const [chosen, colorScheme, paper, bar] of [['Dark', 'light', 'rgb(21, 24, 35)', '#151823'], ['Light', 'dark', 'rgb(250, 247, 240)', '#faf7f0']]) {
    test(`${chosen} on a ${colorScheme} system is there before the app is, and colours the browser’s bar`, async ({ page }) => {
      const bars = () => page.locator('meta[name=theme-color]').evaluateAll((all) => all.map((meta) => meta.content));
      await page.emulateMedia({ colorScheme });
      await page.goto('#/settings');
      await choose(page, chosen);
      await expect.poll(bars).toEqual([bar, bar]);
      let letThrough;
      const held = new Promise((resolve) => (letThrough = resolve));
      await page.route('**/*.wasm', (route) => held.then(() => route.continue()));
      await page.reload({ waitUntil: 'domcontentloaded' });
      await expect(page.locator('html')).toHaveCSS('background-color', paper);
      expect(await bars()).toEqual([bar, bar]);
      await expect(page.getByRole('main')).toHaveCount(0);
      letThrough();
      await page.getByRole('radio').first().check();
      await expect.poll(bars).toEqual(['#faf7f0', '#151823']);
    });
  }
});
