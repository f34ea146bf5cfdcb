// The countries that can be typed, and their regions in CLDR.

import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { URL } from 'node:url';

const require = createRequire(import.meta.url);
const { territoryContainment } = require('cldr-core/supplemental/territoryContainment.json')
  .supplemental;

/** @type {Record<string, string>} */
export const ENGLISH = require('cldr-localenames-full/main/en/territories.json').main.en
  .localeDisplayNames.territories;

const table = readFileSync(new URL('../../src/rules/country/table.txt', import.meta.url), 'utf8');

/** Every country's code, in the order of the codes. */
export const CODES = [...table.matchAll(/^[A-Z]{2,3}/gm)].map(([code]) => code).sort();

/** The M49 codes of Africa, Asia, Europe, North America, South America and Oceania. */
const CONTINENTS = ['002', '142', '150', '003', '005', '009'];

/**
 * The code under which ISO 3166-1 knows a country: `GB` for the parts of the United Kingdom.
 * @param {string} code
 * @returns {string}
 */
export function isoCode(code) {
  return code.length === 3 ? 'GB' : code;
}

/**
 * The M49 codes of a country's continent and region. M49 gives Antarctica neither.
 * @param {string} code
 * @returns {[string, string]}
 */
export function continentAndRegion(code) {
  if (code === 'AQ') return ['-', '-'];
  for (const continent of CONTINENTS) {
    for (const region of [continent, ...territoryContainment[continent]._contains]) {
      if (territoryContainment[region]?._contains.includes(isoCode(code))) {
        return [continent, region];
      }
    }
  }
  throw new Error(`CLDR puts ${code} in no region.`);
}
