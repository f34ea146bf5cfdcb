// Draws every flag as it is shipped, to be looked at: `npm run sheet -- sheet.png [WIDTH] [CODES]`.

import { Buffer } from 'node:buffer';
import { readFileSync } from 'node:fs';
import { argv } from 'node:process';
import { URL } from 'node:url';
import sharp from 'sharp';
import { contents } from './flags.js';

const [output, size = '132', ...codes] = argv.slice(2);
const width = Number(size);
const cell = { width: width + 8, height: Math.ceil(width * 0.75) + 20 };
const columns = Math.floor(1560 / cell.width);

const shipped = readFileSync(new URL('../../public/data/flags.txt', import.meta.url), 'utf8');
const flags = new Map([...shipped.matchAll(/^(\w+) (.*)$/gm)].map(([, code, url]) => [code, url]));
const shown = codes.length ? codes : [...flags.keys()];

const layers = [];
for (const [at, code] of shown.entries()) {
  const [left, top] = [(at % columns) * cell.width + 4, Math.floor(at / columns) * cell.height];
  const label = `<svg width="40" height="16"><text y="14" font-size="12">${code}</text></svg>`;
  const picture = await sharp(contents(flags.get(code))).resize(width).png().toBuffer();
  layers.push({ input: Buffer.from(label), left, top }, { input: picture, left, top: top + 17 });
}

const height = Math.ceil(shown.length / columns) * cell.height;
const create = { width: columns * cell.width, height, channels: 3, background: '#ccc' };
await sharp({ create }).composite(layers).toFile(output);
