// Every screen fits, and passes axe, in German and in a pseudo-language that is 40% longer and shows any English left in the code.
// Both games are played to their ends in the other languages too.

import { LESSON } from '../e2e/support/boards.js';
import { axeFaults, expectToFit } from '../e2e/support/checks.js';
import { interpret } from '../e2e/support/interpreter.js';
import { pseudo, shipped } from '../e2e/support/languages.js';
import { expect, test as base } from '../e2e/support/player.js';
import { takeTour, TOURS } from '../e2e/support/screens.js';
import { serve } from '../e2e/support/server.js';

/** Longer words matter only where room is short. */
const TIGHT = [
  { look: 'large', text: 32, sizes: [[320, 568]] },
  { look: 'light', text: 16, sizes: [[640, 360], [320, 568], [360, 640]] },
];

/** What the browser writes, and no message holds. */
const DAYS = Array.from({ length: 14 }, (_, at) => new Date(2026, 0, 1 + 27 * at));
const STYLES = ['long', 'short'].flatMap((style) => [{ month: style }, { month: style, day: 'numeric' }, { weekday: style }]);
const INTL = `${DAYS.flatMap((day) => STYLES.map((style) => day.toLocaleDateString('de', style)))} und oder`;

/** Notes all that is typed, which is the player's own text. */
function noteTyping() {
  addEventListener('input', ({ target }) => (sessionStorage.typed += ` ${target.value}`), true);
}

/** All that is shown or spoken, but for what is marked as English or as not to be translated. */
function wording(root) {
  const isOurs = (element) => !element.closest('script, style, noscript, [hidden], body [lang], [translate=no]');
  return [...root.querySelectorAll('title, body *')].filter(isOurs).flatMap((element) => [
    ...[...element.childNodes].filter((node) => node instanceof Text).map((node) => node.data),
    ...['aria-label', 'aria-description', 'aria-valuetext', 'title', 'placeholder', 'alt'].map((name) => element.getAttribute(name) ?? ''),
  ]);
}

/** The texts that have a word with no accent. A board that was dealt in English keeps its English name, and a lesson its teacher's title. */
async function english(page, { places }) {
  const letters = new URL(page.url()).hash.match(/letters=(\w+)/)?.[1].toLowerCase();
  const dealt = places.map(([name]) => name).filter((name) => letters && name.toLowerCase().startsWith(letters));
  const words = (text) => text.replace(/\S+:\/\/\S+/g, '').normalize('NFD').match(/[\p{L}\p{M}]{2,}/gu) ?? [];
  const typed = await page.evaluate(() => sessionStorage.typed ?? '');
  const spared = new Set(words([INTL, LESSON.title, new URL(page.url()).hash, typed, typed.normalize('NFD').replace(/\p{M}/gu, ''), ...dealt].join(' ').toLowerCase()));
  const isEnglish = (word) => /^[a-z]+$/.test(word) && !spared.has(word);
  return (await page.locator('html').evaluate(wording)).filter((text) => words(text.toLowerCase()).some(isEnglish));
}

const GAMES = ['classic', 'arrows', 'match', 'mystery'];

for (const [name, tag, tours] of [
  ['German', 'de', Object.keys(TOURS)],
  ['pseudo', 'de', Object.keys(TOURS)],
  ['Spanish', 'es', GAMES],
  ['French', 'fr', GAMES],
  ['Portuguese', 'pt', GAMES],
]) {
  const test = base.extend({
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    language: ({}, use) => use(name === 'pseudo' ? pseudo() : shipped(tag)),
    baseURL: async ({ language }, use) => {
      const site = await serve(language.files);
      await use(site.url);
      await site.stop();
    },
    locale: tag,
    hasTouch: true,
  });

  if (name === 'pseudo') {
    test('the pseudo-language shows up English that is seen or spoken', async ({ page, language }) => {
      await page.goto('#/about');
      await page.locator('h1').evaluate((title) => title.insertAdjacentHTML('afterend', '<p aria-label="Go on">Peru</p>'));
      expect(await english(page, language)).toEqual(['Peru', 'Go on']);
    });
  }

  for (const tour of tours) {
    test(`the ${tour} tour in ${name}`, async ({ page, language }) => {
      test.slow();
      interpret(page, language);
      await page.addInitScript(noteTyping);
      await takeTour(page, tour, async (stop) => {
        await expect(page.locator('html')).toHaveAttribute('lang', tag);
        await expectToFit(page, `${name} ${tour} ${stop}`, TIGHT);
        expect.soft(await axeFaults(page, ['light']), stop).toEqual([]);
        if (name === 'pseudo') expect.soft(await english(page, language), `English at ${stop}`).toEqual([]);
      });
    });
  }
}
