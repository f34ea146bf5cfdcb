// Flags come from flag-icons. A drawing with a rich emblem weighs up to 50 kB, so it becomes a
// small picture instead.

import { Buffer } from 'node:buffer';
import { gzipSync } from 'node:zlib';
import sharp from 'sharp';
import { optimize } from 'svgo';
import { unlettered } from './lettering.js';
import { hasMargins, wholeFlag } from './shapes.js';

/** A picture is lighter than this, but a drawing stays sharp on a projector. */
const MOST_BYTES_OF_A_DRAWING = 2800;
const PICTURE = { width: 288, quality: 35 };

/**
 * A country's flag, as a `data:` URL in which nothing names the country.
 * @param {string} code
 * @returns {Promise<string>}
 */
export async function flag(code) {
  const original = unlettered(code, wholeFlag(code));
  // svgo drops or shortens the ids, which hold the country's code.
  const { data: drawing } = optimize(original, {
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
  const scaled = sharp(Buffer.from(original), { density: 144 }).resize(PICTURE.width);
  // Only a flag with margins pays for an alpha channel.
  const picture = await (hasMargins(code) ? scaled : scaled.removeAlpha())
    .avif({ quality: PICTURE.quality, effort: 6 })
    .toBuffer();
  return `data:image/avif;base64,${picture.toString('base64')}`;
}
