// Writes xtask/languages/official/<tag>.txt: ISO's and the UN's names of countries in each language that they have.
// Run by `npm run generate`.

import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { URL } from 'node:url';

import { parse } from 'csv-parse/sync';
import { mo } from 'gettext-parser';

import { LANGUAGES, lines, ROOT } from '../languages/list.js';

/** The UN's languages, as its list heads their columns. */
const UN_COLUMNS = new Map([
  ['es', ['Spanish Short', 'M49 Spanish']],
  ['fr', ['French Short', 'M49 French']],
]);

/** @param {string} path */
const python = (path) => new URL(`python/${path}`, import.meta.url);

/** @type {Record<string, string>[]} */
const iso = JSON.parse(readFileSync(python('pycountry/databases/iso3166-1.json'), 'utf8'))['3166-1'];
/** @type {Record<string, string>[]} */
const un = parse(readFileSync(python('hdx/location/Countries & Territories Taxonomy MVP - C&T Taxonomy.csv')), { columns: true });
const codes = lines('src/rules/country/table.txt').map((line) => line.split(/[* ]/)[0]);

/**
 * @param {string} locale
 * @returns {(english: string) => string | undefined}
 */
function isoTranslator(locale) {
  const file = python(`pycountry/locales/${locale.replace('-', '_')}/LC_MESSAGES/iso3166-1.mo`);
  const messages = existsSync(file) ? mo.parse(readFileSync(file)).translations[''] : {};
  return (english) => messages[english]?.msgstr[0];
}

mkdirSync(new URL('xtask/languages/official/', ROOT), { recursive: true });
for (const { tag, locales } of LANGUAGES.filter((language) => language.tag !== 'en')) {
  const translators = [...locales, tag].map(isoTranslator);
  const rows = codes.map((code) => {
    const english = iso.filter((row) => row.alpha_2 === code).flatMap((row) => [row.name, row.official_name ?? row.name]);
    const theirs = un.find((row) => row['ISO 3166-1 Alpha 2-Codes'] === code);
    const names = [
      ...translators.flatMap((translate) => english.map(translate)),
      ...(UN_COLUMNS.get(tag) ?? []).map((column) => theirs?.[column]),
    ];
    // The UN's list has notes, such as "Bermudas *" and "Congo (el)".
    const tidy = names.map((name) => name?.replace(/ \((el|l['’]|l[aeo]s?)\)| ?\*+/g, '').trim());
    return [code, ...new Set(tidy.filter(Boolean))];
  });
  const credit = "# From Debian's iso-codes (LGPL 2.1) and UN OCHA's hdx-python-country (MIT). Written by xtask/countries.";
  const text = [credit, ...rows.filter((row) => row.length > 1).map((row) => row.join('|')), ''].join('\n');
  writeFileSync(new URL(`xtask/languages/official/${tag}.txt`, ROOT), text);
}
