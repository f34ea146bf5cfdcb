// Tours that between them stop at every screen and dialog, for checks that must hold on all of them.

import {
  BURKINA_FASO, DAILY, deck, DECK_PAIRS, LESSON, LONGEST_NAMES, P, P_PAIRS, reference, X, X_DIAGONAL,
} from './boards.js';
import {
  button, choose, countryField, dialog, enter, expect, guess, guessField, link, pick, press, setPause,
} from './player.js';
import { dealt, exportData, offerFile, pairsOf, solveBoard } from './saves.js';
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
      ['tomorrow', '#/match/daily/2026-12-26', 'opens at midnight'],
      ['settings', '#/settings', 'Your data'],
    ]) {
      await page.goto(route);
      await stop(name, sign);
    }
    await offerFile(page, await exportData(page));
    await stop('import', dialog(page));
    await press(page, 'Close', 'Erase my data');
    await stop('erase', dialog(page));
    await press(page, 'Close');
    await page.goto('#/');
    await press(page, 'Open a code');
    await enter(page.getByLabel('Code or link'), 'hello');
    await stop('code', 'There is no Facedown code');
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
    await page.goto('#/match/two');
    await choose(page, 'Rounds');
    for (const country of ['Peru', 'Chad']) {
      await enter(countryField(page), country);
      await expect(button(page, 'Position 1, hidden')).toBeVisible();
      await solveBoard(page);
    }
    await stop('between rounds', button(page, 'Stop after this round'));
    await press(page, 'Stop after this round');
    await stop('stop', dialog(page));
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
    await press(page, 'Close', 'Numbers tried');
    await stop('tried', dialog(page));
    await press(page, 'Close', '5 Exit');
    await stop('exit', dialog(page));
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
    await stop('prompt', 'Tap one to aim at 200');
    await guess(page, 200, 150, 165, 180, 210, 222, 240, 258);
    await guessField(page).fill('21');
    await stop('coach', 'Hit! 258');
    await press(page, 'Hint');
    await stop('hint', 'Try ');
    await page.goto(LARGEST);
    await guess(page, 200, 175);
    await stop('largest', '175');
    await press(page, 'More options');
    await stop('menu', dialog(page));
    await page.goto(reference('arrows').replace('140-260', '141-260'));
    await guess(page, 152, 168, 199);
    await stop('halving', button(page, 'Finish it by halving'));
    await guess(page, ...Array.from({ length: 18 }, (_, at) => 169 + at), 198, 197, 196, 195, 194, 193);
    await stop('lost', 'Out of points');
    await page.goto('#/settings');
    await choose(page, 'Always');
    await page.goto('#/crossout/arrows');
    await press(page, 'Type the guess', '2', '0', '0', 'Guess', 'More options', 'Turn the coach on');
    await stop('typing', button(page, 'Hint'));
    await press(page, 'More options', 'New game and options', 'Start');
    await stop('replace', dialog(page));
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

  async mystery(page, stop) {
    await page.goto(BURKINA_FASO);
    await pick(page, ...P_PAIRS);
    await enter(countryField(page), 'South Georgia');
    await enter(countryField(page), 'Burundi');
    await stop('map', page.getByRole('img', { name: 'A map with a pin' }));
    await enter(countryField(page), 'Saint Vincent and the Grenadines');
    await stop('every clue', page.getByRole('img', { name: 'Its flag' }));
    await enter(countryField(page), 'Burkina Faso');
    await stop('named', 'Yes, it is');
    await page.goto('#/match/solo');
    await choose(page, '5×5');
    await press(page, 'Let the game choose');
    await solveBoard(page);
    await press(page, 'Tell me', 'Yes, tell me', 'A clue', 'Another clue', 'Another clue');
    await stop('second of four', 'clue 3 of 3');
  },

  async world(page, stop) {
    await page.goto('#/atlas');
    await stop('empty atlas', page.getByRole('img', { name: 'Map of the world' }));
    await page.goto('#/match/set?letters=SOU&at=9,5,6,7,8,1');
    await pick(page, ...P_PAIRS);
    await page.getByRole('radio', { name: 'South Georgia' }).check();
    await stop('longest name', page.getByRole('img', { name: 'Map with a pin on South Georgia' }));
    await page.goto('#/match/daily');
    await pick(page, ...DAILY.pairs);
    await enter(countryField(page), DAILY.country);
    await stop('card', 'Ouagadougou');
    await page.goto('#/atlas');
    await page.getByText('12 still to meet').click();
    await stop('atlas', button(page, 'Peru'));
    await press(page, DAILY.country);
    await stop('atlas card', dialog(page));
    await page.goto('#/about');
    await page.getByText('Licences').click();
    await stop('licences', 'The flags: flag-icons');
  },

  async decks(page, stop) {
    await page.goto('#/settings');
    await setPause(page, 'Until I continue');
    await page.goto(LONGEST_NAMES);
    await pick(page, 1, 9, 2, 10, 3, 11, 4, 12, 5, 13, 6, 15);
    await stop('longest names', button(page, 'Continue'));
    await page.goto(deck('names'));
    await pick(page, ...DECK_PAIRS);
    await stop('solved', link(page, 'Review'));
    await link(page, 'Review').click();
    await stop('review', button(page, 'Kenya'));
    await page.goto('#/match/two');
    await choose(page, 'Flags', '5×5');
    await stop('set-up', 'Each flag is hidden twice');
    await press(page, 'Deal');
    await pick(page, 1);
    await stop('two players', 'is the flag of');
  },

  async pupil(page, stop) {
    await page.goto(LESSON.link);
    await enter(page.getByLabel('Your name or number'), 'Maximiliane Featherstonehaugh-Cholmondel');
    await stop('typed guesses', '1 of 3');
    await guess(page, ...LESSON.hits);
    await stop('ending', link(page, 'Next board'));
    await link(page, 'Hand in').click();
    await stop('hand in', page.getByRole('img', { name: 'QR code' }));
    await link(page, 'Another pupil').click();
    await press(page, 'Start');
    await stop('who', 'Type your name');
    await link(page, 'Home').click();
    await stop('home', link(page, 'Back to the lesson'));
  },

  async friends(page, stop) {
    await page.goto(X);
    await guess(page, 160, ...X_DIAGONAL);
    await press(page, 'Challenge a friend');
    const challenge = (await dialog(page).getByRole('textbox').inputValue()).split('\n').at(-1);
    await page.evaluate(() => localStorage.clear());
    await page.goto(challenge);
    await guess(page, ...X_DIAGONAL);
    await stop('verdict', button(page, 'Reply'));
    await press(page, 'Reply');
    await stop('reply', dialog(page).getByRole('img'));
    const reply = await page.locator('#hand-in-link').inputValue();
    await page.goto(reply);
    await stop('reply from elsewhere', 'the board stays hidden');
    await page.evaluate(() => localStorage.clear());
    await page.goto(X);
    await guess(page, 160, ...X_DIAGONAL);
    await page.goto(reply);
    await stop('side by side', page.locator('.reply-sides'));
  },

  async teacher(page, stop) {
    await page.goto('#/teach');
    await stop('no lessons', 'There are none on this device yet');
    await link(page, 'Make your own').click();
    await press(page, 'Add', 'Add a board', 'Add', 'Make the lesson');
    await stop('editor', 'Give the lesson a title');
    await page.getByLabel('Title').fill('The longest title that any teacher could give to one lesson');
    await press(page, 'Make the lesson');
    await stop('code', page.getByRole('img', { name: 'QR code of the lesson' }));
    await link(page, 'Results').click();
    await stop('no results', 'Nothing is handed in yet');
    await page.goto(LESSON.link);
    await enter(page.getByLabel('Your name or number'), 'Maximiliane Featherstonehaugh-Cholmondel');
    await guess(page, ...LESSON.hits);
    await link(page, 'Next board').click();
    await pick(page, ...LESSON.letters);
    await press(page, 'Tell me');
    await stop('tell me', dialog(page));
    await press(page, 'Yes, tell me');
    await link(page, 'Hand in').click();
    const handIn = await page.locator('#hand-in-link').inputValue();
    await page.goto(handIn);
    await stop('no such lesson', 'This browser does not have the lesson');
    await page.goto('#/teach');
    await press(page, 'Paste results');
    await page.getByLabel('Text with links').fill([LESSON.link, handIn, `${handIn.slice(0, -1)}bbb`].join('\n'));
    await press(page, 'Add them');
    await stop('paste', 'Cut short or altered');
    await press(page, 'Close');
    await stop('lessons', page.getByRole('link', { name: LESSON.title }));
    await page.goto(handIn);
    await stop('table', 'Hardest for the class');
    await page.getByRole('rowheader').getByRole('link').click();
    await stop('review', 'The bounds were');
    await press(page, 'Delete this hand-in');
    await stop('delete', dialog(page));
  },

  async dailies(page, stop) {
    await page.goto('#/match/daily');
    await pick(page, ...DAILY.pairs);
    await stop('mystery', 'Which country');
    await press(page, 'Tell me', 'Yes, tell me');
    await page.goto('#/crossout/daily');
    await guess(page, ...DAILY.hits);
    await page.clock.setSystemTime('2026-12-26T12:00Z');
    await page.goto(`#/crossout/daily/${DAILY.date}`);
    await stop('new day', 'A new day has begun');
    await link(page, 'Review').click();
    await stop('review', 'The bounds were');
    await page.goto('#/stats');
    await stop('statistics', link(page, 'Atlas'));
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
    await expect(page.getByText('Working it out…')).toHaveCount(0);
    await check(name);
  });
}
