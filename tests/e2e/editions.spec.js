// One tour of the features beyond the games, with the server gone and from the one file.

import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { DAILY, reference } from './support/boards.js';
import {
  board, countryField, enter, expect, expectSaid, guess, guessField, heading, link, pick, press, test, totals,
} from './support/player.js';
import { dealt, exportData, missOf, offerFile } from './support/saves.js';
import { DIST } from './support/server.js';
import { mockSharing, scanCode, sentBy } from './support/sharing.js';
import { cutOff, readyOffline } from './support/site.js';

async function tour(page, home) {
  await mockSharing(page, { sheet: 'works' });
  await page.clock.setSystemTime(DAILY.noon);
  await page.goto('about:blank');
  await page.goto(`${home}${reference('arrows')}&coach=on`);
  await guessField(page).fill('200');
  await expect(page.locator('#chance')).toHaveText('18.1%');

  await page.goto(`${home}#/crossout/calendar`);
  await link(page, '25 December 2026').click();
  await guess(page, ...DAILY.hits);
  await link(page, 'Review').click();
  await expect(page.getByText('The bounds were 142 and 260.')).toBeVisible();
  await page.goto((await sentBy(page, 'Challenge a friend')).at(-1));
  await expect(page.getByText('120 to beat')).toBeVisible();

  await page.goto(`${home}#/match/computer`);
  await press(page, 'Make a class link');
  expect(await scanCode(page)).toContain(`${home}#/play/`);
  await press(page, 'Close');
  await enter(countryField(page), 'Peru');
  await pick(page, ...missOf(await dealt(page)));
  await press(page, 'Continue');
  await expect(board(page).getByRole('button', { name: 'hidden' })).not.toHaveCount(9);

  await page.goto(`${home}#/help`);
  await expect(heading(page, 'Place Match')).toBeVisible();
  await page.goto(`${home}#/settings`);
  const file = await exportData(page);
  await press(page, 'Erase my data', 'Yes, erase');
  await offerFile(page, file);
  await press(page, 'Yes, import');
  await expectSaid(page, 'The file is imported');
  await page.goto(`${home}#/stats`);
  await page.reload();
  await expect(totals(page, 'Arrows')).toHaveText(['1', '1', '0']);
}

test('every feature works offline, after one visit', async ({ page, site }) => {
  await page.goto(site.url);
  await readyOffline(page);
  await cutOff(page, site);
  await tour(page, site.url);
});

test('every feature works from the one file', async ({ page }) => {
  await tour(page, pathToFileURL(join(DIST, 'facedown.html')).href);
});
