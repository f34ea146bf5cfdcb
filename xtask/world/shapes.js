// flag-icons fits every flag to 4:3, by redrawing it or by cutting off its ends. Where that changes
// more than the length of a plain field, the flag keeps its own shape, centred on a clear canvas.

import { readFileSync } from 'node:fs';
import { URL } from 'node:url';

const CANVAS = { width: 640, height: 480 };

/** Northern Ireland has no flag of its own. */
const FILES = { ENG: 'gb-eng', NIR: 'gb', SCT: 'gb-sct', WLS: 'gb-wls' };

/**
 * @typedef {object} Shape
 * @property {[number, number, number, number]} box the `viewBox` of the whole flag, once unclipped
 * @property {string} [folder] of flag-icons, if not `4x3`
 * @property {string} [field] the colour of what was cut from the drawing itself
 * @property {[string, string]} [mend] a flaw in the drawing, and what replaces it
 */

/** @type {Record<string, Shape>} */
const SHAPES = {
  CH: { box: [0, 0, 512, 512], folder: '1x1' },
  VA: { box: [0, 0, 512, 512], folder: '1x1' },
  // A needless last step in its border leaves a notch in the corner.
  NP: { box: [-1, -10, 395, 491], mend: ['v499z', 'z'] },
  // At 4:3 their diagonals would miss the corners.
  BI: { box: [-80, 0, 800, 480] },
  CG: { box: [-40, 0, 720, 480] },
  SB: { box: [0, 0, 960, 480] },
  TZ: { box: [-40, 0, 720, 480] },
  // These would lose the band at the fly, some of the 22 inscriptions, and part of the waves.
  BA: { box: [-121.5, 0, 960, 480], field: '#009' },
  IR: { box: [-100, 0, 840, 480] },
  KI: { box: [-72, 0, 780, 480] },
};

/**
 * Whether a country's flag leaves part of the canvas clear.
 * @param {string} code
 * @returns {boolean}
 */
export function hasMargins(code) {
  return code in SHAPES;
}

/**
 * A country's whole flag, as an SVG of 640 by 480.
 * @param {string} code
 * @returns {string}
 */
export function wholeFlag(code) {
  const { box, folder = '4x3', field, mend } = SHAPES[code] ?? {};
  const file = `node_modules/flag-icons/flags/${folder}/${FILES[code] ?? code.toLowerCase()}.svg`;
  const drawing = readFileSync(new URL(file, import.meta.url), 'utf8');
  if (!box) return drawing;

  const [left, top, across, down] = box;
  const scale = Math.min(CANVAS.width / across, CANVAS.height / down);
  const [width, height] = [across * scale, down * scale];
  const [x, y] = [(CANVAS.width - width) / 2, (CANVAS.height - height) / 2];
  const ground = field ? `<path fill="${field}" d="M${left} ${top}h${across}v${down}H${left}z"/>` : '';
  if (mend && !drawing.includes(mend[0])) throw new Error(`${code}: its drawing has changed. Look at it again.`);
  const mended = mend ? drawing.replace(...mend) : drawing;
  const unclipped = mended.replace(/<svg[^>]*>/, '').replace(/ clip-path="[^"]*"/, '');
  return `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"
    viewBox="0 0 ${CANVAS.width} ${CANVAS.height}">
    <svg x="${x}" y="${y}" width="${width}" height="${height}" viewBox="${box.join(' ')}">
    ${ground}${unclipped}</svg>`;
}
