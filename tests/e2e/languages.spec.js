// Choosing a language, getting it, and doing without it.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { DAILY, P, P_PAIRS, reference } from './support/boards.js';
import { interpret } from './support/interpreter.js';
import { said, shipped, stretched } from './support/languages.js';
import { countryField, enter, expect, expectSaid, guess, guessField, heading, openWithClockStopped, pick, points, press, test } from './support/player.js';
import { dealt, offerFile, stored } from './support/saves.js';
import { DIST, readSite } from './support/server.js';
import { cutOff, readyOffline } from './support/site.js';

const speaks = (page, tag) => expect(page.locator('html')).toHaveAttribute('lang', tag);
const chooser = (page) => page.locator('select:has(option[lang])');
const without = (pattern) => new Map([...readSite(DIST)].filter(([name]) => !pattern.test(name)));

test.describe('with a browser that asks for Mexican Spanish', () => {
  test.use({ locale: 'es-MX' });

  test('only Spanish is fetched, once, and its countries give the letters', async ({ page }) => {
    const asked = [];
    page.on('request', (request) => asked.push(...(request.url().match(/(?<=data\/)\w+(?=-)/) ?? [])));
    await page.goto('#/match/solo');
    interpret(page, shipped('es'));
    await enter(countryField(page), 'España');
    expect((await dealt(page)).sort().join('')).toBe('EEPPSS___');
    await speaks(page, 'es');
    expect(asked).toEqual(['es']);
  });

  test('a language that does not arrive gives English and a note, and can be asked for again', async ({ browser, site }) => {
    site.deploy(without(/^data\/es-/));
    const page = await browser.newPage({ locale: 'es-MX' });
    await page.goto(`${site.url}#/settings`);
    await expect(page.getByText('Español could not be loaded')).toBeVisible();
    await expect(heading(page, 'Settings')).toBeVisible();
    await speaks(page, 'en');
    site.deploy(readSite(DIST));
    await press(page, 'Try again');
    await expect(heading(page, said('es', 'settings_title'))).toBeVisible();
    await expect(page.locator('.notice')).toHaveCount(0);
    await expect(heading(page, said('es', 'settings_title'))).toBeFocused();
    await page.close();
  });

  test('a language that comes late gives its letters to an untouched daily, and keeps the focus', async ({ newDevice, baseURL }) => {
    const page = await newDevice({ locale: 'es-MX', serviceWorkers: 'block' });
    await page.clock.setSystemTime(DAILY.noon);
    let arrive;
    const isLate = new Promise((resolve) => (arrive = resolve));
    await page.route('**/data/es-*', (request) => isLate.then(() => request.continue()));
    // That day's country is Germany.
    await page.goto(`${baseURL}#/match/daily/2026-05-24`);
    await expect(page.getByText('Español could not be loaded')).toBeVisible();
    await expect(page.locator('.card').first()).toBeFocused();
    await page.keyboard.press('ArrowRight');
    arrive();
    await speaks(page, 'es');
    await expect(page.locator('.card').nth(1)).toBeFocused();
    await page.keyboard.press('Enter');
    expect((await dealt(page)).sort().join('')).toBe('AAEELL___');
  });

  test('the page says in Spanish that the app did not load', async ({ browser, site }) => {
    site.deploy(without(/wasm$|^data\//));
    const page = await browser.newPage({ locale: 'es-MX' });
    await page.goto(site.url);
    await expect(page.getByRole('alert')).toHaveText(said('es', 'shell_failed'));
    await page.close();
  });
});

test('the first language of the browser’s that there is wins, and else English', async ({ newDevice, baseURL }) => {
  for (const [languages, tag] of [[['ca', 'constructor', 'FR-ca', 'de'], 'fr'], [['ja', 'en-US', 'pt'], 'en'], [['ja'], 'en']]) {
    const page = await newDevice();
    await page.addInitScript((value) => Object.defineProperty(navigator, 'languages', { value }), languages);
    await page.goto(`${baseURL}#/settings`);
    await expect(heading(page, said(tag, 'settings_title'))).toBeVisible();
    await speaks(page, tag);
  }
});

test('Portuguese takes both countries’ names, and offers the player’s own', async ({ browser, baseURL }) => {
  for (const [locale, own, other, letters] of [['pt-BR', 'Irã', 'Chéquia', 'CCEEHH'], ['pt-PT', 'Irão', 'Tchéquia', 'CCHHTT']]) {
    const page = await browser.newPage({ locale });
    await page.goto(`${baseURL}#/match/solo`);
    interpret(page, shipped('pt'));
    await countryField(page).fill('ira');
    await expect(page.getByRole('button', { name: /^Irão?$/ })).toHaveText(own);
    await enter(countryField(page), other);
    expect((await dealt(page)).sort().join('')).toBe(`${letters}___`);
    await page.close();
  }
});

test('a change keeps every move, all that is typed and the focus, in every tab and after a reload', async ({ page, context }) => {
  await page.goto(reference('arrows'));
  await guess(page, 200);
  await guessField(page).fill('21');
  const other = await context.newPage();
  await other.goto('#/settings');
  await other.getByLabel('Your name').fill('Ada');
  await expect(chooser(other).locator('option')).toContainText(['English', 'Español', 'Français', 'Deutsch', 'Português']);
  await chooser(other).focus();
  await chooser(other).selectOption('de');
  await expect(other).toHaveTitle(new RegExp(said('de', 'settings_title')));
  await expect(other.getByRole('textbox').first()).toHaveValue('Ada');
  await expect(chooser(other)).toBeFocused();

  await page.bringToFront();
  await speaks(page, 'de');
  await expect(page.getByRole('textbox')).toHaveValue('21');
  await expect(points(page)).toHaveText('95');
  await page.goto('#/');
  await page.reload();
  await expect(chooser(page)).toHaveValue('de');
  await chooser(page).selectOption('en');
  await expect(page.getByRole('link', { name: 'How to play' })).toBeVisible();
});

test('an erase or an import that changes the language is reported in the new one, and brings no name back', async ({ page, context }) => {
  const other = await context.newPage();
  await other.goto('#/match/two');
  await other.getByLabel('First player or team').fill('Reds');
  await page.goto('#/settings');
  await enter(page.getByLabel('Your name'), 'Ada');
  await chooser(page).selectOption('es');
  await Promise.all([speaks(page, 'es'), speaks(other, 'es')]);
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, said('es', 'data_export'))]);
  await press(page, said('es', 'data_erase'), said('es', 'data_erase_yes'));
  await Promise.all([speaks(page, 'en'), speaks(other, 'en')]);
  await expectSaid(page, 'Your data is erased');
  await expect(page.getByLabel('Your name')).toHaveValue('');
  await expect(other.getByLabel('First player or team')).toHaveValue('');
  expect(await stored(page)).toEqual({});

  await offerFile(page, readFileSync(await download.path()));
  await press(page, 'Yes, import');
  await speaks(page, 'es');
  await expectSaid(page, 'importado');
});

test('leaving a lesson in another language keeps the next screen’s fields, and its report', async ({ page }) => {
  await page.goto('#/teach/new');
  await page.getByLabel('Title').fill('Deutsch');
  await page.getByLabel('Language').selectOption('de');
  await press(page, 'Make the lesson');
  const lesson = await page.getByRole('textbox').inputValue();
  for (const [address, label] of [
    ['#/teach/new', 'Title'],
    ['#/match/two', 'First player or team'],
  ]) {
    await page.goto(address);
    await page.getByLabel(label).fill('Reds');
    await page.goto(lesson);
    await speaks(page, 'de');
    const saves = await stored(page);
    await page.goBack();
    await speaks(page, 'en');
    await expect(page.getByLabel(label)).toHaveValue('Reds');
    expect(await stored(page)).toEqual(saves);
  }
  await page.goto(lesson);
  await speaks(page, 'de');
  await enter(page.getByRole('textbox'), 'Mia');
  await page.locator('.top-bar a').first().click();
  await page.goto(await page.locator('#hand-in-link').inputValue());
  await speaks(page, 'en');
  await expectSaid(page, 'The hand-in from Mia was added');
});

test('a field has its text and its focus back before the next key can come', async ({ page, context }) => {
  await page.goto('#/teach/new');
  await page.getByLabel('Title').fill('alex');
  const nextKeyFinds = page.evaluate(() => new Promise((resolve) => {
    // A resize observer reports within the frame, and so before any task that is waiting.
    const look = () => new ResizeObserver(() => resolve(document.activeElement.value)).observe(document.body);
    new MutationObserver(look).observe(document.documentElement, { attributeFilter: ['lang'] });
  }));
  const other = await context.newPage();
  await other.goto('#/settings');
  await chooser(other).selectOption('es');
  expect(await nextKeyFinds).toBe('alex');
});

test('a change of language waits for a dialog that opens before its frame', async ({ page }) => {
  await openWithClockStopped(page, '#/');
  const arrival = page.waitForResponse(/data\/fr-/);
  await chooser(page).selectOption('fr');
  await (await arrival).finished();
  await page.goto('#/crossout/daily');
  await press(page, 'More options');
  await page.clock.runFor(100);
  await press(page, 'Close');
  await page.clock.runFor(100);
  await speaks(page, 'fr');
});

test('numbers, plurals, lists, dates and the week follow the language', async ({ page }) => {
  await page.clock.setSystemTime(DAILY.noon);
  await page.goto('#/');
  await chooser(page).selectOption('pt');
  await expect(page.locator('.home-today')).toContainText('25 de dezembro');
  await page.goto('#/match/calendar');
  await expect(page.locator('.calendar > *').first()).toHaveText('dom.');
  // Seven headings, and then Sunday and Monday are still November.
  await expect(page.locator('.calendar > *').nth(9)).toHaveText('1');
  await page.goto(`${reference('arrows')}&coach=on`);
  await page.getByRole('textbox').fill('200');
  await expect(page.locator('#chance')).toHaveText('18,1%');

  await page.clock.setSystemTime(new Date(2027, 2, 1, 12));
  await page.goto('#/');
  await chooser(page).selectOption('fr');
  await expect(page.locator('.home-today')).toContainText('1er mars');
  await page.goto(P);
  await expect(page.locator('header')).toContainText('Mauritanie ou Maurice');
  // French alone counts 0 as a singular.
  await expect(page.getByText('tour', { exact: true })).toBeVisible();
});

test('every language is there with the server gone, and in the one file', async ({ page, site }) => {
  await page.goto(site.url);
  await readyOffline(page);
  await cutOff(page, site);
  for (const home of [site.url, pathToFileURL(join(DIST, 'facedown.html')).href]) {
    await page.goto(`${home}#/settings`);
    for (const tag of ['es', 'de', 'pt', 'fr']) {
      await chooser(page).selectOption(tag);
      await expect(heading(page, said(tag, 'settings_title'))).toBeVisible();
    }
    await page.reload();
    await expect(heading(page, said('fr', 'settings_title'))).toBeVisible();
  }
  interpret(page, shipped('fr'));
  await page.goto(page.url().replace('settings', 'match/set?letters=GER&at=9,5,6,7,8,1&mystery=DE'));
  await pick(page, ...P_PAIRS);
  await enter(countryField(page), 'l’Allemagne');
  await expectSaid(page, 'Allemagne');
});

test('the pseudo-language is 40% longer, and keeps its arguments', () => {
  expect(stretched('Try again, {name}')).toMatch(/^T[^a-z]+ \S+, \{name\}$/);
  expect(stretched('Settings and options')).toHaveLength(28);
});
