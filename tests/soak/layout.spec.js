// Every screen fits from the smallest phone to a projector.

import { expectToFit, SHOTS } from '../e2e/support/checks.js';
import { test } from '../e2e/support/player.js';
import { takeTour, TOURS } from '../e2e/support/screens.js';

const SIZES = [[320, 568], [360, 640], [640, 360], [820, 1180], [1920, 1080]];

/** Colours move nothing, so they matter only to the pictures. */
const LOOKS = [
  { look: 'light', text: 16 },
  { look: 'large', text: 32 },
  ...(SHOTS ? [{ look: 'dark', text: 16, colorScheme: 'dark' }, { look: 'forced', text: 16, forcedColors: 'active' }] : []),
].map((look) => ({ ...look, sizes: SIZES }));

test.use({ hasTouch: true });
test.slow();

for (const tour of Object.keys(TOURS)) {
  test(`the ${tour} tour fits every size`, async ({ page }) => {
    await takeTour(page, tour, (name) => expectToFit(page, `${tour} ${name}`, LOOKS));
  });
}
