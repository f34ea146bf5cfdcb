// One tour of the features beyond the games, with the server gone and from the one file.

import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { BURKINA_FASO, DAILY, deck, DECK_PAIRS, P_PAIRS, reference } from './support/boards.js';
import {
  countryField, enter, expect, expectSaid, guess, guessField, heading, history, link, pick, press, test, totals,
} from './support/player.js';
import { dealt, exportData, missOf, offerFile } from './support/saves.js';
import { DIST, readSite } from './support/server.js';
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
  const message = await sentBy(page, 'Challenge a friend');
  expect(message.join()).not.toContain('file:');
  await page.goto(`${home}#/`);
  await press(page, 'Open a code');
  await enter(page.getByLabel('Code or link'), message.join(' '));
  // The link is to a daily that was played here, so it shows that result, with a verdict.
  await expect(page.getByText(/friend.*120/).first()).toBeVisible();

  await page.goto(`${home}#/match/computer`);
  await press(page, 'Make a class link');
  expect(await scanCode(page)).toMatch(home.startsWith('file:') ? /^\w+$/ : `${home}#/play/`);
  await press(page, 'Close');
  await enter(countryField(page), 'Peru');
  await pick(page, ...missOf(await dealt(page)));
  await press(page, 'Continue');
  await expect(history(page).filter({ hasText: 'Computer' }).first()).toBeAttached();

  await page.goto(home + deck('names'));
  await pick(page, ...DECK_PAIRS);
  await expectSaid(page, 'Solved in 4 turns!');
  await page.goto(home + BURKINA_FASO);
  await pick(page, ...P_PAIRS);
  await press(page, 'A clue', 'Another clue', 'Another clue');
  for (const name of ['A map with a pin', 'Its flag']) await expect(page.getByRole('img', { name })).toBeVisible();

  await page.goto(`${home}#/atlas`);
  await page.getByText('12 still to meet').click();
  await press(page, 'Peru');
  for (const name of ['Flag of Peru', 'Map with a pin on Peru']) await expect(page.getByRole('img', { name })).toBeVisible();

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

/** The page's `fetch` gives the wasm and each file of `data/` as it was built, and the page may show a picture made of one. */
async function expectFiles(page) {
  const files = [...readSite(DIST)].filter(([name]) => /^data\/|\.wasm$/.test(name));
  const fetched = await page.evaluate(async (names) => {
    const picture = new Image();
    picture.src = URL.createObjectURL(new Blob(['<svg xmlns="http://www.w3.org/2000/svg"/>'], { type: 'image/svg+xml' }));
    await picture.decode();
    const sum = async (name) => crypto.subtle.digest('SHA-256', await (await fetch(name)).arrayBuffer());
    return Promise.all(names.map(async (name) => [...new Uint8Array(await sum(name))]));
  }, files.map(([name]) => name));
  expect(fetched).toEqual(files.map(([, contents]) => [...createHash('sha256').update(contents).digest()]));
}

test('every feature works offline, after one visit', async ({ page, site }) => {
  await page.goto(site.url);
  await readyOffline(page);
  await cutOff(page, site);
  await tour(page, site.url);
  await expectFiles(page);
});

test('every feature works from the one file', async ({ page }) => {
  await tour(page, pathToFileURL(join(DIST, 'facedown.html')).href);
  await expectFiles(page);
});
