// Flags come from flag-icons. A drawing with a rich emblem weighs up to 50 kB, so it becomes a
// small picture instead.

import { Buffer } from 'node:buffer';
import { readFileSync } from 'node:fs';
import { URL } from 'node:url';
import { gzipSync } from 'node:zlib';
import sharp from 'sharp';
import { optimize } from 'svgo';

/** A picture is about this heavy, and a drawing is sharper. */
const MOST_BYTES_OF_A_DRAWING = 2200;
const PICTURE = { width: 288, quality: 35 };

/** Northern Ireland has no flag of its own. */
const FILES = { ENG: 'gb-eng', NIR: 'gb', SCT: 'gb-sct', WLS: 'gb-wls' };

/**
 * A country's flag, as a `data:` URL in which nothing names the country.
 * @param {string} code
 * @returns {Promise<string>}
 */
export async function flag(code) {
  const file = `node_modules/flag-icons/flags/4x3/${FILES[code] ?? code.toLowerCase()}.svg`;
  const original = readFileSync(new URL(file, import.meta.url));
  // svgo drops or shortens the ids, which hold the country's code.
  const { data: drawing } = optimize(original.toString(), {
    multipass: true,
    plugins: [
      'preset-default',
      'removeXlink',
      { name: 'removeAttrs', params: { attrs: ['class', 'aria-label'] } },
    ],
  });
  if (gzipSync(drawing).length <= MOST_BYTES_OF_A_DRAWING) {
    return `data:image/svg+xml,${drawing.replace(/[%#\n]/g, encodeURIComponent)}`;
  }
  const picture = await sharp(original)
    .resize(PICTURE.width)
    .flatten({ background: 'white' })
    .avif({ quality: PICTURE.quality, effort: 6 })
    .toBuffer();
  return `data:image/avif;base64,${picture.toString('base64')}`;
}

/**
 * The file that one of those URLs holds.
 * @param {string} url
 * @returns {Buffer}
 */
export function contents(url) {
  const data = url.slice(url.indexOf(',') + 1);
  const isPicture = url.startsWith('data:image/avif');
  return isPicture ? Buffer.from(data, 'base64') : Buffer.from(decodeURIComponent(data));
}
