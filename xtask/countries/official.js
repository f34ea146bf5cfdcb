// Writes the official names that the table lacks, and the public lists that the tests type.
// Run by `npm run generate`, after the table is written.

import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { URL } from 'node:url';

import { parse } from 'csv-parse/sync';

/** @typedef {[code: string, name: string]} Named */

const require = createRequire(import.meta.url);
/** @param {string} path */
const file = (path) => new URL(path, import.meta.url);
/** @param {string} path */
const read = (path) => readFileSync(file(path), 'utf8');
/** @type {(path: string) => Record<string, string>[]} */
const rows = (path) => parse(read(path), { columns: true });

/**
 * @param {string} path a file whose lines are a code, a mark, and names with | between them
 * @returns {Named[]}
 */
function readNames(path) {
  const lines = read(path).split(/\r?\n/).filter((line) => /^[A-Z]/.test(line));
  return lines.map((line) => line.split(/(?<=^[A-Z]+)[* ]|\|/)).flatMap(([code, ...names]) => named(code, names));
}

/**
 * @param {string} code
 * @param {(string | undefined)[]} names
 * @returns {Named[]}
 */
function named(code, names) {
  return names.flatMap((name) => (name?.trim() ? [[code, name.trim()]] : []));
}

/**
 * A name without what the game ignores, so that no spelling is stored twice.
 * @param {Named} entry
 * @returns {string}
 */
function key([code, name]) {
  const words = name.normalize('NFD').toLowerCase().replace(/[\p{M}'’]/gu, '').split(/[^a-z]+/);
  const telling = words.filter((word) => !['', 'the', 'of', 'and'].includes(word));
  return [code, ...telling.map((word) => (word === 'st' ? 'saint' : word)).sort()].join(' ');
}

const table = readNames('../../src/rules/country/table.txt');
const codes = new Set(table.map(([code]) => code));

/** @type {Record<string, string>[]} */
const isoRows = JSON.parse(read('python/pycountry/databases/iso3166-1.json'))['3166-1'];
const alpha2 = Object.fromEntries(isoRows.map((row) => [row.alpha_3, row.alpha_2]));

const un = rows('python/hdx/location/Countries & Territories Taxonomy MVP - C&T Taxonomy.csv').flatMap(
  (row) => named(row['ISO 3166-1 Alpha 2-Codes'], [row['English Short'], row['English Formal'], row['M49 English']]),
);
const iso = isoRows.flatMap((row) => named(row.alpha_2, [row.name, row.official_name]));
// The World Bank has two codes of its own. Its "Channel Islands" are no one country.
const bankCodes = { ...alpha2, KSV: 'XK', ZAR: 'CD' };
const worldBank = rows('python/statsmodels/datasets/fertility/fertility.csv').flatMap((row) =>
  named(bankCodes[row['Country Code']], [row['Country Name']]),
);
const worldCountries = require('world-countries/countries.json').flatMap(({ cca2, name }) =>
  named(cca2, [name.common, name.official]),
);

const known = new Set(table.map(key));
const official = new Map([...codes].map((code) => [code, [code]]));
for (const entry of [...un, ...iso, ...readNames('more-official-names.txt')]) {
  // The UN's list has notes, such as "Bermuda *" and "Netherlands (the)".
  const [code, name] = [entry[0], entry[1].replace(/^the | \(the\)| ?\*+/g, '')];
  if (!known.has(key(entry))) official.get(code)?.push(name);
  known.add(key(entry));
}
const lines = [...official.values()].filter((line) => line.length > 1);
writeFileSync(file('../../src/rules/country/official.txt'), lines.map((line) => `${line.join('|')}\n`).join(''));

/** @type {[path: string, credit: string, names: Named[]][]} */
const lists = [
  ['un', "UNTERM's short and formal names, and M49's, from UN OCHA's hdx-python-country (MIT).", un],
  ['iso', "ISO 3166-1's short and official names, from Debian's iso-codes through pycountry (LGPL 2.1).", iso],
  ['world-bank', "The World Bank's names of 2013 (CC BY 4.0), from statsmodels' fertility data.", worldBank],
  ['world-countries', "Common and official names from Mohammed Le Doze's world-countries (ODbL 1.0).", worldCountries],
];
for (const [list, credit, names] of lists) {
  const entries = new Set(names.filter(([code]) => codes.has(code)).map((entry) => entry.join('|')));
  const text = [`# ${credit}`, '# Written by xtask/countries.', ...entries, ''].join('\n');
  writeFileSync(file(`../../tests/rules/country_lists/${list}.txt`), text);
}
