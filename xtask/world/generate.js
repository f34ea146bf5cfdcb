// Writes all that the game knows of the world, from openly licensed packages, with their notices.
// In this folder: npm ci && npm run generate

import { readFileSync, writeFileSync } from 'node:fs';
import { URL } from 'node:url';
import { capital } from './capitals.js';
import { CODES, ENGLISH, continentAndRegion } from './countries.js';
import { flag } from './flags.js';
import { land } from './land.js';
import { pin } from './pins.js';

/** What is taken from each package that is shipped. The others are only checked against. */
const CREDITS = {
  'flag-icons': 'The flags',
  'world-atlas': 'The map and its pins, made with Natural Earth (public domain)',
  'countries-list': 'The capitals',
};

/**
 * A line for each row that lacks nothing, with spaces between its fields.
 * @param {(string | number | undefined)[][]} rows
 * @returns {string}
 */
function table(rows) {
  const whole = rows.filter((row) => !row.includes(undefined));
  return whole.map((row) => `${row.join(' ')}\n`).join('');
}

/**
 * @param {[string, string]} credit a package, and what is taken from it
 * @returns {string}
 */
function notice([name, what]) {
  const licence = readFileSync(new URL(`node_modules/${name}/LICENSE`, import.meta.url), 'utf8');
  return `${what}: ${name}\n\n${licence.trim()}\n`;
}

const areas = [...new Set(CODES.flatMap(continentAndRegion))].sort();
const hundredths = (code) => pin(code).map((degrees) => Math.round(degrees * 100));

// Everything is checked before anything is written.
const files = {
  'src/rules/world/places.txt': table(
    CODES.map((code) => [code, ...continentAndRegion(code), ...hundredths(code)]),
  ),
  'src/rules/world/capitals.txt': table(CODES.map((code) => [code, capital(code)])),
  'src/rules/world/regions.txt': table(areas.map((area) => [area, ENGLISH[area]])),
  'src/rules/world/LICENSES.txt': Object.entries(CREDITS).map(notice).join('\n\n'),
  'public/data/land.txt': `${land()}\n`,
  'public/data/flags.txt': table(
    await Promise.all(CODES.map(async (code) => [code, await flag(code)])),
  ),
};

for (const [path, text] of Object.entries(files)) {
  writeFileSync(new URL(`../../${path}`, import.meta.url), text);
}
