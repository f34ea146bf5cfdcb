// The styles use logical properties, so that a right-to-left language is not ruled out.

import { fileURLToPath } from 'node:url';
import { expect, test } from '@playwright/test';
import { generate, parse, walk } from 'css-tree';
import { readSite } from './support/server.js';

const SIDE = /(^|-)(left|right|top|bottom)(-|$)|^(m(in|ax)-)?(width|height)$/;
const TAKES_A_SIDE = /^(text-align|float|clear)$/;
const FOUR_SIDES = /^(margin|padding|inset|border-(width|style|color)|scroll-(margin|padding))$/;

/** The declarations that name a physical side, or treat left and right differently. */
function physical(css) {
  const found = [];
  walk(parse(css), ({ type, property, value }) => {
    if (type !== 'Declaration' || property.startsWith('--')) return;
    const parts = value.children?.toArray().map((part) => generate(part)) ?? [];
    const corners = parts.includes('/') ? parts.slice(0, parts.indexOf('/')) : parts;
    const isLopsided =
      (FOUR_SIDES.test(property) && parts.length === 4 && parts[1] !== parts[3]) ||
      (property === 'border-radius' && corners.length > 1 && (corners[0] !== corners[1] || corners[2] !== corners[3]));
    // A notch stays where it is in any language.
    if (isLopsided && parts[1].includes('safe-area')) return;
    if (isLopsided || SIDE.test(property) || (TAKES_A_SIDE.test(property) && SIDE.test(parts[0]))) found.push(property);
  });
  return found;
}

test('no style names a physical side', () => {
  const files = [...readSite(fileURLToPath(new URL('../../style', import.meta.url)))];
  expect(files.length).toBeGreaterThan(0);
  expect(files.flatMap(([name, css]) => physical(String(css)).map((property) => `${name}: ${property}`))).toEqual([]);
});

test('the check knows a physical side', () => {
  const css = 'a { margin-left: 0; top: 0; min-width: 0; text-align: right; padding: 0 1px 0 2px; line-height: 1; margin: 0 1px 2px }';
  expect(physical(css)).toEqual(['margin-left', 'top', 'min-width', 'text-align', 'padding']);
});
