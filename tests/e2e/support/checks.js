// What is asked of every screen. With FACEDOWN_SHOTS=folder, each is also saved as a picture.

import AxeBuilder from '@axe-core/playwright';
import { expect } from './player.js';

export const SHOTS = process.env.FACEDOWN_SHOTS;

/** In pixels: the text, how far the page and its dialog can be scrolled, and how far a game's message spills from its row. */
function measure(root) {
  const boxes = [root, ...root.querySelectorAll('dialog[open]')];
  const status = root.querySelector('.game > #status');
  return {
    spill: status ? status.scrollHeight - status.clientHeight : 0,
    textSize: parseFloat(getComputedStyle(root).fontSize),
    sideways: Math.max(...boxes.map((box) => box.scrollWidth - box.clientWidth)),
    gameDownwards: root.querySelector('main.game') ? root.scrollHeight - root.clientHeight : 0,
  };
}

/** The whole page. Playwright's own `fullPage` would put the text back to its usual size. */
async function photograph(page, path) {
  const height = await page.locator('html').evaluate((root) => (root.querySelector('dialog[open]') ? root.clientHeight : root.scrollHeight));
  await page.setViewportSize({ ...page.viewportSize(), height });
  await page.screenshot({ path, animations: 'disabled' });
}

/** A session's text size lasts only as long as it does, so each page keeps one. */
const sessions = new WeakMap();

/** Checks the screen in each look, at each of that look's sizes. */
export async function expectToFit(page, name, looks) {
  if (!sessions.has(page)) sessions.set(page, await page.context().newCDPSession(page));
  for (const { look, text, sizes, colorScheme = 'light', forcedColors = 'none' } of looks) {
    await page.emulateMedia({ colorScheme, forcedColors });
    for (const [width, height] of sizes) {
      await page.setViewportSize({ width, height });
      await sessions.get(page).send('Page.setFontSizes', { fontSizes: { standard: text } });
      const where = `${width}x${height} ${look} ${name}`.replaceAll(' ', '-');
      const { textSize, sideways, gameDownwards, spill } = await page.locator('html').evaluate(measure);
      expect(textSize).toBeGreaterThanOrEqual(text);
      expect.soft(sideways, `${where} scrolls sideways`).toBe(0);
      expect.soft(spill, `${where} runs its message into the controls`).toBe(0);
      if (look !== 'large') expect.soft(gameDownwards, `${where} needs scrolling`).toBe(0);
      if (SHOTS) await photograph(page, `${SHOTS}/${where}.png`);
    }
  }
}

/** What axe finds: by every rule in the light scheme, and by those of colour in the dark one. */
export async function axeFaults(page, schemes) {
  const faults = [];
  for (const colorScheme of schemes) {
    await page.emulateMedia({ colorScheme });
    // The legacy mode saves opening a second page for each check; it is only for frames that they differ.
    const axe = new AxeBuilder({ page }).setLegacyMode();
    if (colorScheme === 'light') axe.options({ rules: { 'target-size': { enabled: true } } });
    else axe.withRules(['color-contrast', 'link-in-text-block']);
    for (const { id, nodes } of (await axe.analyze()).violations) {
      faults.push(...nodes.map((node) => `${colorScheme} ${id} ${node.html} ${node.failureSummary}`));
    }
  }
  return faults;
}
