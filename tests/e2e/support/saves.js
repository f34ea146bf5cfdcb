// A random board's answers are not in the page, so tests read them from its save (docs/formats.md).

import { readFileSync } from 'node:fs';
import { crc32 } from 'node:zlib';
import { board, expect, guess, pick, press } from './player.js';

export function stored(page) {
  return page.evaluate(() => ({ ...localStorage }));
}

/** Takes all the room, as another app at the same address might. */
export async function fillStorage(page) {
  await page.evaluate(() => {
    for (let size = 2 ** 22, filler = ''; size >= 1; size /= 2) {
      try {
        localStorage.setItem('filler', filler + 'x'.repeat(size));
        filler += 'x'.repeat(size);
      } catch {
        // Too much: try half.
      }
    }
  });
}

export function freeStorage(page) {
  return page.evaluate(() => localStorage.removeItem('filler'));
}

/** The latest deal of the game that is on the screen: its numbers, or its letters with `_` for empty. */
export async function dealt(page) {
  await expect(board(page)).toBeVisible();
  const [, game, mode, date] = new URL(page.url()).hash.split('/');
  const saves = await stored(page);
  const id = date ? `${game}-${date}` : saves[`facedown:current:${mode}`].split(' ')[3];
  const deal = (saves[`facedown2:game:${id}`] ?? saves[`facedown:game:${id}`]).split(' ').findLast((word) => word.includes(':'));
  return deal.split(':')[1].split(',');
}

/** Guesses that all hit, and clear a board with these numbers, after any guesses that were `made`. */
export function hitsFor(numbers, made = []) {
  const side = Math.sqrt(numbers.length);
  let live = numbers.map((number, at) => ({ number, row: Math.floor(at / side), column: at % side }));
  const guesses = [];
  while (live.length > 0) {
    const next = made[guesses.length] ?? live[0].number;
    guesses.push(next);
    const hits = live.filter(({ number }) => number === next);
    live = live.filter((cell) => hits.every(({ row, column }) => cell.row !== row && cell.column !== column));
  }
  return guesses.slice(made.length);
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

/** An export of this many finished games of Place Match. */
export function fileOfGames(count) {
  const seal = (words) => `v1 ${words} #${crc32(`v1 ${words}`).toString(16).toUpperCase().padStart(8, '0')}`;
  const game = 'match contest=solo turning=singly first=1 computer=none A.M.U=MU:U,_,_,_,A,U,M,A,M 2 3 on 7 9 5 8 1 6';
  const line = (_, id) => seal(`game ${id} day=2026-06-01 at=${id} from=free coach=off names=/ ${game}`);
  return ['Facedown export v1', ...Array.from({ length: count }, line), seal(`end ${count}`)].join('\n');
}
