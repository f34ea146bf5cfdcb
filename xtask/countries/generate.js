// Writes the country table from CLDR and other-names.txt, with CLDR's notice beside it.
// In this folder: npm ci && npm run generate

import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { URL } from 'node:url';

const require = createRequire(import.meta.url);
const destination = new URL('../../src/rules/country/', import.meta.url);

/** @type {Record<string, string>} */
const territories = require('cldr-localenames-full/main/en/territories.json').main.en
  .localeDisplayNames.territories;
const { codeMappings } = require('cldr-core/supplemental/codeMappings.json').supplemental;
const { territoryContainment } = require('cldr-core/supplemental/territoryContainment.json')
  .supplemental;

/** Where CLDR's short name is the one that people say. */
const SHORT_IS_USUAL = ['HK', 'MM', 'MO', 'PS', 'SH'];

/**
 * Whether ISO 3166-1 assigns a code, which leaves the numbers from 900 to its users; or Kosovo.
 * @param {string} code
 * @returns {boolean}
 */
function isCountry(code) {
  return Number(codeMappings[code]?._numeric) < 900 || code === 'XK';
}

/**
 * A country's names in CLDR, the usual one first. Abbreviations are left to other-names.txt.
 * @param {string} code
 * @returns {string[]}
 */
function cldrNames(code) {
  const keys = Object.keys(territories).filter((key) => key.split('-')[0] === code);
  if (SHORT_IS_USUAL.includes(code)) keys.unshift(`${code}-alt-short`);
  return [...new Set(keys)].map((key) => territories[key]).filter((name) => /[a-z]/.test(name));
}

/** @returns {Map<string, string[]>} the names in other-names.txt, by code */
function readOtherNames() {
  const text = readFileSync(new URL('other-names.txt', import.meta.url), 'utf8');
  const lines = text.split(/\r?\n/).filter((line) => line && !line.startsWith('#'));
  return new Map(lines.map((line) => line.split('|')).map(([code, ...names]) => [code, names]));
}

const otherNames = readOtherNames();
const codes = new Set([...Object.keys(territories).filter(isCountry), ...otherNames.keys()]);
const countries = [...codes].map((code) => {
  const ours = otherNames.get(code) ?? [];
  const [usual, ...others] = cldrNames(code);
  // Ours come second, so that a leading abbreviation follows the usual name.
  const names = usual ? [usual, ...ours, ...others] : ours;
  const mark = territoryContainment.UN._contains.includes(code) ? '*' : ' ';
  return { line: `${code}${mark}${names.join('|')}\n`, order: names[0].replace('St.', 'Saint') };
});
countries.sort((one, other) => one.order.localeCompare(other.order, 'en'));

writeFileSync(new URL('table.txt', destination), countries.map(({ line }) => line).join(''));
copyFileSync(require.resolve('cldr-core/LICENSE'), new URL('CLDR-LICENSE.txt', destination));
