// The languages of locales/languages.txt, and the text files that the generators read.

import { existsSync, readFileSync } from 'node:fs';
import { URL } from 'node:url';

export const ROOT = new URL('../../', import.meta.url);

/**
 * A file's lines, without comments. A file that is not there has none.
 * @param {string} path from the top of the checkout
 * @returns {string[]}
 */
export function lines(path) {
  const file = new URL(path, ROOT);
  const text = existsSync(file) ? readFileSync(file, 'utf8').normalize('NFC') : '';
  return text.split(/\r?\n/).filter((line) => line && !line.startsWith('#'));
}

/**
 * A text without its case and accents.
 * @param {string} text
 */
export function folded(text) {
  return text.toLowerCase().normalize('NFD').replace(/\p{M}/gu, '').replaceAll('ß', 'ss');
}

/** @typedef {{ tag: string, locales: string[], small: string[] }} Language */

/** @type {Language[]} */
export const LANGUAGES = lines('locales/languages.txt').map((line) => {
  const [tag, name, locales, small = ''] = line.split('|');
  if (!/^[a-z]{2,3}$/.test(tag) || !name || !locales) {
    throw new Error(`locales/languages.txt: "${line}" is not like "it|Italiano|it|il lo la l i gli le di del e".`);
  }
  return { tag, locales: locales.split(' '), small: folded(small).split(' ').filter(Boolean) };
});
