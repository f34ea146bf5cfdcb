// Writes locales/names/<tag>.txt for each language but English, from CLDR, more/ and official/.
// In this folder: npm run generate. docs/languages.md describes the files.

import { writeFileSync } from 'node:fs';
import { URL } from 'node:url';
import { cities, firstWeekday, pluralCategories, territories, withFollowers } from './cldr.js';
import { bare, capitalised, namesOf, wordsOf } from './country.js';
import { LANGUAGES, lines, ROOT } from './list.js';

/** @import { Language } from './list.js' */
/** @typedef {{ code: string, capital: string, names: string[] }} Country */

/** A word is common if the names of this many countries have it. */
const COMMON_FROM = 5;

/**
 * @param {string} table
 * @returns {Map<string, string>} the English in one of the rules' tables, by code
 */
const inEnglish = (table) =>
  new Map(lines(`src/rules/${table}.txt`).map((line) => line.split(/(?<=^\w+)[ *]|\|/)).map(([code, name]) => [code, name]));
const [COUNTRIES, REGIONS, CAPITALS] = ['country/table', 'world/regions', 'world/capitals'].map(inEnglish);
/** The members of the United Nations. */
const ON_CARDS = lines('src/rules/country/table.txt').map((line) => line.match(/^\w+(?=\*)/)?.[0]);

/**
 * @param {string} path a file whose lines are a code and entries, with | between them
 * @returns {(code: string) => string[]}
 */
function entriesIn(path) {
  const rows = lines(`xtask/languages/${path}.txt`).map((line) => line.split('|'));
  const unknown = rows.find(([code]) => !COUNTRIES.has(code));
  if (unknown) throw new Error(`${path}.txt: no country has the code "${unknown[0]}".`);
  return (code) => rows.flatMap(([own, ...entries]) => (own === code ? entries : []));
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
 * Czech has one name for both halves of Saint Martin, so the second keeps its English one.
 * @param {Country} country
 * @param {number} at
 * @param {Country[]} all
 * @returns {Country}
 */
function withOwnUsualName(country, at, all) {
  const [usual, ...rest] = country.names;
  const isTaken = all.slice(0, at).some(({ names }) => names[0] === usual);
  return isTaken ? { ...country, names: [COUNTRIES.get(country.code) ?? usual, ...rest] } : country;
}

/**
 * @param {string} code
 * @param {string[]} own its entries in more/
 * @param {Map<string, string>} zoneCities
 * @returns {string} nothing where it is as in English
 */
function capitalOf(code, own, zoneCities) {
  const city = CAPITALS.get(code);
  const given = own.find((entry) => entry.startsWith('@'))?.slice(1);
  const capital = city && (given ?? zoneCities.get(city.normalize('NFD').replace(/\p{M}/gu, '')));
  return capital && capital !== city ? bare(capital) : '';
}

/**
 * @param {Language} language
 * @param {string} locale
 * @returns {Country[]} in its alphabetical order
 */
function countries(language, locale) {
  const { tag, locales } = language;
  /** @param {string[]} names */
  const more = (names) => [...new Set(names)].map((name) => entriesIn(`more/${name}`));
  const [ownFiles, allFiles] = [more([locale, tag]), more([locale, tag, ...locales])];
  const [official, zoneCities] = [entriesIn(`official/${tag}`), cities(locale)];
  const drafts = [...COUNTRIES].map(([code, english]) => {
    const [own, ours] = [ownFiles, allFiles].map((files) => files.flatMap((entries) => entries(code)));
    const sources = { code, english, isOnCards: ON_CARDS.includes(code), own, ours, official: official(code) };
    return { code, capital: capitalOf(code, own, zoneCities), names: namesOf(sources, language, locale) };
  });
  const all = drafts.map(withOwnUsualName);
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
