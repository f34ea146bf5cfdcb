// Both games, with a reload in the middle of each, in the two engines that are not Chromium.

import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@playwright/test';
import { P, X } from '../e2e/support/boards.js';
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

for (const [name, engine] of Object.entries(engines)) {
  for (const edition of ['server', 'one file']) {
    test(`${name} plays both games from the ${edition}`, async ({ baseURL }) => {
      const url = edition === 'server' ? baseURL : pathToFileURL(join(DIST, 'facedown.html')).href;
      await withWindow(engine, async (window) => {
        await window.open(url + X);
        await playCrossout(window);
        await window.open(url + P);
        await playPlaceMatch(window);
        await expect.poll(window.offline).toBe('ready');
      });
    });
  }
}
