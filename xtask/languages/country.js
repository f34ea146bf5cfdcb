// One country's names in one locale, marked as the rules read them.

import { regionalLocales, territories } from './cldr.js';
import { folded } from './list.js';

/** @import { Language } from './list.js' */

/** Where CLDR's short name is the one that people say. */
const SHORT_IS_USUAL = ['HK', 'MO', 'PS'];
/** "Congo - Kinshasa" would give its capital away on a card. */
const WITH_CAPITAL = /[-–] ?(Kin|Braz)/;
/** A word of this many letters may not fit on a card. */
const LONG_WORD = /\p{L}{14,}/gu;

/**
 * A name without what CLDR adds in brackets, and without soft hyphens.
 * @param {string} name
 */
export const bare = (name) => name.replace(/ \(.*\)|\u00ad/g, '');
/** @param {string} name */
export const capitalised = (name) => name[0].toUpperCase() + name.slice(1);
/** @param {string} name */
export const wordsOf = (name) => folded(name).replace(/['’]/g, '').match(/\p{L}+/gu) ?? [];

/**
 * A country's names in one of CLDR's locales, the usual one first.
 * @param {string} locale
 * @param {string} code
 */
function cldrNames(locale, code) {
  const all = territories(locale);
  const keys = Object.keys(all).filter((key) => key === code || key.startsWith(`${code}-`));
  const short = `${code}-alt-short`;
  return (SHORT_IS_USUAL.includes(code) && keys.includes(short) ? [short] : keys).map((key) => capitalised(all[key]));
}

/** @param {string} name */
const hasThreeLetters = (name) => wordsOf(name).join('').length >= 3;

/**
 * One with no small letter, or too few for a board, is an abbreviation. So is one with "St.", which the rules read as English.
 * @param {string} name
 */
const marked = (name) => (/\p{Ll}/u.test(name) && hasThreeLetters(name) && !name.startsWith('St. ') ? name : `=${name}`);

/**
 * @param {string[]} names CLDR's, in one locale
 * @param {string} english
 */
function usualName([first, variant], english) {
  if (!first) return english;
  if (variant && WITH_CAPITAL.test(first)) return variant;
  // Vietnamese calls Italy Ý.
  return hasThreeLetters(bare(first)) ? bare(first) : `${english} (${bare(first)})`;
}

/**
 * A name with a soft hyphen in each long word, at the first syllable to begin in its second half.
 * @param {string} name
 */
function hyphenated(name) {
  return name.replace(LONG_WORD, (word) => {
    const middle = Math.floor(word.length / 2);
    const at = middle + Math.max(0, folded(word.slice(middle)).search(/[^aeiouy][aeiouy]/));
    return `${word.slice(0, at)}\u00ad${word.slice(at)}`;
  });
}

/**
 * Leaves out the entries that the game would read as an earlier one.
 * @param {string[]} entries
 * @param {string[]} small
 */
function withoutRepeats(entries, small) {
  /** @param {string} entry */
  const spelling = (entry) => (entry.startsWith('~') ? entry : wordsOf(entry).join(''));
  /** @param {string} entry */
  const wording = (entry) => wordsOf(entry).filter((word) => !small.includes(word)).sort().join();
  return entries.filter((entry, at) => {
    const key = entry.startsWith('!') ? wording : spelling;
    return !entries.slice(0, at).some((earlier) => key(earlier) === key(entry));
  });
}

/**
 * @typedef {object} Sources
 * @property {string} code
 * @property {string} english
 * @property {boolean} isOnCards
 * @property {string[]} own its entries in more/ for this locale
 * @property {string[]} ours those for any of the language's locales
 * @property {string[]} official
 */

/**
 * Every locale of a language accepts the same names, and has its own first.
 * @param {Sources} country
 * @param {Language} language
 * @param {string} locale
 */
export function namesOf({ code, english, isOnCards, own, ours, official }, { tag, small }, locale) {
  const usual = own.find((entry) => entry.startsWith('*'))?.slice(1) ?? usualName(cldrNames(locale, code), english);
  const broken = own.find((entry) => entry.includes('~'))?.replaceAll('~', '\u00ad') ?? hyphenated(usual);
  const inFull = [locale, tag, ...regionalLocales(tag)].flatMap((one) => cldrNames(one, code));
  const theirs = inFull.map(bare).map(marked);
  const names = [
    usual,
    ...theirs.filter((name) => name.startsWith('=')),
    ...ours.filter((entry) => !/^[@!]|~/.test(entry)).map((entry) => entry.replace(/^\*/, '')),
    ...theirs,
    ...ours.filter((entry) => entry.startsWith('!')),
    ...[...inFull, ...official].map((name) => `!${name}`),
    ...(isOnCards && broken !== usual ? [`~${broken}`] : []),
  ];
  return withoutRepeats(names, small);
}
