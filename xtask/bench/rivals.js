// The other sites that the command was given, to be measured in turn with this one.

import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { readSite, serve } from '../../tests/e2e/support/server.js';

/** @typedef {{ name: string, url: string, selector: string, isFacedown: boolean }} Site it takes input once `selector` matches */

/** Unlike `#board`, the first screen has this too. */
const DAILY_SCREEN = '#points';
const TILE_OF_2048 = '.tile';

/** @type {(url: string) => Site} */
export const ourSite = (url) => ({ name: 'Facedown', url, selector: DAILY_SCREEN, isFacedown: true });

/**
 * @param {string} argument `folder` or `folder=selector`
 * @returns {Promise<Site>}
 */
export async function serveRival(argument) {
  const [folder, ...selector] = argument.split('=');
  if (!existsSync(join(folder, 'index.html'))) throw new Error(`${folder} has no index.html`);
  const files = readSite(folder);
  const isFacedown = String(files.get('index.html')).includes('<title>Facedown');
  const { url } = await serve(files, '/');
  const usual = isFacedown ? DAILY_SCREEN : TILE_OF_2048;
  return { name: basename(folder), url, selector: selector.join('=') || usual, isFacedown };
}
