// axe finds nothing on any screen or dialog, light or dark.

import AxeBuilder from '@axe-core/playwright';
import { expect, PHONE, test } from './support/player.js';
import { takeTour, TOURS } from './support/screens.js';

async function faults(page) {
  // The legacy mode saves opening a second page for each check; it is only for frames that they differ.
  const axe = () => new AxeBuilder({ page }).setLegacyMode();
  await page.emulateMedia({ colorScheme: 'light' });
  const light = await axe().options({ rules: { 'target-size': { enabled: true } } }).analyze();
  await page.emulateMedia({ colorScheme: 'dark' });
  const dark = await axe().withRules(['color-contrast', 'link-in-text-block']).analyze();
  return Object.entries({ light, dark }).flatMap(([scheme, { violations }]) =>
    violations.flatMap(({ id, nodes }) => nodes.map((node) => `${scheme} ${id} ${node.html} ${node.failureSummary}`)),
  );
}

test.slow();

for (const tour of Object.keys(TOURS)) {
  test.describe(() => {
    // The keypad and the narrow layout are seen only on a phone.
    if (['arrows', 'dailies'].includes(tour)) test.use(PHONE);

    test(`the ${tour} tour`, async ({ page }) => {
      await takeTour(page, tour, async (name) => expect.soft(await faults(page), name).toEqual([]));
    });
  });
}
