// On a phone, every screen and dialog fits, and axe finds nothing, light or dark. The soak stage takes the other sizes.

import { axeFaults, expectToFit } from './support/checks.js';
import { expect, PHONE, test } from './support/player.js';
import { takeTour, TOURS } from './support/screens.js';

const LOOKS = [{ look: 'light', text: 16, sizes: [[PHONE.viewport.width, PHONE.viewport.height]] }];

test.use(PHONE);

for (const tour of Object.keys(TOURS)) {
  test(`the ${tour} tour fits a phone, and passes axe`, async ({ page }) => {
    await takeTour(page, tour, async (name) => {
      await expectToFit(page, `${tour} ${name}`, LOOKS);
      expect.soft(await axeFaults(page, ['light', 'dark']), name).toEqual([]);
    });
  });
}
