// A mystery's clues, by keyboard, by ear and without their pictures.

import { BURKINA_FASO, P_PAIRS } from './support/boards.js';
import { button, card, countryField, enter, expect, expectSaid, link, pick, press, status, test } from './support/player.js';
import { dealt, pairsOf } from './support/saves.js';

/** Mali, Peru, Chad and Fiji, with every pair found. */
const FOUR_MYSTERIES = {
  'facedown:current:solo': 'v1 current solo four #0DC1E2C0',
  'facedown:game:four': 'v1 game four day=2026-03-01 at=1 from=free coach=off names=/ match contest=solo turning=singly first=1 computer=none A.L.M=ML?/E.P.R=PE?/A.C.H=TD?/F.I.J=FJ?:M,M,A,A,L,L,P,P,E,E,R,R,C,C,H,H,A,A,F,F,I,I,J,J,_ 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 #72677461',
};

const clues = (page) => page.getByRole('list', { name: 'Clues' }).getByRole('listitem');

/** Opens a daily board and solves it. It is not saved, and so cannot be read, until its first pick. */
async function solveDaily(page, date) {
  await page.clock.setSystemTime('2026-12-25T12:00Z');
  await page.goto(`#/match/daily/${date}`);
  await pick(page, 1, 2);
  const faces = await dealt(page);
  const isMatched = faces[0] === faces[1] && faces[0] !== '_';
  await pick(page, ...pairsOf(faces).filter((position) => !isMatched || position > 2));
}

test('a mystery is played by keyboard, survives each reload, and is nowhere in the page', async ({ page }) => {
  await page.goto(BURKINA_FASO);
  await card(page, 1).focus();
  await page.keyboard.type(P_PAIRS.join(''));
  for (const [typed, said, open] of [
    ['Burundi', 'This clue is free. It is in Africa.', 'It is in Africa.'],
    ['Peru', 'That costs a clue.', 'Its region is Western Africa.'],
    ['Chad', 'You have one more try.', 'Its capital is Ouagadougou.'],
  ]) {
    await expect(countryField(page)).toBeFocused();
    await page.keyboard.type(`${typed}\n`);
    await expectSaid(page, said);
    await page.reload();
    await expect(clues(page).filter({ hasText: open })).toHaveCount(1);
  }
  await expect(clues(page).getByRole('img')).toHaveCount(2);
  await countryField(page).fill('Burkin');
  const markup = await page.locator('#status').evaluate(async (region) => {
    const flag = region.parentElement.querySelector('img').src;
    return document.title + region.parentElement.outerHTML + (flag.startsWith('data:') ? decodeURIComponent(flag) : '');
  });
  expect(markup).not.toMatch(/burkina|faso|\bbf\b/i);
  await enter(countryField(page), 'Burkina Faso');
  await expectSaid(page, 'Yes, it is Burkina Faso! Solved in 3 turns! Mystery: named with 2 clues.');
  await expect(page.locator('#result')).toContainText('named with 2 clues');
  await link(page, 'Review').click();
  await expect(page.getByText('You named Burkina Faso with 2 clues.')).toBeVisible();
});

test.describe('with no map and no flags', () => {
  test.use({ serviceWorkers: 'block' });

  test('the clues are shown in words', async ({ page }) => {
    await page.route('**/data/**', () => {});
    await page.goto(BURKINA_FASO);
    await pick(page, ...P_PAIRS);
    await press(page, 'A clue', 'Another clue', 'Another clue');
    await expect(button(page, 'Another clue')).toBeDisabled();
    await expect(clues(page).locator('p:not(.spoken)')).toHaveText([/Africa/, /Western Africa.+Ghana/, /Ouagadougou/]);
  });
});

test('three letters are no answer, and are not completed', async ({ page }) => {
  await solveDaily(page, '2026-04-23');
  await enter(countryField(page), 'Mon');
  await expect(status(page)).toHaveText('Type the country’s whole name.');
  await expect(page.getByRole('main')).not.toContainText(/Monaco|Mongolia|Montenegro/);
});

test('a second Enter leaves the reply to the first, and a later one says what is wanted', async ({ page }) => {
  await page.clock.setFixedTime('2026-06-01T12:00:00Z');
  await page.goto(BURKINA_FASO);
  await pick(page, ...P_PAIRS);
  await enter(countryField(page), 'Chad');
  await page.keyboard.press('Enter');
  await expectSaid(page, 'Chad does not fit');
  await page.clock.setFixedTime('2026-06-01T12:00:05Z');
  await page.keyboard.press('Enter');
  await expectSaid(page, 'whole name');
});

test('Ivory Coast names Côte d’Ivoire', async ({ page }) => {
  await solveDaily(page, '2026-06-22');
  await enter(countryField(page), 'Ivory Coast');
  await expectSaid(page, 'Yes, it is Côte d’Ivoire!');
});

test('“Yes, tell me” is withdrawn when another tab settles that mystery', async ({ page, context }) => {
  await page.goto(BURKINA_FASO);
  await pick(page, ...P_PAIRS);
  await press(page, 'Tell me');
  await expect(button(page, 'Yes, tell me')).toBeVisible();
  const other = await context.newPage();
  await other.goto(BURKINA_FASO);
  await enter(countryField(other), 'Burkina Faso');
  await expect(page.locator('#result')).toBeVisible();
  await expect(button(page, 'Yes, tell me')).toBeHidden();
});

test('5×5 asks for one country at a time, and knows one that fits', async ({ page }) => {
  await page.addInitScript((saves) => Object.assign(localStorage, saves), FOUR_MYSTERIES);
  await page.goto('#/match/solo');
  const letters = page.getByRole('list', { name: 'Letters' }).getByRole('listitem');
  await enter(countryField(page), 'Chile');
  await expectSaid(page, 'Chile does not fit the letters.');
  await expectSaid(page, 'the letters A, L and M');
  await enter(countryField(page), 'Malta');
  await expectSaid(page, 'Malta fits the letters too');
  await expect(letters).toHaveText(['A', 'L', 'M']);
  await enter(countryField(page), 'Mali');
  await expect(letters).toHaveText(['E', 'P', 'R']);
  await press(page, 'Tell me', 'Yes, tell me', 'Tell me', 'Yes, tell me', 'Tell me', 'Yes, tell me');
  await expectSaid(page, '1 of 4 named, with 1 clue.');
});

test('a click beside a field leaves the typing in that field', async ({ page }) => {
  await page.goto(BURKINA_FASO);
  await pick(page, ...P_PAIRS);
  await press(page, 'A clue');
  await page.keyboard.type('Sri Lanka');
  await press(page, 'Answer', 'Tell me', 'Cancel');
  await page.keyboard.type('Burkina Faso\n');
  await expect(page.locator('#result')).toContainText('named with 2 clues');

  await page.goto('#/match/solo');
  await page.getByLabel('5×5').check();
  await countryField(page).fill('Peru');
  await press(page, 'Deal');
  await page.keyboard.type('Icel');
  await press(page, 'Iceland', 'Remove Peru');
  await page.keyboard.type('Fiji\n');
  await expectSaid(page, 'So far: Iceland and Fiji.');
});

test('a country’s name reaches its field from wherever it is typed', async ({ page }) => {
  await page.goto(BURKINA_FASO);
  await pick(page, ...P_PAIRS);
  await press(page, 'Sound', 'A clue');
  await page.keyboard.type('Burkina Faso\n');
  await expect(page.locator('#result')).toContainText('named with 1 clue');

  await page.goto('#/match/two');
  await page.getByLabel('First player or team').pressSequentially('Reds');
  await page.getByLabel('4×4').check();
  await page.keyboard.type('Peru\n');
  await expectSaid(page, 'So far: Peru.');
});
