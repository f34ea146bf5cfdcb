// Saves under stress, and export, import and erase.

import { DAILY, P, X } from './support/boards.js';
import {
  card, countryField, dialog, enter, expect, expectSaid, guess, heading, history, link, pick, points, press, test,
  totals,
} from './support/player.js';
import { dealt, exportData, fillStorage, freeStorage, offerFile, pairsOf, stored } from './support/saves.js';

async function playBothDailies(page) {
  await page.clock.setSystemTime(DAILY.noon);
  await page.goto('#/crossout/daily');
  await guess(page, ...DAILY.hits);
  await page.goto('#/match/daily');
  await pick(page, ...DAILY.pairs);
  await page.goto('#/settings');
}

async function statistics(page) {
  await page.goto('#/stats');
  await expect(heading(page, 'Past games')).toBeVisible();
  const text = await page.getByRole('main').innerText();
  await page.goto('#/settings');
  return text;
}

test('two tabs on one board both show both guesses', async ({ page, context }) => {
  const other = await context.newPage();
  await page.goto(X);
  await other.goto(X);
  await expect(points(other)).toHaveText('100');
  await guess(page, 201);
  await guess(other, 160);
  for (const tab of [page, other]) {
    await expect(history(tab)).toHaveText([/^160 miss/, /^201 hit/]);
    await expect(points(tab)).toHaveText('100');
  }
});

test('a game outlives its tab, in mid-turn', async ({ page, context }) => {
  await page.goto(P);
  await pick(page, 7, 9, 5);
  await page.close();
  const next = await context.newPage();
  await next.goto(P);
  await pick(next, 8, 1, 6);
  await expectSaid(next, 'Solved in 3 turns!');
});

test('when touching storage throws, both games play, with one notice', async ({ page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Access is denied', 'SecurityError');
      },
    });
  });
  await page.goto(X);
  await guess(page, 201);
  await expect(page.getByText('nothing is saved')).toHaveCount(1);
  await press(page, 'Dismiss');
  await page.goto(P);
  await pick(page, 7, 9);
  await expectSaid(page, 'A match!');
  await page.goto(X);
  await expect(points(page)).toHaveText('105');
  await expect(page.getByText('nothing is saved')).toBeHidden();
});

test('when storage is full, play goes on, the old save survives, and an export has every move', async ({ page }) => {
  await page.goto(X);
  await guess(page, 201);
  const before = await stored(page);
  await fillStorage(page);
  await guess(page, 207, 213);
  await expect(points(page)).toHaveText('115');
  await expect(page.getByText('Storage is full')).toHaveCount(1);
  await page.goto('#/settings');
  expect(await exportData(page)).toContain(' 201 207 213 ');
  await freeStorage(page);
  expect(await stored(page)).toEqual(before);

  await page.goto(X);
  await guess(page, 219);
  await page.reload();
  await expect(points(page)).toHaveText('120');
});

test('a reload stores what was waiting for room', async ({ page }) => {
  await page.goto(X);
  await guess(page, 201);
  await fillStorage(page);
  await guess(page, 207);
  await freeStorage(page);
  await page.reload();
  await expect(points(page)).toHaveText('110');
});

test('what an import finds already here is stored, once there is room', async ({ page }) => {
  await page.goto('#/');
  await fillStorage(page);
  await page.goto(X);
  await guess(page, 201);
  await page.goto('#/settings');
  const file = await exportData(page);
  await freeStorage(page);
  await offerFile(page, file);
  await expect(page.getByText('Already here').first()).toBeVisible();
  await page.reload();
  await page.goto(X);
  await expect(points(page)).toHaveText('105');
});

for (const [fault, spoil, notice] of [
  ['cut short', (save) => save.slice(0, -20), 'A damaged save was set aside'],
  ['from a newer version', (save) => save.replace('v1', 'v3'), 'A save is from a newer version, and is kept unchanged'],
]) {
  test(`a save that is ${fault} is kept unchanged, and the rest loads`, async ({ page }) => {
    await page.goto(P);
    await pick(page, 7, 9);
    await page.goto(X);
    await guess(page, 201);
    const [key, save] = Object.entries(await stored(page)).find(([, value]) => value.includes(' crossout '));
    await page.evaluate((entry) => localStorage.setItem(...entry), [key, spoil(save)]);
    await page.reload();
    await expect(page.getByText(notice)).toBeVisible();
    await guess(page, 160);
    await expect(points(page)).toHaveText('95');
    expect(Object.values(await stored(page))).toContain(spoil(save));
    await page.goto(P);
    await expect(card(page, 7)).toHaveAccessibleName('Position 7, M, matched');
  });
}

test('export, erase and two imports give the same totals as before', async ({ page }) => {
  await playBothDailies(page);
  const [before, file] = [await statistics(page), await exportData(page)];
  await press(page, 'Erase my data', 'Cancel');
  expect(await statistics(page)).toBe(before);
  await press(page, 'Erase my data', 'Yes, erase');
  await expectSaid(page, 'Your data is erased');
  expect(await stored(page)).toEqual({});

  for (const promise of ['It will add 2 games.', 'It will add no new games. Already here, and not added again: 2 games.']) {
    await offerFile(page, file);
    await expect(dialog(page)).toContainText(promise);
    await press(page, 'Yes, import');
    await expectSaid(page, 'The file is imported');
  }
  expect(await statistics(page)).toBe(before);
  await page.goto('#/stats');
  await expect(totals(page, 'Arrows')).toHaveText(['1', '1', '0']);
});

test('an erase in another tab is not undone by the game on the screen', async ({ page, context }) => {
  await page.goto(X);
  await guess(page, 201);
  const other = await context.newPage();
  await other.goto('#/settings');
  await press(other, 'Erase my data', 'Yes, erase');
  await expect(points(page)).toHaveText('100');
  expect(await stored(page)).toEqual({});
});

test('a file is imported however an editor has saved it', async ({ page }) => {
  await playBothDailies(page);
  const [saves, file] = [await stored(page), await exportData(page)];
  const utf16 = (text) => Buffer.from(text, 'utf16le');
  for (const [how, resaved] of Object.entries({
    'CRLF and a byte-order mark': `\ufeff${file.replaceAll('\n', '\r\n')}`,
    'blank lines and trailing spaces': `\n${file.replaceAll('\n', '  \n\n')}`,
    'UTF-16, little end first': utf16(`\ufeff${file.replaceAll('\n', '\r\n')}`),
    'UTF-16, big end first': utf16(`\ufeff${file}`).swap16(),
  })) {
    await press(page, 'Erase my data', 'Yes, erase');
    await offerFile(page, resaved);
    await press(page, 'Yes, import');
    expect(await stored(page), how).toEqual(saves);
  }
});

test('a file that cannot be imported names its fault, and changes nothing', async ({ page }) => {
  await playBothDailies(page);
  const file = await exportData(page);
  await press(page, 'Erase my data', 'Yes, erase');
  for (const [contents, cause] of [
    [file.slice(0, -40), 'cut short'],
    ['', 'is empty'],
    ['milk, eggs', 'not a Facedown export'],
    [file.replace('coach=off', 'coach=on'), /Line \d of that file is damaged/],
    [file.replace('export v2', 'export v3'), 'newer version'],
    [Buffer.alloc(16_000_001), 'the limit is 16 MB'],
  ]) {
    await offerFile(page, contents);
    await expectSaid(page, cause);
    expect(await stored(page)).toEqual({});
  }
});

test('a name stays text, in play, in a file and in a review', async ({ page }) => {
  const name = '<i>Zoë</i> &amp; #1';
  await page.goto('#/match/two');
  await page.getByLabel('First player or team').fill(name);
  await enter(countryField(page), 'Peru');
  await pick(page, ...pairsOf(await dealt(page)));
  await expectSaid(page, `${name} wins`);
  await page.goto('#/settings');
  const file = await exportData(page);
  await press(page, 'Erase my data', 'Yes, erase');
  await offerFile(page, file);
  await press(page, 'Yes, import');
  await page.goto('#/');
  await link(page, 'Statistics').click();
  await page.getByRole('link', { name: `${name} wins` }).click();
  await expect(heading(page, name)).toBeVisible();
});
