// The daily boards, the calendar and streaks, under clocks and time zones of our choosing.

import { DAILY } from './support/boards.js';
import {
  board, button, countryField, enter, expect, expectSaid, guess, guessField, heading, history, link, pick,
  points, press, test, totals,
} from './support/player.js';
import { clearBoard, dealt, stored } from './support/saves.js';

const expectDate = (page, date) => expect(page.locator('time')).toHaveAttribute('datetime', date);

/** A daily board is saved, and so can be read, only once it has a move. */
async function winDaily(page, date) {
  await expectDate(page, date);
  await guess(page, 100);
  await page.goto(`#/crossout/daily/${date}`);
  await clearBoard(page);
  await expectSaid(page, 'you win');
}

async function expectStreak(page, days, played) {
  await page.goto('#/stats');
  await expect(page.getByText('current streak').first().locator('..')).toHaveText(`${days} current streak`);
  await expect(totals(page, 'Arrows').first()).toHaveText(String(played));
}

test('both daily boards are one tap from home, and have one attempt', async ({ page }) => {
  await page.clock.install({ time: DAILY.noon });
  await page.goto('#/');
  await link(page, 'Play today’s board of Crossout').click();
  await expectDate(page, DAILY.date);
  await guess(page, DAILY.hits[0]);
  await link(page, 'Home').click();
  await link(page, 'Resume today’s board of Crossout').click();
  await guess(page, ...DAILY.hits.slice(1));
  await expectSaid(page, 'you win with 120 points');

  await link(page, 'Home').click();
  await link(page, 'Play today’s board of Place Match').click();
  await pick(page, ...DAILY.pairs);
  await expect(page.getByRole('main')).not.toContainText(DAILY.country);
  await enter(countryField(page), DAILY.country);
  await expectSaid(page, `Yes, it is ${DAILY.country}!`);

  await link(page, 'Home').click();
  await expect(page.getByText('Friday 25 December · 1-day streak')).toBeVisible();
  await link(page, 'See today’s result of Crossout').click();
  await expect(points(page)).toHaveText('120');
  await expect(guessField(page)).toBeHidden();
  await press(page, 'Play another');
  await expect(page).toHaveURL(/#\/crossout\/arrows$/);
});

test.describe('in London', () => {
  test.use({ timezoneId: 'Europe/London' });

  for (const times of [
    ['2026-03-28T00:30Z', '2026-03-29T00:30Z', '2026-03-30T00:30+01:00'],
    ['2026-10-24T00:30+01:00', '2026-10-25T00:30+01:00', '2026-10-26T00:30Z'],
  ]) {
    test(`00:30 on three days around the clock change of ${times[1].slice(0, 10)} is a streak of 3`, async ({ page }) => {
      const boards = new Set();
      for (const time of times) {
        await page.clock.setSystemTime(time);
        await page.goto('#/crossout/daily');
        await winDaily(page, time.slice(0, 10));
        boards.add(String(await dealt(page)));
      }
      expect(boards.size).toBe(3);
      await expectStreak(page, 3, 3);
    });
  }
});

test('a board begun at 23:59 counts for that day, and the new day is offered without a reload', async ({ page }) => {
  await page.clock.install({ time: `${DAILY.date}T23:59:00Z` });
  await page.goto('#/crossout/daily');
  await guess(page, DAILY.hits[0]);
  await page.clock.fastForward('02:00');
  await expect(page.getByText('A new day has begun')).toBeVisible();
  await guess(page, ...DAILY.hits.slice(1));
  await expectSaid(page, 'you win with 120 points');
  await expectDate(page, DAILY.date);
  await press(page, 'Play today’s board');
  await winDaily(page, '2026-12-26');
  await expectStreak(page, 2, 2);
});

test('a mystery that is unanswered at midnight outlasts a reload', async ({ page }) => {
  await page.clock.install({ time: `${DAILY.date}T23:59:00Z` });
  await page.goto('#/match/daily');
  await expect(board(page)).toBeVisible();
  await pick(page, ...DAILY.pairs);
  await page.clock.fastForward('02:00');
  await page.reload();
  await enter(countryField(page), DAILY.country);
  await expect(heading(page, DAILY.country)).toBeVisible();
  await expectDate(page, DAILY.date);
});

test('the home page turns to the new day at midnight', async ({ page }) => {
  await page.clock.install({ time: `${DAILY.date}T23:59:00Z` });
  await page.goto('#/');
  await expect(page.getByText('Friday 25 December')).toBeVisible();
  await page.clock.fastForward('02:00');
  await expect(page.getByText('Saturday 26 December')).toBeVisible();
});

test('Jakarta and Guatemala share a date’s board, and flying back a day loses and doubles nothing', async ({ newDevice, baseURL }) => {
  const arrive = async (timezoneId, time, saves = {}) => {
    const localStorage = Object.entries(saves).map(([name, value]) => ({ name, value }));
    const storageState = { cookies: [], origins: [{ origin: new URL(baseURL).origin, localStorage }] };
    const page = await newDevice({ timezoneId, storageState });
    await page.clock.install({ time });
    await page.goto('#/crossout/daily');
    return page;
  };
  const atHome = await arrive('America/Guatemala', `${DAILY.date}T23:30-06:00`);
  const jakarta = await arrive('Asia/Jakarta', `${DAILY.date}T00:30+07:00`);
  for (const page of [atHome, jakarta]) {
    await winDaily(page, DAILY.date);
    expect((await dealt(page)).map(Number)).toEqual(DAILY.cells);
  }

  const flown = await arrive('America/Guatemala', `${DAILY.date}T01:30+07:00`, await stored(jakarta));
  await winDaily(flown, '2026-12-24');
  await expectStreak(flown, 2, 2);
  await flown.clock.fastForward('24:00:00');
  await flown.goto('#/crossout/daily');
  await expectDate(flown, DAILY.date);
  await expectSaid(flown, 'you win');
  await expectStreak(flown, 2, 2);
});

test('past dailies and links are the boards that they always were', async ({ page }) => {
  await page.clock.install({ time: '2036-03-01T12:00Z' });
  await page.goto('#/match/daily/2026-01-01');
  await pick(page, 1, 9, 2, 6, 3, 8);
  await press(page, 'Tell me', 'Yes, tell me');
  await expectSaid(page, 'Solved in 3 turns! It was Iraq');
  await page.goto('#/crossout/daily/2036-02-29');
  await guess(page, 161, 205, 214, 236);
  await expectSaid(page, 'you win with 120 points');
  await page.goto('#/play/ff1339hh9j4ffb64f227145h7j3k8d375b6fdb86bh80k907d9df1kd0');
  await guess(page, 152, 168, 199, 187);
  await expectSaid(page, 'you win with 120 points. That beats your friend’s 85 points!');
});

test('the calendar opens past days, which add to no streak, and future days are refused kindly', async ({ page }) => {
  await page.clock.install({ time: '2026-02-01T12:00Z' });
  await page.goto('#/');
  await link(page, 'Past boards of Crossout').click();
  await expect(page.getByRole('link', { name: 'February 2026' })).toHaveCount(1);
  await press(page, 'Later month');
  await expectSaid(page, 'no boards for March 2026 yet');
  await press(page, 'Earlier month', 'Earlier month');
  await expectSaid(page, 'no boards for December 2025');
  await link(page, '31 January 2026').click();
  await winDaily(page, '2026-01-31');
  await page.goto('#/crossout/daily/2026-01-30');
  await guess(page, 200);
  await expect(history(page)).toHaveCount(1);

  await press(page, 'More options');
  await link(page, 'Past boards').click();
  await button(page, 'Earlier month').click();
  await expect(link(page, '31 January 2026, finished late')).toBeVisible();
  await expect(link(page, '30 January 2026, under way')).toBeVisible();
  await expectStreak(page, 0, 1);

  await page.goto('#/match/daily/2026-02-02');
  await expect(heading(page, 'Not yet!')).toBeVisible();
  await expect(board(page)).toBeHidden();
});

test('the calendar keeps its month, and gains the next, when a month ends', async ({ page }) => {
  await page.clock.install({ time: '2026-03-31T12:00Z' });
  await page.goto('#/crossout/calendar');
  await press(page, 'Earlier month');
  await page.clock.fastForward('24:00:00');
  await press(page, 'Later month', 'Later month');
  await expect(heading(page, 'April 2026')).toBeVisible();
  await press(page, 'Earlier month', 'Earlier month');
  await link(page, '5 February 2026').click();
  await expectDate(page, '2026-02-05');
  await page.goBack();
  await expect(link(page, '5 February 2026')).toBeFocused();
});
