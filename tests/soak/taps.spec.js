// On every screen of the tour, a double tap on a control does what one tap does, unless it is meant to repeat.

import { expect, PHONE, test } from '../e2e/support/player.js';
import { takeTour, TOURS } from '../e2e/support/screens.js';
import { mockSharing } from '../e2e/support/sharing.js';
import { middleOf, tapAt } from '../e2e/support/taps.js';

const DEVICES = { phone: PHONE, desktop: { viewport: { width: 1440, height: 900 } } };

/** In the page: keeps what was done since the last save or address, which a reload would not bring back. */
function watch() {
  const all = () => [...document.querySelectorAll('button, a, input, select, textarea, summary')];
  let unsaved = [];
  const save = Storage.prototype.setItem;
  Storage.prototype.setItem = function (...entry) {
    unsaved = [];
    save.apply(this, entry);
  };
  addEventListener('hashchange', () => (unsaved = []));
  const note = ({ type, target }) => {
    const control = target.closest('button, input:not([type]), summary');
    if (control) unsaved.push([all().indexOf(control), type === 'input' ? control.value : null]);
  };
  for (const name of ['click', 'input']) document.addEventListener(name, note, true);

  const pause = () => new Promise((resolve) => setTimeout(resolve, 30));
  window.tour = {
    position: () => ({ hash: location.hash, saves: { ...localStorage }, unsaved, time: Date.now() }),
    async redo(steps) {
      for (const [index, value] of steps) {
        if (value === null) all()[index].click();
        else Object.assign(all()[index], { value }).dispatchEvent(new Event('input', { bubbles: true }));
        await pause();
      }
    },
    /** The controls that a finger can reach, but for those that are meant to repeat. */
    controls() {
      const within = document.querySelector('dialog[open]') ?? document;
      const reachable = all().filter((each) => within.contains(each) && each.checkVisibility() && !each.closest('[inert]'));
      return reachable.filter((each) => !each.matches('[data-repeats], textarea, input:not([type])'));
    },
  };
}

/** In the page: holds the pause and the computer still, and counts the clicks that reach a control. */
function probe() {
  const set = setTimeout;
  window.setTimeout = (run, millis, ...rest) => (millis >= 500 ? 0 : set(run, millis, ...rest));
  let clicks = 0;
  document.addEventListener('click', ({ target }) => (clicks += Number(Boolean(target.closest('button, a, label, input, dialog')))), true);
  window.outcome = () => ({
    clicks,
    hash: location.hash,
    saves: { ...localStorage },
    fields: [...document.querySelectorAll('input:not([type])')].map((field) => field.value),
  });
}

async function restore(page, { hash, saves, unsaved }) {
  await page.evaluate(([hash, saves]) => {
    localStorage.clear();
    Object.assign(localStorage, saves);
    history.replaceState(true, '', hash);
  }, [hash, saves]);
  await page.reload();
  await page.waitForFunction(() => document.querySelector('h1') && !document.querySelector('.working'));
  await page.evaluate((steps) => window.tour.redo(steps), unsaved);
}

for (const [device, options] of Object.entries(DEVICES)) {
  test.describe(`on a ${device}`, () => {
    test.use(options);

    for (const tour of Object.keys(TOURS)) {
      test(`a second tap changes nothing on the ${tour} tour`, async ({ page, newDevice, baseURL }) => {
        test.setTimeout(600_000);
        await page.addInitScript(watch);
        const copy = await newDevice({ ...options, baseURL, timezoneId: 'UTC', serviceWorkers: 'block' });
        copy.on('filechooser', () => {});
        await mockSharing(copy, {});
        await copy.addInitScript(watch);
        await copy.goto('#/');
        let tried = 0;

        await takeTour(page, tour, async (name) => {
          const position = await page.evaluate(() => window.tour.position());
          await copy.clock.setSystemTime(position.time);
          await restore(copy, position);
          const count = await copy.evaluate(() => window.tour.controls().length);
          for (let nth = 0; nth < count; nth++) {
            if (nth > 0) await restore(copy, position);
            await copy.evaluate(probe);
            const control = (await copy.evaluateHandle((at) => window.tour.controls()[at], nth)).asElement();
            const label = await control.evaluate((each) => each.ariaLabel ?? each.textContent);
            const point = await middleOf(control);
            await tapAt(copy, point);
            const once = await copy.evaluate(() => window.outcome());
            await tapAt(copy, point, 100 + 50 * (nth % 4));
            expect.soft(await copy.evaluate(() => window.outcome()), `${name}: ${label}`).toEqual(once);
            tried++;
          }
        });
        expect(tried).toBeGreaterThan(5);
      });
    }
  });
}
