// 5,000 random actions in two tabs. MONKEY_SEED chooses them, and `actions.txt` in the test's folder lists them.

import { appendFileSync } from 'node:fs';
import { DAILY, P, reference, X } from '../e2e/support/boards.js';
import { expect, test } from '../e2e/support/player.js';
import { stored } from '../e2e/support/saves.js';
import { gameOnScreen, rampage, seedPage, watchPage } from './monkey.js';

const SEED = Number(process.env.MONKEY_SEED ?? 1);
const [BURSTS, ACTIONS_PER_BURST] = [200, 25];
const KEYS = ['Tab', 'Escape', 'Shift+Tab', '2', 'Backspace', 'ArrowDown', 'Space'];
const MODES = ['crossout/classic', 'crossout/arrows', 'crossout/daily', 'match/solo', 'match/two', 'match/computer', 'match/daily'];
const routes = [X, P, `${reference('arrows')}&coach=on`, '#/stats', '#/atlas', ...MODES.map((mode) => `#/${mode}`)];

const settled = (tab) => tab.evaluate(() => window.settled());

async function started(tab) {
  await expect(tab.getByRole('heading', { level: 1 })).toBeVisible();
  await settled(tab);
}

/** A lesson's language comes in with a frame, and the stopped clock gives none by itself. */
async function languageAfterFrame(tab) {
  await tab.clock.runFor(16);
  return tab.locator('html').getAttribute('lang');
}

test.use({ viewport: { width: 360, height: 640 } });

test(`monkey ${SEED} causes no error, and the screen is always the replayed save`, async ({ page, context }, testInfo) => {
  test.setTimeout(900_000);
  const log = (line) => appendFileSync(testInfo.outputPath('actions.txt'), `${line}\n`);
  log(`To replay: MONKEY_SEED=${SEED} cargo xtask test soak monkey`);
  // An error fails the test only at its end, so this shows which action caused it.
  context.on('console', (message) => log(message.type() === 'error' ? `ERROR ${message.text()}` : `  ${message.text()}`));
  context.on('weberror', (error) => log(`ERROR ${error.error().message}`));

  await context.addInitScript(seedPage);
  await context.addInitScript(watchPage);
  await context.clock.install({ time: DAILY.date });
  await context.clock.pauseAt(DAILY.noon);
  const tabs = [page, await context.newPage()];
  for (const tab of tabs) {
    await context.clock.runFor(1);
    await tab.goto(X);
    await started(tab);
  }

  let [endings, replays] = [0, 0];
  for (let burst = 1; burst <= BURSTS; burst++) {
    const [tab, other] = tabs;
    log(`burst ${burst}, in tab ${tab === page ? 1 : 2}, at ${new URL(tab.url()).hash}`);
    endings += await tab.evaluate(rampage, { seed: SEED * BURSTS + burst, actions: ACTIONS_PER_BURST, routes });
    const [key, wait] = [KEYS[burst % KEYS.length], 1 + (burst % 3) * 1100];
    log(`  press ${key}, and wait ${wait} ms`);
    await tab.keyboard.press(key);
    await settled(tab);
    await context.clock.runFor(wait);
    await settled(tab);
    await expect(tab.locator('#crashed')).toBeHidden();
    if (burst % 5 === 0) {
      const language = await languageAfterFrame(tab);
      const shown = await tab.evaluate(gameOnScreen);
      log('  reload');
      await tab.reload();
      await started(tab);
      if (shown) {
        await expect.poll(() => languageAfterFrame(tab)).toBe(language);
        await expect.poll(() => tab.evaluate(gameOnScreen), `burst ${burst}, ${tab.url()}`).toEqual(shown);
        replays++;
      }
    }
    if (burst % 7 === 0) {
      await expect.poll(() => stored(other)).toEqual(await stored(tab));
      if (burst % 2 === 0) {
        log('  open this address in the other tab');
        await other.goto(tab.url());
        await started(other);
      }
      tabs.reverse();
    }
  }
  // A monkey that is stuck on one screen proves nothing.
  expect(endings).toBeGreaterThan(20);
  expect(replays).toBeGreaterThan(10);
});
