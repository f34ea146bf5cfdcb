// axe finds nothing on any screen or dialog, light or dark.

import { expect, PHONE, test } from '../e2e/support/player.js';
import { takeTour, TOURS } from '../e2e/support/screens.js';
import { axeFaults } from './checks.js';

test.slow();

for (const tour of Object.keys(TOURS)) {
  test.describe(() => {
    // The keypad and the narrow layout are seen only on a phone.
    if (['arrows', 'dailies'].includes(tour)) test.use(PHONE);

    test(`the ${tour} tour`, async ({ page }) => {
      await takeTour(page, tour, async (name) => expect.soft(await axeFaults(page, ['light', 'dark']), name).toEqual([]));
    });
  });
}
