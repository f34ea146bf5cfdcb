// A random board's answers are not in the page, so tests read them from its save (docs/formats.md).

import { readFileSync } from 'node:fs';
import { board, expect, guess, pick, press } from './player.js';

export function stored(page) {
  return page.evaluate(() => ({ ...localStorage }));
}

/** The latest deal of the game that is on the screen: its numbers, or its letters with `_` for empty. */
export async function dealt(page) {
  await expect(board(page)).toBeVisible();
  const [, game, mode, date] = new URL(page.url()).hash.split('/');
  const saves = await stored(page);
  const id = date ? `${game}-${date}` : saves[`facedown:current:${mode}`].split(' ')[3];
  const deal = saves[`facedown:game:${id}`].split(' ').findLast((word) => word.includes(':'));
  return deal.split(':')[1].split(',');
}

/** Guesses that all hit, and clear a board with these numbers. */
export function hitsFor(numbers) {
  const side = Math.sqrt(numbers.length);
  let live = numbers.map((number, at) => ({ number, row: Math.floor(at / side), column: at % side }));
  const guesses = [];
  while (live.length > 0) {
    guesses.push(live[0].number);
    const hits = live.filter(({ number }) => number === live[0].number);
    live = live.filter((cell) => hits.every(({ row, column }) => cell.row !== row && cell.column !== column));
  }
  return guesses;
}

/** The positions of a board's letters, pair after pair. */
export function pairsOf(faces) {
  const positions = faces.map((_, at) => at + 1).filter((position) => faces[position - 1] !== '_');
  return positions.sort((one, other) => faces[one - 1].localeCompare(faces[other - 1]));
}

/** Two positions that are no pair. */
export function missOf(faces) {
  return [faces.indexOf('_') + 1, pairsOf(faces).at(-1)];
}

/** Clears the Crossout board on the screen without a miss, and returns the points that this earns. */
export async function clearBoard(page) {
  const hits = hitsFor(await dealt(page));
  await guess(page, ...hits);
  return 5 * hits.length;
}

export async function solveBoard(page) {
  await pick(page, ...pairsOf(await dealt(page)));
}

/** Exports from the settings page, and returns the file's text. */
export async function exportData(page) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Export my data')]);
  return readFileSync(await download.path(), 'utf8');
}

export function offerFile(page, contents) {
  const file = { name: 'games.txt', mimeType: 'text/plain', buffer: Buffer.from(contents) };
  return page.getByLabel('Import a file').setInputFiles(file);
}
