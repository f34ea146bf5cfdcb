// Tours that between them stop at every screen and dialog, for checks that must hold on all of them.

import { DAILY, P, P_PAIRS, reference, X, X_DIAGONAL } from './boards.js';
import {
  button, choose, countryField, dialog, enter, expect, guess, guessField, link, pick, press, setPause,
} from './player.js';
import { dealt, exportData, offerFile, pairsOf } from './saves.js';
import { mockSharing } from './sharing.js';

/** 6×6 Arrows, the board with the least room for its ranges. */
const LARGEST = `#/crossout/set?clues=arrows&bounds=150-250&cells=${Array.from({ length: 36 }, (_, i) => 151 + ((i * 37) % 99))}`;

/** Each takes the page, and `stop(name, sign)` for a screen that is known by a locator or some text. */
export const TOURS = {
  async pages(page, stop) {
    for (const [name, route, sign] of [
      ['home', '#/', 'Ready offline'],
      ['help', '#/help', 'Place Match'],
      ['about', '#/about', 'MIT licence'],
      ['no statistics', '#/stats', 'Finish a game'],
      ['bad route', '#/nowhere', 'no page called'],
      ['settings', '#/settings', 'Your data'],
    ]) {
      await page.goto(route);
      await stop(name, sign);
    }
    await offerFile(page, await exportData(page));
    await stop('import', dialog(page));
    await press(page, 'Close', 'Erase my data');
    await stop('erase', dialog(page));
  },

  async 'set-up'(page, stop) {
    await page.goto('#/crossout/classic');
    await enter(page.getByLabel('Your name'), 'Zoë');
    await stop('name', 'Use “Zoe”');
    await press(page, 'Make a class link');
    await stop('class link', dialog(page).getByRole('img'));
    await press(page, 'Close');
    await page.goto('#/match/two');
    await countryField(page).fill('ma');
    await stop('country', 'Madagascar');
    await page.goto('#/match/computer');
    await choose(page, 'Rounds');
    await stop('rounds', 'Boards each');
  },

  async classic(page, stop) {
    await page.goto(X);
    await guess(page, 160, 201);
    await stop('board', 'Hit! 201');
    await press(page, '4 Reset');
    await stop('reset', dialog(page));
    await press(page, 'Close');
    await page.getByRole('button', { name: 'Lower bound' }).click();
    await stop('bound', dialog(page));
    await press(page, 'Close', 'More options');
    await stop('menu', dialog(page));
    await press(page, 'Close');
    await guess(page, ...X_DIAGONAL.slice(1));
    await stop('won', 'you win');
    await press(page, 'Share result');
    await stop('share', dialog(page));
  },

  async arrows(page, stop) {
    await page.goto(`${reference('arrows')}&coach=on`);
    await stop('prompt', 'Start in the middle');
    await guess(page, 200, 150, 165, 180, 210, 222, 240, 258);
    await guessField(page).fill('21');
    await stop('coach', 'Hit! 258');
    await press(page, 'Hint');
    await stop('hint', 'Try ');
    await page.goto(LARGEST);
    await guess(page, 200, 175);
    await stop('largest', '175');
  },

  async match(page, stop) {
    await page.goto('#/settings');
    await setPause(page, 'Until I continue');
    await page.goto(P);
    await pick(page, 7, 9, 1, 2);
    await stop('pause', button(page, 'Continue'));
    await pick(page, ...P_PAIRS.slice(2));
    await link(page, 'Review').click();
    await stop('review', 'This board took');
    await page.goto('#/match/two');
    await choose(page, 'Turn both together');
    await enter(countryField(page), 'Peru');
    const pairs = pairsOf(await dealt(page));
    await pick(page, ...pairs.slice(0, 5));
    await stop('two players', 'is picked');
    await pick(page, pairs[5]);
    await stop('won', button(page, 'Rematch'));
    await page.goto('#/match/computer');
    await choose(page, '5×5');
    for (const country of ['Peru', 'Chad', 'Fiji', 'Oman']) await enter(countryField(page), country);
    await stop('largest', button(page, 'Position 25, hidden'));
  },

  async dailies(page, stop) {
    await page.goto('#/match/daily');
    await pick(page, ...DAILY.pairs);
    await stop('mystery', 'Which country');
    await press(page, 'Skip, and tell me');
    await page.goto('#/crossout/daily');
    await guess(page, ...DAILY.hits);
    await page.clock.setSystemTime('2026-12-26T12:00Z');
    await page.goto(`#/crossout/daily/${DAILY.date}`);
    await stop('new day', 'A new day has begun');
    await link(page, 'Review').click();
    await stop('review', 'The bounds were');
    await page.goto('#/stats');
    await stop('statistics', DAILY.country);
    await page.goto('#/match/calendar');
    await press(page, 'Later month');
    await stop('calendar', 'no boards for');
  },
};

/** Takes a tour, and calls `check(name)` at each stop once the screen is whole. */
export async function takeTour(page, tour, check) {
  await page.clock.setSystemTime(DAILY.noon);
  await mockSharing(page, {});
  await TOURS[tour](page, async (name, sign) => {
    await expect(typeof sign === 'string' ? page.getByText(sign).first() : sign).toBeVisible();
    await expect(page.getByText(/Loading…|Working it out…/)).toHaveCount(0);
    await check(name);
  });
}
