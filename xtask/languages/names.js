// Writes locales/names/<tag>.txt for each language but English, from CLDR and more/<tag>.txt.
// In this folder: npm run generate. docs/languages.md describes both files.

import { writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { URL } from 'node:url';
import { LANGUAGES, lines, ROOT } from './list.js';

const require = createRequire(import.meta.url);
const supplemental = (name) => require(`cldr-core/supplemental/${name}.json`).supplemental;

const WEEK = ['mon', 'tue', 'wed', 'thu', 'fri', 'sat', 'sun'];
const PLURALS = ['zero', 'one', 'two', 'few', 'many', 'other'];
/** Where CLDR's short name is the one that people say. */
const SHORT_IS_USUAL = ['HK', 'MO', 'PS'];

/** @returns {Map<string, string>} the English in one of the rules' tables, by code */
const english = (table) =>
  new Map(lines(`src/rules/${table}.txt`).map((line) => line.match(/^(\w+)[ *]([^|]*)/).slice(1)));
const [COUNTRIES, REGIONS, CAPITALS] = ['country/table', 'world/regions', 'world/capitals'].map(english);

/**
 * One of CLDR's files for a locale, or else for its language.
 * @param {string} folder
 * @param {string} locale
 * @param {string} file
 */
function cldr(folder, locale, file) {
  const known = require('cldr-core/availableLocales.json').availableLocales.full;
  const name = [locale, locale.split('-')[0]].find((one) => known.includes(one));
  if (!name) throw new Error(`locales/languages.txt: CLDR has no locale "${locale}".`);
  return require(`${folder}/main/${name}/${file}.json`).main[name];
}

/** A name without what CLDR adds in brackets, and without soft hyphens. */
const bare = (name) => name.replace(/ \(.*\)|\u00ad/g, '');
const capitalised = (name) => name[0].toUpperCase() + name.slice(1);

/** @returns {[string, string][]} the cities that time zones are named after, by their English names */
function cities(zones) {
  return Object.entries(zones).flatMap(([id, zone]) => {
    if (zone.exemplarCity) return [[id.replaceAll('_', ' '), bare(zone.exemplarCity)]];
    return typeof zone === 'object' ? cities(zone) : [];
  });
}

/** A country's names in CLDR, the usual one first. Those with no small letter are abbreviations. */
function cldrNames(territories, code) {
  const keys = Object.keys(territories).filter((key) => key.split('-')[0] === code);
  const short = `${code}-alt-short`;
  const wanted = SHORT_IS_USUAL.includes(code) && keys.includes(short) ? [short] : keys;
  const names = wanted.map((key) => bare(territories[key]));
  return names.map((name) => (/\p{Ll}/u.test(name) ? name : `=${name}`));
}

/** Plural categories, the week's first day, and articles. */
function customs({ tag, locale, articles }) {
  const rules = supplemental('plurals')['plurals-type-cardinal'][tag];
  const { firstDay } = supplemental('weekData').weekData;
  const region = locale.match(/-([A-Z]{2})$/)?.[1] ?? supplemental('likelySubtags').likelySubtags[tag].slice(-2);
  return [
    ['plurals', ...PLURALS.filter((category) => `pluralRule-count-${category}` in rules)],
    ['week', WEEK.indexOf(firstDay[region] ?? firstDay['001'])],
    ['articles', ...articles],
  ];
}

function places({ tag, locale }) {
  const { territories } = cldr('cldr-localenames-full', locale, 'territories').localeDisplayNames;
  const zoneCities = new Map(cities(cldr('cldr-dates-full', locale, 'timeZoneNames').dates.timeZoneNames.zone));
  const more = lines(`xtask/languages/more/${tag}.txt`).map((line) => line.replaceAll('~', '\u00ad').split('|'));
  const unknown = more.find(([code]) => !COUNTRIES.has(code));
  if (unknown) throw new Error(`more/${tag}.txt: no country has the code "${unknown[0]}".`);

  const countries = [...COUNTRIES].map(([code, englishName]) => {
    const ours = more.flatMap(([own, ...entries]) => (own === code ? entries : []));
    const marked = (mark) => ours.find((entry) => entry.startsWith(mark))?.slice(1);
    const theirs = cldrNames(territories, code);
    // The rules read "St." as English, so CLDR's name with it only abbreviates ours.
    const others = theirs.map((name) => (name.startsWith('St. ') ? `=${name}` : name));
    const isShort = (name) => name.startsWith('=');
    const names = new Set([
      marked('*') ?? theirs[0] ?? englishName,
      ...ours.filter((entry) => entry.includes('\u00ad')),
      ...others.filter(isShort),
      ...ours.filter((entry) => !/^[*@]/.test(entry)),
      ...others,
    ]);
    const city = CAPITALS.get(code);
    const capital = city && (marked('@') ?? zoneCities.get(city.normalize('NFD').replace(/\p{M}/gu, '')));
    return [code, capital === city ? '' : (capital ?? ''), ...names];
  });
  // A usual name means one country alone, though French calls both halves of an island Saint-Martin.
  const usual = countries.map((row) => row[2]);
  for (const row of countries) row.push(...row.splice(3).filter((name) => !usual.includes(name)));
  countries.sort((one, other) => one[2].localeCompare(other[2], locale));
  return [...[...REGIONS].map(([code, name]) => [code, capitalised(territories[code] ?? name)]), ...countries];
}

for (const language of LANGUAGES.filter(({ tag }) => tag !== 'en')) {
  const rows = [...customs(language), ...places(language)].map((row) => `${row.join('|')}\n`);
  writeFileSync(new URL(`locales/names/${language.tag}.txt`, ROOT), rows.join(''));
}
