// Place Match with flags, names and capitals, and what letters share with them on the screen.

import { deck, DECK_PAIRS, LONGEST_NAMES, LONGEST_NAMES_5X5, P, P_PAIRS } from './support/boards.js';
import {
  board, button, card, choose, countryField, enter, expect, expectSaid, link, openWithClockStopped, PHONE, pick, press,
  test,
} from './support/player.js';
import { solveBoard } from './support/saves.js';

const SMALLEST = { ...PHONE, viewport: { width: 320, height: 568 } };
const paper = (page) => page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor);

test.describe('on the smallest phone', () => {
  test.use(SMALLEST);

  test('Flags starts in two taps, by pictures, and is remembered', async ({ page }) => {
    await page.goto('#/match/solo');
    await expect(page.getByLabel('Letters')).toBeChecked();
    await expect(page.locator('label', { hasText: 'Flags' }).locator('img').first()).toBeInViewport();
    await choose(page, 'Flags');
    await expect(button(page, 'Deal')).toBeInViewport({ ratio: 1 });
    await press(page, 'Deal');
    await expect(board(page).getByRole('button')).toHaveCount(8);
    await pick(page, 1);
    await expect(card(page, 1)).toHaveAccessibleName(/^Position 1, flag of /);
    await expect(card(page, 1).locator('img')).toBeVisible();

    await page.goto('#/match/two');
    await page.reload();
    await expect(page.getByLabel('Flags')).toBeChecked();
    await choose(page, '5×5', 'Names');
    await expect(page.getByLabel('5×5')).toBeHidden();
    await expect(page.getByLabel('4×4')).toBeChecked();
    await choose(page, 'Flags');
    await expect(page.getByLabel('5×5')).toBeChecked();
    await choose(page, 'Capitals');
    await press(page, 'Deal');
    await expect(board(page).getByRole('button')).toHaveCount(16);
  });

  const allButOne = (firsts, gap) => firsts.flatMap((first) => [first, first + gap]).slice(0, -1);
  const upTo = (last) => Array.from({ length: last }, (_, index) => index + 1);
  for (const [size, address, picks] of [
    ['4×4', LONGEST_NAMES, allButOne(upTo(8), 8)],
    ['5×5', LONGEST_NAMES_5X5, allButOne(upTo(12), 13)],
  ]) {
    test(`the longest names fit ${size} cards, with no word broken`, async ({ page }) => {
      await page.goto(address);
      await pick(page, ...picks);
      const faults = await board(page).locator('.card-name').evaluateAll((names) =>
        names.flatMap((name) => {
          const [range, edge] = [document.createRange(), name.parentElement.getBoundingClientRect()];
          const text = [...name.childNodes].find((node) => node.nodeType === Node.TEXT_NODE);
          return [...text.data.matchAll(/[^\s-]+/g)].flatMap(({ 0: word, index }) => {
            range.setStart(text, index);
            range.setEnd(text, index + word.length);
            const [box, ...more] = range.getClientRects();
            const isInside = box.left >= edge.left && box.right <= edge.right && box.top >= edge.top && box.bottom <= edge.bottom;
            return isInside && more.length === 0 ? [] : [word];
          });
        }),
      );
      expect(faults).toEqual([]);
    });
  }

  test('the whole screen says whose go it is, between boards and before a rematch too', async ({ page }) => {
    const names = ['The Wandering Wolves', 'The Wandering Whales'];
    await page.goto('#/match/two');
    await page.getByLabel('First player or team').fill(names[0]);
    await page.getByLabel('Second player or team').fill(names[1]);
    await choose(page, 'Rounds', '1');
    await enter(countryField(page), 'Peru');
    const due = page.locator('.player', { has: page.getByText('your turn').filter({ visible: true }) });
    await expect(due).toContainText(names[0]);
    const overflows = (all) => all.map((name) => name.scrollWidth > name.clientWidth);
    expect(await page.locator('.player-name').evaluateAll(overflows)).toEqual([false, false]);
    const first = await paper(page);

    await solveBoard(page);
    await expect(due).toContainText(names[1]);
    await expect.poll(() => paper(page)).not.toBe(first);
    await press(page, 'Let the game choose');
    await solveBoard(page);
    await press(page, 'Rematch');
    await expect(page.getByText(`${names[1]} starts.`)).toBeVisible();
  });
});

test('a deck is played by keyboard, around the middle square, to its review', async ({ page }) => {
  await page.goto(deck('capitals'));
  await expect(card(page, 1)).toBeFocused();
  for (const key of ['Enter', 'ArrowDown', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
  await expectSaid(page, 'Lima is the capital of Peru.');
  await expect(card(page, 6)).toHaveAccessibleName('Position 6, Lima, matched');
  await expect(card(page, 6)).toHaveAccessibleDescription('Capital');
  await expect(card(page, 1)).toHaveAccessibleDescription('');
  await page.keyboard.type('2374273849');
  await expect(page.locator('#result')).toContainText('6');
  await link(page, 'Review').click();
  await expect(page.getByText('Turn 3: 2 and 7, the pair for Japan')).toBeVisible();
});

test('a card that is face down gives nothing away', async ({ page }) => {
  await openWithClockStopped(page, deck('names'));
  await pick(page, 1, 7);
  await expect(card(page, 7)).toHaveAccessibleName('Position 7, Japan');
  await press(page, 'Continue');
  await expect(card(page, 1)).toHaveAccessibleName('Position 1, hidden');
  const backs = await board(page).getByRole('button').evaluateAll((cards) =>
    cards.map((one) => `${[...one.classList].sort()} ${one.getAttributeNames().sort()} ${one.innerHTML.replace(/\d/g, '')}`),
  );
  expect(new Set(backs).size).toBe(1);
  expect(await page.locator('main').innerHTML()).not.toMatch(/Peru|Japan|Kenya|France/);
});

test.describe('with no flags', () => {
  test.use({ serviceWorkers: 'block' });

  test('none is asked for until the app runs', async ({ page }) => {
    const asked = [];
    page.on('request', (request) => request.url().includes('/data/') && asked.push(request.url().split('/').pop()));
    const wasm = new Promise((resolve) => page.route('**/*.wasm', resolve));
    await page.goto(deck('flags'), { waitUntil: 'commit' });
    await expect(page.locator('#loading')).toBeVisible();
    expect(asked).toEqual([]);
    await (await wasm).continue();
    await expect.poll(() => asked).toContain('flags.txt');
  });

  test('play goes on with names', async ({ page }) => {
    await page.route('**/data/flags.txt', () => {});
    await page.goto(deck('flags'));
    await pick(page, 1);
    await expect(card(page, 1)).toHaveText('1 Peru');
    await pick(page, ...DECK_PAIRS.slice(1));
    await expectSaid(page, 'Solved in 4 turns!');
  });
});

test('a hint marks its card until the next pick, and a solved board fades its empty cards', async ({ page }) => {
  await openWithClockStopped(page, `${P}&coach=on`);
  await pick(page, 7, 2);
  await press(page, 'Hint');
  await expect(card(page, 1)).toHaveAccessibleDescription('The hint’s card');
  await press(page, 'Continue');
  await expect(card(page, 1)).toHaveAccessibleDescription('The hint’s card');
  await pick(page, P_PAIRS[0]);
  await expect(card(page, 1)).toHaveAccessibleDescription('');
  await pick(page, ...P_PAIRS.slice(1));
  await expect(board(page).locator('button').nth(1)).toHaveCSS('opacity', '0.25');
});

test('a hint in a deck names the partner that has been seen', async ({ page }) => {
  await openWithClockStopped(page, `${deck('names')}&coach=on`);
  await pick(page, 1, 7);
  await press(page, 'Continue');
  await pick(page, 2);
  await press(page, 'Hint');
  await expect(card(page, 7)).toHaveAccessibleDescription('The hint’s card');
});
