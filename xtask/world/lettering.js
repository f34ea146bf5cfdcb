// A flag that spells out its country's name gives the answer away. Each such line is painted over,
// and dashes stand in for its letters: a blur would smudge the emblem, and leave the words' shapes.
// Mottoes and initials stay. The list is model-labelled, from the enlarged flags.

/**
 * @typedef {object} Line
 * @property {string} path along the middle of the letters, on flag-icons' canvas of 640 by 480
 * @property {number} height enough to cover them
 * @property {string} ground
 * @property {string} ink
 */

/** @type {Record<string, Line>} */
const LINES = {
  AF: { path: 'M291 319q29 12 59 0', height: 15, ground: '#fff', ink: '#bf0000' },
  BN: { path: 'M237 335q78 68 161 0', height: 24, ground: '#cf1126', ink: '#f7e017' },
  BO: { path: 'M293.8 238a28.3 32.6 0 0 1 51 0', height: 7, ground: '#00a6de', ink: '#e8a30e' },
  DO: { path: 'M295 279.8q25-8 50 0', height: 6, ground: '#ce1126', ink: '#eac102' },
  EG: { path: 'M279 303q41 8 82 0', height: 13, ground: '#fff', ink: '#c09300' },
  GU: { path: 'M255 238h58m11 0h59', height: 30, ground: '#cbe0e5', ink: '#bd0728' },
  NI: { path: 'M252 240a68 68 0 0 1 136 0 68 68 0 0 1-136 0', height: 11, ground: '#fff', ink: '#c8a400' },
  PY: { path: 'M284.5 267a44.6 44.6 0 1 1 71 0', height: 10.5, ground: '#fff', ink: '#000' },
  SV: { path: 'M293 306.5a67.5 68 0 1 1 54 0', height: 12, ground: '#fff', ink: '#fc0' },
};

/**
 * A flag's drawing, with no lettering to be seen that names its country.
 * @param {string} code
 * @param {string} drawing
 * @returns {string}
 */
export function unlettered(code, drawing) {
  if (!(code in LINES)) return drawing;
  const { path, height, ground, ink } = LINES[code];
  const dashes = `stroke-dasharray="${height * 0.3} ${height * 0.25}"`;
  const cover = `<g fill="none">
    <path d="${path}" stroke="${ground}" stroke-width="${height}"/>
    <path d="${path}" stroke="${ink}" stroke-width="${height * 0.55}" ${dashes}/>
  </g>`;
  return drawing.replace(/<\/svg>\s*$/, `${cover}</svg>`);
}
