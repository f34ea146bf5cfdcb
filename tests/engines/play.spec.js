// Both games, a deck and a lesson, with a reload in the middle of each, in the two engines that are not Chromium.

import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@playwright/test';
import { deck, LESSON, P, X } from '../e2e/support/boards.js';
import { DIST } from '../e2e/support/server.js';
import { ENTER, engines, withWindow } from './webdriver.js';

async function playCrossout(window) {
  const expectPoints = (points) => expect.poll(() => window.text('#points')).toBe(String(points));
  for (const [index, hit] of [201, 207, 213, 219, 225].entries()) {
    await (await window.named('input', 'Your guess')).type(hit + ENTER);
    await expectPoints(105 + 5 * index);
    if (index === 1) {
      await window.reload();
      await expectPoints(110);
    }
  }
}

async function playPlaceMatch(window) {
  const card = (position, state) => window.named('#board button', `Position ${position}, ${state}`);
  for (const [letter, first, second] of [
    ['M', 7, 9],
    ['A', 5, 8],
    ['U', 1, 6],
  ]) {
    await (await card(first, 'hidden')).click();
    await (await card(second, 'hidden')).click();
    await card(first, `${letter}, matched`);
    if (letter === 'M') {
      await window.reload();
      await card(second, 'M, matched');
    }
  }
}

async function pick(window, positions) {
  for (const position of positions) await (await window.named('#board button', `Position ${position}, hidden`)).click();
}

async function playFlags(window) {
  await pick(window, [1, 6, 2, 7]);
  await window.reload();
  await window.named('#board button', 'Position 1, flag of Peru, matched');
  await pick(window, [3, 8, 4, 9]);
  await expect.poll(() => window.text('#result')).toContain('4 turns');
  await expect.poll(() => window.decodedPictures('#board img')).toBe(8);
}

async function playLesson(window) {
  const enter = async (label, text) => (await window.named('input', label)).type(text + ENTER);
  const follow = async (name) => (await window.named('a', name)).click();
  await enter('Your name or number', 'Zoë');
  for (const hit of LESSON.hits) await enter('Your guess', hit);
  await follow('Next board');
  await pick(window, LESSON.letters.slice(0, 2));
  await window.reload();
  await pick(window, LESSON.letters.slice(2));
  await enter('Country', 'Peru');
  await follow('Next board');
  await pick(window, LESSON.names);
  await follow('Hand in');
  await expect.poll(() => window.text('.lesson-standing')).toBe('Zoë 3 of 3 boards finished');
}

for (const [name, engine] of Object.entries(engines)) {
  for (const edition of ['server', 'one file']) {
    test(`${name} plays both games, a deck and a lesson from the ${edition}`, async ({ baseURL }) => {
      const url = edition === 'server' ? baseURL : pathToFileURL(join(DIST, 'facedown.html')).href;
      await withWindow(engine, async (window) => {
        await window.open(url + X);
        // WebKit never installs a first worker whose page is reloaded just as it is registered.
        await expect.poll(window.offline, { timeout: 30_000 }).toBe('ready');
        await playCrossout(window);
        await window.open(url + P);
        await playPlaceMatch(window);
        // WebKit adds a placeholder to the name of a field that has only a label.
        await window.open(`${url}#/match/two`);
        await window.named('input', 'Country');
        await window.open(url + deck('flags'));
        await playFlags(window);
        await window.open(url + LESSON.link);
        await playLesson(window);
        // Only the app writes the date, so the captured Home has given way.
        await window.open(`${url}#/`);
        await window.reload();
        await expect.poll(() => window.text('.home-today')).toMatch(/\d/);
        await expect.poll(window.offline).toBe('ready');
      });
    });
  }
}
