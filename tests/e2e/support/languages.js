// The languages as tests need them, and a pseudo-language that is served in place of German.

import { createHash } from 'node:crypto';
import { catalogue, read } from './catalogue.js';
import { DIST, readSite } from './server.js';

/** One message without arguments, as the app says it. */
export function said(tag, key) {
  const { english, own } = catalogue(tag).get(key);
  return tag === 'en' ? english[0] : own[0];
}

/** Each English name of a country, a capital or a region, with the one in the first locale of `names`. */
function places(names) {
  const rows = new Map(names.split('\nlocale|')[1].split('\n').map((line) => line.split('|')).map(([code, ...row]) => [code, row]));
  const table = (file, column) =>
    [...read(`src/rules/${file}.txt`).matchAll(/^(\w+)[ *]([^|\n]*)/gm)].map(([, code, name]) => [name, rows.get(code)[column] || name]);
  return [...table('country/table', 1), ...table('world/capitals', 0), ...table('world/regions', 0)];
}

/** A shipped language: its messages, its places, and the site that has it. */
export function shipped(tag) {
  return { tag, messages: [...catalogue(tag).values()], places: places(read(`locales/names/${tag}.txt`)), files: readSite(DIST) };
}

const [PLAIN, ACCENTED] = ['aceghinorstuyACEINOSU', 'áçéĝĥíñóŕšţúýÁÇÉÍÑÓŠÚ'];
const accented = (text) => text.replace(/[a-z]/gi, (letter) => ACCENTED[PLAIN.indexOf(letter)] ?? letter);

/** Accents every word, and repeats letters until the text is 40% longer. */
export function stretched(message) {
  let owed = 0.5;
  const longer = message.replace(/\{\w+\}|./gsu, (sign) => {
    if (sign.length > 1) return sign;
    owed += 0.4;
    const repeats = /\p{L}/u.test(sign) ? Math.floor(owed) : 0;
    owed -= repeats;
    return accented(sign + sign.toLowerCase().repeat(repeats));
  });
  return longer.replace(/(?<![\p{L}{_\d])[a-z]+(?![\p{L}}_\d])/giu, '$&\u0323');
}

/** German's rules and accented names, with stretched English for its messages. */
export function pseudo() {
  const files = readSite(DIST);
  const path = [...files.keys()].find((name) => name.startsWith('data/de-'));
  const capitals = new Map([...read('src/rules/world/capitals.txt').matchAll(/^(\w+) (.*)/gm)].map(([, ...row]) => row));
  const names = read('locales/names/de.txt').replace(/^([A-Z\d]+)\|([^|\n]*)(.*)/gm, (_, code, second, rest) =>
    `${code}|${accented((second || (capitals.get(code) ?? '')) + rest)}`);
  const messages = [...catalogue('en').values()].map(({ english }) => ({ english, own: english.map(stretched) }));
  const file = Buffer.from(`${names}\n${messages.map(({ own }) => `${own.join('\t')}\f`).join('')}`);

  const hash = (contents) => createHash('sha256').update(contents).digest('base64');
  files.set('service-worker.js', Buffer.from(String(files.get('service-worker.js')).replace(hash(files.get(path)), hash(file))));
  files.set(path, file);
  return { tag: 'de', messages, places: places(names), files };
}
