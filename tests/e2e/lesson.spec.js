// A whole lesson, for a teacher and three pupils on devices of their own, with no server.

import { readFileSync } from 'node:fs';
import { LESSON } from './support/boards.js';
import {
  choose, countryField, enter, expect, expectSaid, guess, heading, link, PHONE, pick, press, setPause, test,
} from './support/player.js';
import { hitsFor, pairsOf, stored } from './support/saves.js';
import { scanCode } from './support/sharing.js';
import { cutOff, readyOffline } from './support/site.js';

const TABLET = { viewport: { width: 820, height: 1180 }, hasTouch: true };

/** What follows the colon in the deal of a pupil's save of this kind, once it has a move. */
async function dealOf(page, kind) {
  const save = async () => Object.values(await stored(page)).find((line) => line.includes(` ${kind} `));
  await expect.poll(save).toBeDefined();
  return (await save()).split(' ').findLast((word) => word.includes(':')).split(':')[1].split(',');
}

/** Takes four turns and these misses. The first card makes the save, which then gives the answers. */
async function playFlags(page, misses) {
  await pick(page, 1);
  const at = (await dealOf(page, 'deck')).map(Number);
  const pairs = at.slice(0, 4).map((first, index) => [first, at[index + 4]]).sort((one, other) => Math.min(...one) - Math.min(...other));
  const [own, [wrong]] = pairs;
  for (let miss = 0; miss < misses; miss++) await pick(page, wrong, 1);
  await pick(page, own.find((position) => position !== 1), ...pairs.slice(1).flat());
  await link(page, 'Next board').click();
  await expect(page.getByText('2 of 3').first()).toBeVisible();
}

/** Three turns, or four if the first card is empty. */
async function playLetters(page) {
  await pick(page, 1);
  const faces = await dealOf(page, 'match');
  const pairs = pairsOf(faces);
  if (faces[0] === '_') return pick(page, faces.lastIndexOf('_') + 1, ...pairs);
  const [, partner] = pairs.splice(pairs.indexOf(1), 2);
  return pick(page, partner, ...pairs);
}

/** Clears the board, and gives the points that the pupil is shown. */
async function playArrows(page) {
  await guess(page, 200);
  const cells = (await dealOf(page, 'crossout')).map(Number);
  await guess(page, ...hitsFor(cells, [200]));
  await expect(page.locator('#result')).toContainText('Cleared');
  return (await page.locator('#result').textContent()).match(/\d+/)[0];
}

async function handIn(page) {
  await link(page, 'Hand in').click();
  return scanCode(page);
}

test('a teacher and three pupils run a lesson through QR codes, with the server stopped', async ({ page: teacher, site, newDevice }) => {
  test.slow();
  const pupils = [await newDevice(TABLET), await newDevice(TABLET), await newDevice(PHONE)];
  for (const page of [teacher, ...pupils]) {
    await page.goto(site.url);
    await readyOffline(page);
  }
  for (const page of [teacher, ...pupils]) {
    await cutOff(page, site);
    await page.goto('about:blank');
  }

  await teacher.goto(site.url);
  await link(teacher, 'For teachers').click();
  await link(teacher, 'Make your own').click();
  await teacher.getByLabel('Title').fill('Year 5');
  await teacher.getByLabel('Size').selectOption({ label: '3×3' });
  await setPause(teacher, 'Until I continue');
  await press(teacher, 'Add a board');
  await teacher.getByLabel('Game').selectOption({ label: 'Letters' });
  await teacher.getByLabel('Choose countries').selectOption({ label: 'Slovenia' });
  await press(teacher, 'Add', 'Add a board');
  await teacher.getByLabel('Game').selectOption({ label: 'Arrows' });
  await choose(teacher, 'Guesses must be typed');
  await teacher.reload();
  await press(teacher, 'Make the lesson');
  const lesson = await scanCode(teacher);
  await teacher.reload();
  expect(await scanCode(teacher)).toBe(lesson);

  const [zoe, formula, seven] = pupils;
  for (const [page, name] of [[zoe, 'Zoë 李'], [formula, '=1+1'], [seven, '7']]) {
    await page.goto(lesson);
    await enter(page.getByLabel('Your name or number'), name);
    await expect(page.getByText('1 of 3').first()).toBeVisible();
  }
  await playFlags(zoe, 0);
  await playLetters(zoe);
  await enter(countryField(zoe), 'Slovenia');
  await link(zoe, 'Next board').click();
  const points = await playArrows(zoe);
  await playFlags(formula, 5);
  await playLetters(formula);
  await press(formula, 'Tell me', 'Yes, tell me');
  await playFlags(seven, 1);
  await press(seven, 'More options');

  const codes = [await handIn(zoe), await handIn(formula), await handIn(seven)];
  for (const code of codes.slice(0, 2)) {
    await teacher.goto('about:blank');
    await teacher.goto(code);
    await expectSaid(teacher, 'was added');
  }
  await press(teacher, 'Paste results');
  await teacher.getByLabel('Text with links').fill(`> 7: ${codes[2]}.\nZoë: ${codes[0]}\n8: ${codes[1].slice(0, -5)}`);
  await press(teacher, 'Add them');
  await expect(teacher.getByRole('alert')).toHaveText('1 hand-in was added. 1 hand-in was here already. 1 link could not be added.');
  await press(teacher, 'Close');

  const marks = (name) => teacher.getByRole('row', { name: new RegExp(`^${name}`) }).locator('.marks-mark');
  await expect(marks('Zoë 李')).toHaveText(['4 turns', '✓', `${points} points`]);
  await expect(marks('=1\\+1')).toHaveText(['9 turns', '✗', '']);
  await expect(marks('7')).toHaveText(['5 turns', '', '']);
  await expect(teacher.getByText('Slovenia: 1 of 2 could not name it')).toBeVisible();

  await press(teacher, '1. Flags');
  await link(teacher, '=1+1').click();
  await expect(heading(teacher, 'Solved in 9 turns')).toBeVisible();
  await teacher.goBack();
  await expect(teacher.getByRole('rowheader')).toHaveText(['Zoë 李', '7', '=1+1']);

  const [download] = await Promise.all([teacher.waitForEvent('download'), press(teacher, 'CSV')]);
  const lines = readFileSync(await download.path(), 'utf8').trim().split('\r\n');
  expect(lines.map((line) => line.split(',')[0])).toEqual(['"Pupil"', '"Zoë 李"', '7', `"'=1+1"`]);

  await press(teacher, 'Delete the results', 'Yes, delete');
  await expect(teacher.getByText('Nothing is handed in yet')).toBeVisible();
  await link(teacher, 'Show the code').click();
  expect(await scanCode(teacher)).toBe(lesson);
});

test('a forgetful pupil’s ready-made lesson scans from a tablet, and forty such rows print on a page', async ({ page, newDevice }) => {
  test.slow();
  await page.goto('#/teach');
  await press(page, 'Capitals of Africa');
  const pupil = await newDevice({ ...TABLET, viewport: { width: 1024, height: 768 } });
  await pupil.goto(await scanCode(page));
  await enter(pupil.getByLabel('Your name or number'), 'Anna-Lena Østergaard');
  for (let number = 1; number <= 8; number++) {
    await expect(pupil.getByText(`${number} of 8`, { exact: true })).toBeVisible();
    const [, save] = Object.entries(await stored(pupil)).find(([key]) => key.endsWith(`-b${number}`));
    const at = save.split(' ').findLast((word) => word.includes(':')).split(':')[1].split(',').map(Number);
    const [firsts, seconds] = [at.slice(0, at.length / 2), at.slice(at.length / 2)];
    await pick(pupil, ...at, ...firsts.flatMap((first, index) => [first, seconds[index]]));
    if (number < 8) await link(pupil, 'Next board').click();
  }
  await page.goto(await handIn(pupil));
  await expect(page.locator('.marks-mark')).toHaveText([...Array(3).fill('8 turns'), ...Array(5).fill('16 turns')]);

  await page.locator('.marks tbody').evaluate((body) => (body.innerHTML = body.innerHTML.repeat(40)));
  // Its longest: five countries and two boards.
  await page.locator('.marks-hardest ul').evaluate((list) => {
    list.innerHTML = '<li>Bosnia and Herzegovina: 12 of 40 could not name it</li>'.repeat(7);
  });
  const pdf = await page.pdf({ format: 'A4', margin: { top: '1cm', bottom: '1cm', left: '1cm', right: '1cm' } });
  expect(pdf.toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(1);
});

test('a ready-made lesson stays the same beside its copy, and trying it leads back to its table', async ({ page }) => {
  await page.goto('#/teach');
  await press(page, 'Flags of Europe');
  await link(page, 'Results').click();
  const table = page.url();
  await press(page, 'Edit a copy', 'Remove', 'Make the lesson');
  await page.goto('#/teach');
  await press(page, 'Flags of Europe');
  await link(page, 'Try it').click();
  await expect(page.getByText('8 boards, in order')).toBeVisible();
  await link(page, 'Back').click();
  await expect(page).toHaveURL(table);
});

test('a tablet says whose board it is, and the review offers no way to pass the board on', async ({ newDevice, baseURL }) => {
  const page = await newDevice(TABLET);
  await page.goto(baseURL + LESSON.link);
  await enter(page.getByLabel('Your name or number'), 'Zoë 李');
  await expect(page.locator('.top-bar').getByText('Zoë 李')).toBeVisible();
  await guess(page, ...LESSON.hits);
  await link(page, 'Review').click();
  await expect(heading(page, 'Cleared with 115 points')).toBeVisible();
  await expect(page.getByRole('button', { name: /Share|Challenge|Play another/ })).toHaveCount(0);
});
