// On a desktop, axe finds nothing on any screen or dialog, light or dark. tests/e2e/screens.spec.js takes the phone.

import { axeFaults } from '../e2e/support/checks.js';
import { expect, test } from '../e2e/support/player.js';
import { takeTour, TOURS } from '../e2e/support/screens.js';

test.slow();

for (const tour of Object.keys(TOURS)) {
  test(`the ${tour} tour`, async ({ page }) => {
    await takeTour(page, tour, async (name) => expect.soft(await axeFaults(page, ['light', 'dark']), name).toEqual([]));
  });
}
