// The PO files of locales/, as scripts need them.

import { readFileSync } from 'node:fs';

/** @param {string} path from the project's root */
export const read = (path) => readFileSync(new URL(`../../../${path}`, import.meta.url), 'utf8').replaceAll('\r', '');

/**
 * A PO file's messages by key, each with its English forms and its own.
 * @param {string} tag
 */
export function catalogue(tag) {
  const entries = read(`locales/${tag}.po`).replaceAll('"\n"', '').split('\n\n');
  const messages = entries.map((entry) => {
    /** @type {(word: string) => string[]} */
    const all = (word) => [...entry.matchAll(new RegExp(`^${word}\\S* (".*")$`, 'gm'))].map(([, text]) => JSON.parse(text));
    return /** @type {const} */ ([all('msgctxt')[0], { english: all('msgid'), own: all('msgstr') }]);
  });
  return new Map(messages.filter(([key]) => key));
}
