// Writes the words that the cards must not spell, one line to a language, in ROT13.
// In this folder: npm run generate
// Dailies after 2027-01-31 are dealt around the first five lines, so those must never change.

import { writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { URL } from 'node:url';
import { LANGUAGES, ROOT } from './list.js';

const require = createRequire(import.meta.url);

/** The rating that cuss gives to a word that is hardly ever innocent. */
const SURE = 2;
/** What both sources lack, in ROT13. */
const MORE = /** @type {Record<string, string | undefined>} */ ({
  en: 'nob noob pag qvxr qlxr spx tbl anmv ate cnx chor gheq',
  es: 'pbab cvwn wbqre wbgb zbeb',
  fr: 'shx sqc arter crqr ovgr',
  de: 'svpx artre fnh uher shpx urvy afqnc',
  pt: 'sbqn ivnqb ohaqn cdc',
});

/**
 * @param {string} word in a-z
 * @returns {string}
 */
function rot13(word) {
  return word.replace(/[a-z]/g, (letter) => String.fromCharCode(97 + ((letter.charCodeAt(0) - 84) % 26)));
}

/**
 * What the sources have for a language, which may be nothing.
 * @param {string} tag
 * @returns {Promise<string[]>}
 */
async function listed(tag) {
  const { cuss = {} } = await import(tag === 'en' ? 'cuss' : `cuss/${tag}`).catch(() => ({}));
  const sure = Object.keys(cuss).filter((word) => cuss[word] === SURE);
  return [...sure, ...(require('naughty-words')[tag] ?? []), ...rot13(MORE[tag] ?? '').split(' ')];
}

/** @type {string[][]} */
const [earlier, lines] = [[], []];
for (const { tag } of LANGUAGES) {
  // Unlike `folded`, this keeps capitals, so that the lines which dailies depend on stay as they are.
  const plain = (await listed(tag)).map((word) => word.normalize('NFD').replace(/\p{M}/gu, '').replaceAll('ß', 'ss'));
  // No row is longer than five cards, and a word within another stands for both.
  const short = [...new Set(plain)].filter((word) => /^[a-z]{3,5}$/.test(word) && !earlier.includes(word));
  if (short.length === 0) console.warn(`No unfit words are known for "${tag}". Add some to MORE in words.js.`);
  earlier.push(...short);
  const words = short.filter((word) => !earlier.some((part) => part !== word && word.includes(part)));
  lines.push(`${[tag, ...words.map((word) => rot13(word).toUpperCase()).sort()].join(' ')}\n`);
}
writeFileSync(new URL('src/rules/unfit/words.txt', ROOT), lines.join(''));
