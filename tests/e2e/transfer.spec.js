// Export and import of many games, into storage that may not hold them, and the screens that follow the saves.

import { DAILY, P, P_PAIRS } from './support/boards.js';
import { dialog, enter, expect, expectSaid, guess, pick, press, setPause, status, test } from './support/player.js';
import { exportData, fileOfGames, offerFile } from './support/saves.js';

const gamesStored = (page) => page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes(':game:')).length);
const numberIn = (text, pattern) => Number(text.match(pattern)[1].replace(',', ''));

test('a long import and export show progress, and say what really fits', async ({ page }) => {
  await page.goto('#/settings');
  await page.evaluate(() => localStorage.setItem('filler', 'x'.repeat(4_800_000)));
  const slow = await page.context().newCDPSession(page);
  await slow.send('Emulation.setCPUThrottlingRate', { rate: 2 });
  await page.evaluate(() => {
    window.bars = new Set();
    new MutationObserver(() => window.bars.add(document.querySelector('progress:not(#download)')?.labels[0].textContent)).observe(
      document.body,
      { childList: true, subtree: true },
    );
  });
  await offerFile(page, fileOfGames(3000));
  await expect(dialog(page)).toContainText('will not fit', { timeout: 30_000 });
  const promised = numberIn(await dialog(page).innerText(), /It will add ([\d,]+) games/);
  await press(page, 'Yes, import');
  await expect(status(page)).toContainText(`only in part, with ${promised} games added`, { timeout: 30_000 });
  expect(await gamesStored(page)).toBe(promised);
  expect(await exportData(page)).toContain(`v1 end ${promised} `);
  expect(await page.evaluate(() => [...window.bars])).toEqual(
    expect.arrayContaining(['Checking the file…', 'Importing. Keep this tab open…', 'Gathering your games…']),
  );
});

test('settings and another tab’s home follow an erase and an import', async ({ page, context }) => {
  await context.clock.setSystemTime(DAILY.noon);
  await page.goto('#/crossout/daily');
  await guess(page, ...DAILY.hits);
  const home = await context.newPage();
  await home.goto('#/');
  await page.goto('#/settings');
  await enter(page.getByLabel('Your name'), 'Ada');
  await setPause(page, 'Until I continue');
  const file = await exportData(page);
  const expectShown = async (name, pause, streaks) => {
    await expect(page.getByLabel('Your name')).toHaveValue(name);
    await expect(page.getByLabel('Pause after a miss')).toHaveValue(pause);
    await expect(home.getByText('1-day streak')).toHaveCount(streaks);
  };
  await press(page, 'Erase my data', 'Yes, erase');
  await expectShown('', '2', 0);
  await offerFile(page, file);
  await press(page, 'Yes, import');
  await expectShown('Ada', '0', 1);
});

test('an installed iOS app shares its export, and says only what happened', async ({ page }) => {
  await page.addInitScript(() => {
    window.outcomes = ['AbortError', 'NotAllowedError'];
    const share = async ({ files: [file] }) => {
      if (window.outcomes.length > 0) throw new DOMException('Refused', window.outcomes.shift());
      window.shared = [file.type, await file.text()];
    };
    Object.defineProperties(navigator, { standalone: { value: true }, share: { value: share } });
  });
  await page.goto('#/settings');
  await press(page, 'Export my data');
  await expectSaid(page, 'nothing is exported');
  await press(page, 'Export my data', 'Share the file');
  await expectSaid(page, '.txt was shared');
  expect(await page.evaluate(() => window.shared)).toEqual(['text/plain', expect.stringMatching(/^Facedown export v2/)]);
});

test('persistent storage is asked for once there is a game to keep', async ({ page }) => {
  await page.addInitScript(() => {
    window.asked = 0;
    navigator.storage.persist = async () => ++window.asked > 0;
  });
  await page.goto(P);
  await pick(page, ...P_PAIRS.slice(0, -1));
  expect(await page.evaluate(() => window.asked)).toBe(0);
  await pick(page, P_PAIRS.at(-1));
  expect(await page.evaluate(() => window.asked)).toBe(1);
});
