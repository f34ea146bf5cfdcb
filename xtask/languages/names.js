// Writes locales/names/<tag>.txt for each language but English, from CLDR, more/ and official/.
// In this folder: npm run generate. docs/languages.md describes the files.

import { writeFileSync } from 'node:fs';
import { URL } from 'node:url';
import { cities, firstWeekday, pluralCategories, regionalLocales, territories, withFollowers } from './cldr.js';
import { folded, LANGUAGES, lines, ROOT } from './list.js';

/** @import { Language } from './list.js' */
/** @typedef {{ code: string, capital: string, names: string[] }} Country */

/** Where CLDR's short name is the one that people say. */
const SHORT_IS_USUAL = ['HK', 'MO', 'PS'];
/** "Congo - Kinshasa" would give its capital away on a card. */
const WITH_CAPITAL = /[-–] ?(Kin|Braz)/;
/** A word of this many letters may not fit on a card. */
const LONG_WORD = /\p{L}{14,}/gu;
/** A word is common if the names of this many countries have it. */
const COMMON_FROM = 5;

/**
 * @param {string} table
 * @returns {Map<string, string>} the English in one of the rules' tables, by code
 */
const english = (table) =>
  new Map(lines(`src/rules/${table}.txt`).map((line) => line.split(/(?<=^\w+)[ *]|\|/)).map(([code, name]) => [code, name]));
const [COUNTRIES, REGIONS, CAPITALS] = ['country/table', 'world/regions', 'world/capitals'].map(english);
/** The members of the United Nations. */
const ON_CARDS = lines('src/rules/country/table.txt').map((line) => line.match(/^\w+(?=\*)/)?.[0]);

/**
 * A name without what CLDR adds in brackets, and without soft hyphens.
 * @param {string} name
 */
const bare = (name) => name.replace(/ \(.*\)|\u00ad/g, '');
/** @param {string} name */
const capitalised = (name) => name[0].toUpperCase() + name.slice(1);
/** @param {string} name */
const wordsOf = (name) => folded(name).replace(/['’\u00ad]/g, '').match(/\p{L}+/gu) ?? [];

/**
 * @param {string} path a file whose lines are a code and entries, with | between them
 * @returns {(code: string) => string[]}
 */
function entriesIn(path) {
  const rows = lines(`xtask/languages/${path}.txt`).map((line) => line.replaceAll('~', '\u00ad').split('|'));
  const unknown = rows.find(([code]) => !COUNTRIES.has(code));
  if (unknown) throw new Error(`${path}.txt: no country has the code "${unknown[0]}".`);
  return (code) => rows.flatMap(([own, ...entries]) => (own === code ? entries : []));
}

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
  const spelling = (entry) => (entry.includes('\u00ad') ? entry : wordsOf(entry).join(''));
  /** @param {string} entry */
  const wording = (entry) => wordsOf(entry).filter((word) => !small.includes(word)).sort().join();
  return entries.filter((entry, at) => {
    const key = entry.startsWith('!') ? wording : spelling;
    return !entries.slice(0, at).some((earlier) => key(earlier) === key(entry));
  });
}

/**
 * A usual name means one country alone, though French calls both halves of an island Saint-Martin. So does an
 * official one, though one list gives Pakistan's to Afghanistan too.
 * @param {Country} country
 * @param {Country[]} all
 * @returns {Country}
 */
function withoutOthersNames(country, all) {
  const [usual, ...rest] = country.names;
  /** @type {(name: string, other: Country) => boolean} */
  const belongsTo = (name, { names }) => name === names[0] || (name.startsWith('!') && names.includes(name) && !name.includes(usual));
  const own = rest.filter((name) => !all.some((other) => other !== country && belongsTo(name, other)));
  return { ...country, names: [usual, ...own] };
}

/**
 * Every locale of a language accepts the same names, and has its own first.
 * @param {Language} language
 * @param {string} locale
 * @returns {Country[]}
 */
function countries({ tag, locales, small }, locale) {
  const more = [...new Set([locale, tag, ...locales])].map((name) => ({ name, of: entriesIn(`more/${name}`) }));
  const [official, zoneCities] = [entriesIn(`official/${tag}`), cities(locale)];
  const all = [...COUNTRIES].map(([code, englishName]) => {
    const own = more.flatMap(({ name, of }) => ([locale, tag].includes(name) ? of(code) : []));
    /** @param {string} mark */
    const ownWith = (mark) => own.find((entry) => entry.startsWith(mark))?.slice(1);
    const ours = more.flatMap(({ of }) => of(code)).map((entry) => entry.replace(/^\*/, ''));
    const inFull = [locale, tag, ...regionalLocales(tag)].flatMap((one) => cldrNames(one, code));
    const theirs = inFull.map(bare).map(marked);
    const usual = ownWith('*') ?? usualName(cldrNames(locale, code), englishName);
    const names = [
      usual,
      own.find((entry) => entry.includes('\u00ad')) ?? `=${ON_CARDS.includes(code) ? hyphenated(usual) : usual}`,
      ...theirs.filter((name) => name.startsWith('=')),
      ...ours.filter((entry) => !/^[@!]/.test(entry)),
      ...theirs,
      ...ours.filter((entry) => entry.startsWith('!')),
      ...[...inFull, ...official(code)].map((name) => `!${name}`),
    ];
    const city = CAPITALS.get(code);
    const capital = city && (ownWith('@') ?? zoneCities.get(city.normalize('NFD').replace(/\p{M}/gu, '')));
    return { code, capital: capital && capital !== city ? bare(capital) : '', names: withoutRepeats(names, small) };
  });
  // Czech has one name for both halves of Saint Martin, so the second keeps its English one.
  for (const [at, { code, names }] of all.entries()) {
    if (all.slice(0, at).some((earlier) => earlier.names[0] === names[0])) names[0] = COUNTRIES.get(code) ?? code;
  }
  return all.map((country) => withoutOthersNames(country, all)).sort((one, other) => one.names[0].localeCompare(other.names[0], locale));
}

/**
 * Such as "república", which makes no two names alike.
 * @param {Country[]} all
 */
function commonWords(all) {
  const words = all.flatMap(({ names }) => [...new Set(names.flatMap(wordsOf))]);
  const common = words.filter((word) => word.length > 3 && words.filter((other) => other === word).length >= COMMON_FROM);
  return [...new Set(common)].sort();
}

/**
 * @param {Language} language
 * @returns {(string | number)[][]}
 */
function rows(language) {
  const { tag, locales, small } = language;
  const lists = locales.map((locale) => countries(language, locale));
  return [
    ['plurals', ...pluralCategories(tag)],
    ['week', firstWeekday(locales[0])],
    ['small', ...small],
    ['common', ...commonWords(lists[0])],
    ...locales.flatMap((locale, at) => [
      ['locale', ...withFollowers(locale)],
      ...[...REGIONS].map(([code, name]) => [code, capitalised(territories(locale)[code] ?? name)]),
      ...lists[at].map(({ code, capital, names }) => [code, capital, ...names]),
    ]),
  ];
}

for (const language of LANGUAGES.filter(({ tag }) => tag !== 'en')) {
  const text = rows(language).map((row) => `${row.join('|')}\n`);
  writeFileSync(new URL(`locales/names/${language.tag}.txt`, ROOT), text.join(''));
}
