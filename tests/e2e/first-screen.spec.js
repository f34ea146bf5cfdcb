// What the page shows while the wasm arrives: Home, which is in its HTML, or else a placeholder.

import { captureHome } from '../../xtask/capture/home.js';
import { read } from './support/catalogue.js';
import { said } from './support/languages.js';
import { button, expect, guess, heading, link, PHONE, points, test } from './support/player.js';

test.use({ serviceWorkers: 'block' });

const firstScreen = (page) => page.locator('#first-screen');
const LANGUAGES = read('locales/languages.txt').match(/^[a-z]+(?=\|)/gm);

/** Opens a route with the wasm held back, and gives a way to let the app start. */
async function openEarly(page, route) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route('**/*.wasm', (request) => released.then(() => request.continue()));
  await page.goto(route);
  return async () => {
    release();
    await expect(page.locator('main:not(#first-screen)')).toBeVisible();
    await expect(firstScreen(page)).toHaveCount(0);
  };
}

test('the capture is what the app draws', async ({ browser, baseURL }) => {
  const tags = (html) => html.replaceAll('><', '>\n<');
  expect(tags(read('src/shell/home.html')), 'Run `cargo xtask capture`').toBe(tags(await captureHome(browser, baseURL)));
});

for (const [device, options] of Object.entries({ phone: PHONE, desktop: {} })) {
  test(`nothing moves or is reworded when the app takes over, in any language, on a ${device}`, async ({ newDevice, baseURL }) => {
    for (const locale of LANGUAGES) {
      const page = await newDevice({ ...options, locale, serviceWorkers: 'block' });
      const look = () =>
        page.locator('main, main :not(option)').evaluateAll((parts) =>
          parts.map((part) => [
            JSON.stringify(part.getBoundingClientRect()),
            part.ariaLabel,
            part.href,
            part.matches('main, .home-today') || (part.selectedOptions?.[0] ?? part).textContent,
          ]),
        );
      const start = await openEarly(page, baseURL);
      await expect(firstScreen(page)).toContainText(said(locale, 'help_title'));
      const before = await look();
      await start();
      expect(await look()).toEqual(before);
      await page.close();
    }
  });
}

test('a link leads to a placeholder with progress, and then to its board; Back leads Home', async ({ page }) => {
  const start = await openEarly(page, '#/');
  await link(page, 'Play today’s board of Crossout').click();
  await expect(page.getByRole('progressbar', { name: 'Loading Facedown' })).toBeVisible();
  await expect(page.locator('main')).toHaveCount(0);
  await page.goBack();
  await expect(page.getByText('Loading Facedown')).toBeHidden();
  await link(page, 'Play today’s board of Crossout').click();
  await page.keyboard.type('200\n');
  await start();
  await expect(points(page)).toHaveText('100');
});

test('what needs the app waits for it, and the focus stays on its link', async ({ page }) => {
  const start = await openEarly(page, '#/?utm_source=x');
  await expect(button(page, 'Open a code')).toBeDisabled();
  await expect(page.getByLabel('Language')).toBeDisabled();
  await link(page, 'About').focus();
  await start();
  await expect(button(page, 'Open a code')).toBeEnabled();
  await expect(link(page, 'About')).toBeFocused();
});

test('a reader who has scrolled keeps their place', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 400 });
  const start = await openEarly(page, '#/');
  await page.evaluate(() => scrollTo(0, 150));
  await start();
  await expect(heading(page, 'Facedown')).toBeFocused();
  expect(await page.evaluate(() => scrollY)).toBe(150);
});

test('a player with a game is not offered it afresh', async ({ page, context }) => {
  await page.goto('#/crossout/daily');
  await guess(page, 200);
  await expect(points(page)).not.toHaveText('100');
  const later = await context.newPage();
  await openEarly(later, '#/');
  await expect(later.getByText('Loading Facedown')).toBeVisible();
  await expect(firstScreen(later)).toHaveCount(0);
});

test('a chosen language comes before the browser’s, on Home and in the placeholder', async ({ page, context }) => {
  await page.goto('#/');
  await page.getByLabel('Language').selectOption('fr');
  await expect(page.locator('html')).toHaveAttribute('lang', 'fr');
  const later = await context.newPage();
  await openEarly(later, '#/');
  await link(later, said('fr', 'help_title')).click();
  await expect(later.getByText(said('fr', 'shell_loading'))).toBeVisible();
});

test('no English shows before the script that chooses the language has arrived', async ({ newDevice, baseURL }) => {
  const page = await newDevice({ locale: 'es-MX', serviceWorkers: 'block' });
  await page.route(baseURL, async (route) => {
    const [start] = (await (await route.fetch()).text()).split('<template lang=');
    await route.fulfill({ contentType: 'text/html', body: start });
  });
  await page.goto(baseURL);
  await expect(firstScreen(page)).toBeAttached();
  expect(await page.locator('body').innerText()).toBe('');
});
