// The CSS and JavaScript that are shipped stay within the browsers of .browserslistrc.

import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { lackingInScript, lackingInStyles, OLDEST } from './support/compat.js';
import { DIST, readSite } from './support/server.js';

/** What one of them lacks, by the reason that it plays all the same. A property includes its values. */
const SPARED = Object.values({
  'the build adds a fallback': ['color-mix()', 'dvh', 'svh', 'lvh'],
  'the build adds a prefix': ['print-color-adjust'],
  'it is a nicety, or means nothing in the browser that lacks it': [
    '-webkit-tap-highlight-color', 'cursor', 'forced-color-adjust', 'resize', 'scrollbar-width', 'text-wrap',
  ],
  'it is asked for before it is used': ['Symbol.dispose', '.detached', '.run', '.share'],
  'it belongs to touch events, which a browser that lacks it never sends': ['.changedTouches', '.identifier', '.touches'],
  'its absence is caught': ['.vibrate'],
  'it belongs to streams that Leptos exports and the app never makes': ['.byobRequest', '.respond'],
  'it is an old thing that shares its name with a new one': ['.capture', '.memory'],
}).flat();

const ADVICE = 'Do without these, or see that the app does where they are missing, and add them to SPARED';

const unspared = (names) => [...new Set(names)].filter((name) => !SPARED.includes(name) && !SPARED.includes(name.split(': ')[0]));

/** The text of each element that `pattern` matches, in both pages. */
function inlined(pattern) {
  const files = readSite(DIST);
  const pages = `${files.get('index.html')}${files.get('facedown.html')}`;
  const texts = [...new Set([...pages.matchAll(pattern)].map(([, text]) => text))];
  expect(texts).not.toEqual([]);
  return texts;
}

test('the styles need nothing newer', () => {
  expect(unspared(inlined(/<style>(.*?)<\/style>/gs).flatMap(lackingInStyles)), ADVICE).toEqual([]);
});

test('the scripts, with all that the wasm calls through them, need nothing newer', () => {
  const scripts = inlined(/<script(?: type="module")?>(.*?)<\/script>/gs);
  scripts.push(String(readSite(DIST).get('service-worker.js')));
  expect(unspared(scripts.flatMap(lackingInScript)), ADVICE).toEqual([]);
});

test('the check knows what is too new', () => {
  const styles = `@starting-style { a:popover-open { field-sizing: inherit; top: 1lh; color: light-dark(red, tan) } }
    a:has(b) { grid-template-rows: subgrid; width: 1cqw; rotate: 1deg }`;
  expect(lackingInStyles(styles)).toEqual([
    '@starting-style', ':popover-open', 'field-sizing', 'lh', 'light-dark()', 'grid-template-rows: subgrid',
  ]);
  const script = 'a.toSorted(); a.showPopover(); Object.groupBy(); new Highlight(); requestIdleCallback(); a.at(1)';
  expect(lackingInScript(script).sort()).toEqual(['.showPopover', '.toSorted', 'Highlight', 'Object.groupBy', 'requestIdleCallback']);
  expect(() => lackingInScript('/a/v')).toThrow(SyntaxError);
});

test('the README and the page name the same browsers', () => {
  const readme = readFileSync(new URL('../../README.md', import.meta.url), 'utf8');
  for (const text of [readme, String(readSite(DIST).get('index.html'))]) {
    for (const name of ['Safari', 'Chrome', 'Firefox']) expect(text.includes(`${name} ${OLDEST[name.toLowerCase()]}`), name).toBe(true);
  }
});
