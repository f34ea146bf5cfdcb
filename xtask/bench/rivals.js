// The other games that the command was given, to be measured in turn with this one.

import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { readSite, serve } from '../../tests/e2e/support/server.js';

/** @typedef {{ name: string, url: string, selector: string }} Rival it takes input once `selector` matches */

const TILE_OF_2048 = '.tile';

/**
 * @param {string} argument `folder` or `folder=selector`
 * @returns {Promise<Rival>}
 */
export async function serveRival(argument) {
  const [folder, ...selector] = argument.split('=');
  if (!existsSync(join(folder, 'index.html'))) throw new Error(`${folder} has no index.html`);
  const { url } = await serve(readSite(folder), '/');
  return { name: basename(folder), url, selector: selector.join('=') || TILE_OF_2048 };
}
