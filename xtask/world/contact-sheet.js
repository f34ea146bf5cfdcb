// Draws the flags as they are shipped, in Chromium with the game's own CSS, on light and on dark:
// `npm run sheet -- sheet.png [WIDTH] [CODES]`. Playwright comes from `npm ci` at the root.

import { readFileSync } from 'node:fs';
import { argv } from 'node:process';
import { URL } from 'node:url';
import { chromium } from '@playwright/test';
import { launchOptions } from '../../tests/e2e/support/chrome.js';

/**
 * @param {string} path from the root of the project
 * @returns {string}
 */
function read(path) {
  return readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');
}

const [output = 'sheet.png', width = '64', ...codes] = argv.slice(2);
const shipped = read('public/data/flags.txt').matchAll(/^(\w+) (.*)$/gm);
const flags = new Map([...shipped].map(([, code, url]) => [code, url]));

const figures = (codes.length ? codes : [...flags.keys()]).map((code) => {
  const url = flags.get(code);
  if (!url) throw new Error(`No flag has the code ${code}.`);
  return `<div>${code}<img class="flag" src="${url.replaceAll('"', '&quot;')}"></div>`;
});

/**
 * Every flag on one ground.
 * @param {string} scheme
 * @param {string} ground one of the colours in `tokens.css`
 * @returns {string}
 */
function section(scheme, ground) {
  const style = `color-scheme: ${scheme}; background: var(--${ground})`;
  return `<section style="${style}">${figures.join('')}</section>`;
}

const browser = await chromium.launch(launchOptions);
const page = await browser.newPage({ viewport: { width: 1400, height: 1 }, deviceScaleFactor: 2 });
await page.setContent(`<!doctype html>
  <style>
    ${['tokens', 'base', 'world/flag'].map((name) => read(`style/${name}.css`)).join('')}
    section {
      display: grid;
      grid-template-columns: repeat(auto-fill, ${width}px);
      gap: 2px 8px;
      padding: 8px;
      color: var(--ink);
      font: 10px/12px sans-serif;
    }
  </style>
  ${section('light', 'surface')}${section('dark', 'paper')}`);
await page.screenshot({ path: output, fullPage: true });
await browser.close();
