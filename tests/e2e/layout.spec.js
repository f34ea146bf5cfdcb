// Every screen fits from the smallest phone to a projector. With FACEDOWN_SHOTS=folder, each is also saved as a picture.

import { expect, test } from './support/player.js';
import { takeTour, TOURS } from './support/screens.js';

const SIZES = [[320, 568], [360, 640], [640, 360], [820, 1180], [1920, 1080]];
const SHOTS = process.env.FACEDOWN_SHOTS;

/** Colours move nothing, so they matter only to the pictures. */
const LOOKS = [
  { look: 'light', text: 16 },
  { look: 'large', text: 32 },
  ...(SHOTS ? [{ look: 'dark', text: 16, colorScheme: 'dark' }, { look: 'forced', text: 16, forcedColors: 'active' }] : []),
];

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

test.use({ hasTouch: true });
test.slow();

for (const tour of Object.keys(TOURS)) {
  test(`the ${tour} tour fits every size`, async ({ page, context }) => {
    const session = await context.newCDPSession(page);
    await takeTour(page, tour, async (name) => {
      for (const { look, text, colorScheme = 'light', forcedColors = 'none' } of LOOKS) {
        await page.emulateMedia({ colorScheme, forcedColors });
        for (const [width, height] of SIZES) {
          await page.setViewportSize({ width, height });
          await session.send('Page.setFontSizes', { fontSizes: { standard: text } });
          const where = `${width}x${height} ${look} ${tour} ${name}`.replaceAll(' ', '-');
          const { textSize, sideways, gameDownwards, spill } = await page.locator('html').evaluate(measure);
          expect(textSize).toBeGreaterThanOrEqual(text);
          expect.soft(sideways, `${where} scrolls sideways`).toBe(0);
          expect.soft(spill, `${where} runs its message into the controls`).toBe(0);
          if (look !== 'large') expect.soft(gameDownwards, `${where} needs scrolling`).toBe(0);
          if (SHOTS) await photograph(page, `${SHOTS}/${where}.png`);
        }
      }
    });
  });
}
