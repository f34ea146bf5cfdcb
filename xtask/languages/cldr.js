// What the Unicode CLDR says of a language and its locales.

import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);
/** @param {string} name */
const supplemental = (name) => require(`cldr-core/supplemental/${name}.json`).supplemental;

const WEEK = ['mon', 'tue', 'wed', 'thu', 'fri', 'sat', 'sun'];
const PLURALS = ['zero', 'one', 'two', 'few', 'many', 'other'];
/** @type {string[]} */
const KNOWN = require('cldr-core/availableLocales.json').availableLocales.full;

/**
 * One of CLDR's files for a locale, or else for its language.
 * @param {string} folder
 * @param {string} locale
 * @param {string} file
 */
function main(folder, locale, file) {
  const name = [locale, locale.split('-')[0]].find((one) => KNOWN.includes(one));
  if (!name) throw new Error(`locales/languages.txt: CLDR has no locale "${locale}".`);
  return require(`${folder}/main/${name}/${file}.json`).main[name];
}

/**
 * @param {string} locale
 * @returns {Record<string, string>} countries and regions by code, with others as `CZ-alt-variant`
 */
export function territories(locale) {
  const { subdivisions = {} } = main('cldr-localenames-full', locale, 'localeDisplayNames').localeDisplayNames;
  const british = Object.entries(subdivisions).map(([id, name]) => [id.replace(/^gb/, '').toUpperCase(), name]);
  return { ...Object.fromEntries(british), ...main('cldr-localenames-full', locale, 'territories').localeDisplayNames.territories };
}

/**
 * @param {string} locale
 * @returns {Map<string, string>} the cities that time zones are named after, by their English names
 */
export function cities(locale) {
  /** @type {(zones: Record<string, any>) => [string, string][]} */
  const within = (zones) =>
    Object.entries(zones).flatMap(([id, zone]) => {
      if (zone.exemplarCity) return [[id.replaceAll('_', ' '), zone.exemplarCity]];
      return typeof zone === 'object' ? within(zone) : [];
    });
  return new Map(within(main('cldr-dates-full', locale, 'timeZoneNames').dates.timeZoneNames.zone));
}

/**
 * @param {string} tag
 * @returns {string[]} its locales by region, such as `es-MX` and `es-419`, but none in another script
 */
export function regionalLocales(tag) {
  return KNOWN.filter((locale) => new RegExp(`^${tag}-([A-Z]{2}|\\d{3})$`).test(locale));
}

/**
 * @param {string} locale
 * @returns {string[]} itself, and those that follow it, as Angola's Portuguese does Portugal's
 */
export function withFollowers(locale) {
  const parents = supplemental('parentLocales').parentLocales.parentLocale;
  return [locale, ...Object.keys(parents).filter((child) => parents[child] === locale)];
}

/** @param {string} tag */
export function pluralCategories(tag) {
  const rules = supplemental('plurals')['plurals-type-cardinal'][tag];
  return PLURALS.filter((category) => `pluralRule-count-${category}` in rules);
}

/**
 * @param {string} locale
 * @returns {number} from 0 for Monday
 */
export function firstWeekday(locale) {
  const { firstDay } = supplemental('weekData').weekData;
  const region = new Intl.Locale(locale).maximize().region ?? '001';
  return WEEK.indexOf(firstDay[region] ?? firstDay['001']);
}
