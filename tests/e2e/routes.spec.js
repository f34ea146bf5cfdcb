// Addresses: good ones, bad ones, and the browser's Back and Forward.

import { P, X } from './support/boards.js';
import {
  board, card, cells, countryField, enter, expect, guess, heading, history, link, pick, points, test,
} from './support/player.js';

test('a bad address names its cause, and leads home', async ({ page }) => {
  for (const [route, cause] of [
    ['#/chess', 'no page called “chess”'],
    ['#/<b>bold</b>x', 'no page called “<b>bold</b>x”'],
    ['#/match/daily/2026-02-30', '“2026-02-30” is not a date'],
    ['#/crossout/daily/2025-12-31', 'no board before the first'],
    ['#/review/nothing', 'not stored in this browser'],
    ['#/play/0123', 'damaged or cut short'],
    [`#/${'x'.repeat(2000)}`, 'too long'],
    [X.replace('clues=none&', ''), '“clues” is missing'],
    [X.replace('none', 'some'), 'must be none or arrows'],
    [X.replace('150-250', '50-250'), 'lower bound is 50'],
    [X.replace('225', '251'), '251, which is outside its bounds'],
    [X.replace(',225', ''), 'it lists 24'],
    [X.replace('207', 'two'), '“two”'],
    [P.replace('MAU', 'MA'), 'exactly three letters'],
    [P.replace('MAU', 'XQZ'), 'No country begins'],
    [P.replace('9,5', '5,5'), 'position 5 twice'],
    [P.replace('9,5', '10,5'), 'position 10'],
    [P.replace('9,5', '5'), 'it lists 5'],
  ]) {
    await page.goto(route);
    await expect(page.getByRole('main')).toContainText(cause);
    await expect(board(page)).toBeHidden();
  }
  await link(page, 'Go to the home page').click();
  await expect(heading(page, 'Place Match')).toBeVisible();
});

test('Back and Forward retrace the screens, each with its title, and keep the game', async ({ page }) => {
  await page.goto('#/');
  await link(page, 'Arrows').click();
  await guess(page, 200);
  await link(page, 'How to play').click();
  await expect(page).toHaveTitle('How to play · Facedown');
  await expect(heading(page, 'How to play')).toBeFocused();
  await page.goBack();
  await expect(history(page)).toHaveText([/^200/]);
  await page.goBack();
  await expect(page).toHaveTitle('Facedown');
  await page.goForward();
  await expect(page).toHaveTitle('Crossout · Facedown');
  await expect(history(page)).toHaveText([/^200/]);
});

test('what a chat app adds to a link leaves it the same board', async ({ page }) => {
  await page.goto(X);
  await guess(page, 201);
  await page.goto(P);
  await pick(page, 7);
  for (const spoil of [(route) => `?utm_source=x${route}`, (route) => `${route}.`]) {
    await page.goto(spoil(X));
    await expect(points(page)).toHaveText('105');
    await page.goto(spoil(P));
    await expect(card(page, 7)).toHaveAccessibleName('Position 7, M');
  }
});

test('a set board disturbs no other game', async ({ page }) => {
  await page.goto('#/crossout/classic');
  await page.getByLabel('3×3').check();
  await enter(page.getByLabel('Your name'), 'Ada');
  await guess(page, 200);
  await page.goto('#/match/solo');
  await enter(countryField(page), 'Peru');
  await page.goto(X);
  await expect(cells(page)).toHaveCount(25);
  await guess(page, 201);
  await page.goto(P);
  await pick(page, 7);
  await page.goto('#/crossout/classic');
  await expect(history(page)).toHaveText([/^200/]);
  await expect(cells(page)).toHaveCount(9);
  await page.goto('#/match/solo');
  await expect(page.locator('header')).toContainText('Peru');
});
