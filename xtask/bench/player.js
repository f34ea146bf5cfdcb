// A simulated player of daily boards, who knows only the page's public surface.

/** @import { Page } from '@playwright/test' */

/** Even a quick player leaves a gap between moves. */
export const GAP_MS = 60;

/**
 * Moves the page's calendar to 2060, so that it has thousands of past boards that no save holds.
 * @param {Page} page
 */
export async function skipAhead(page) {
  await page.addInitScript(() => {
    const [realNow, ahead] = [Date.now, Date.UTC(2060, 0, 1) - Date.now()];
    Date.now = () => realNow() + ahead;
    globalThis.Date = new Proxy(Date, {
      construct: (Real, values) => Reflect.construct(Real, values.length ? values : [Real.now()]),
    });
  });
}

/**
 * Lets `play` use the real keyboard and mouse. Only their events count as input to the browser.
 * @param {Page} page
 */
export async function useRealInput(page) {
  await page.exposeFunction('realInput', async (/** @type {string | [number, number]} */ input) => {
    await (typeof input === 'string' ? page.keyboard.type(`${input}\n`, { delay: 30 }) : page.mouse.click(...input));
    await page.waitForTimeout(GAP_MS);
  });
}

/**
 * Plays `count` boards to their end, the two games in turn, and gives the time that each move took.
 * @param {Page} page
 * @param {number} first how many boards have been played before
 * @param {number} count
 */
export function play(page, first, count) {
  return page.evaluate(playInPage, { first, count });
}

/**
 * This is sent to the page as text, so it holds all that it uses.
 * @param {{ first: number, count: number }} boards
 */
async function playInPage({ first, count }) {
  const realInput = Reflect.get(window, 'realInput');
  /** @type {number[]} */
  const times = [];
  const all = (/** @type {string} */ selector) => [...document.querySelectorAll(selector)];
  const nameOf = (/** @type {Element} */ element) => element.ariaLabel ?? element.textContent ?? '';
  const settle = () => Reflect.get(window, 'scheduler').postTask(() => {}, { priority: 'user-blocking' });

  /** @type {(move: () => void, real: string | number[]) => Promise<void>} */
  async function act(move, real) {
    const start = performance.now();
    await (realInput ? realInput(real) : move());
    await settle();
    times.push(performance.now() - start);
  }

  /** @param {Element} element */
  function press(element) {
    element.scrollIntoView({ block: 'nearest' });
    const { x, y, width, height } = element.getBoundingClientRect();
    return act(() => /** @type {HTMLElement} */ (element).click(), [x + width / 2, y + height / 2]);
  }

  /** Guesses the middle of the narrowest range that a cell shows. */
  async function crossout() {
    const tried = new Set();
    for (let guess = 200; guess;) {
      const inputs = /** @type {HTMLInputElement[]} */ (all('input'));
      const field = inputs.find((input) => nameOf(input.labels?.[0] ?? input).includes('Your guess'));
      if (!field) break;
      field.focus();
      tried.add(guess);
      await act(() => {
        field.value = String(guess);
        field.dispatchEvent(new Event('input', { bubbles: true }));
        field.form?.requestSubmit();
      }, String(guess));
      const shown = all('#board td').map((cell) => (cell.textContent?.match(/[12]\d\d/g) ?? []).map(Number));
      const ranges = shown.filter((ends) => ends.length).map((ends) => [Math.min(...ends), Math.max(...ends)]);
      ranges.sort((a, b) => a[1] - a[0] - (b[1] - b[0]));
      guess = ranges.map(([low, high]) => (low + high) >> 1).find((middle) => !tried.has(middle)) ?? 0;
    }
    if (tried.size < 2) throw new Error(`could not play ${location.hash}`);
  }

  /** Tries each pair of cards once. */
  async function match() {
    const card = (/** @type {number} */ index) => all('#board button')[index];
    const open = () => all('#board button').map((each) => !nameOf(each).includes('matched'));
    const unsolved = () => open().filter(Boolean).length > 3;
    for (let a = 0; a < 9; a++) {
      for (let b = a + 1; b < 9; b++) {
        if (!unsolved() || !open()[a] || !open()[b]) continue;
        await press(card(a));
        await press(card(b));
      }
    }
    if (unsolved()) throw new Error(`could not solve ${location.hash}`);
  }

  for (let board = first; board < first + count; board++) {
    const date = new Date(Date.UTC(2059, 11, 1 - board)).toISOString().slice(0, 10);
    const game = board % 2 ? 'match' : 'crossout';
    location.hash = `#/${game}/daily/${date}`;
    const deadline = performance.now() + 10_000;
    while (!all('#board').length || !all(`time[datetime="${date}"]`).length) {
      if (performance.now() > deadline) throw new Error(`no board at ${location.hash}`);
      await new Promise((resolve) => setTimeout(resolve));
    }
    await (game === 'match' ? match() : crossout());
    for (const ending of [/^\s*(Skip|Tell me)/, /^\s*Yes, tell me/, /^\s*Review/]) {
      const control = all('button, a').find((each) => ending.test(nameOf(each)) && each.checkVisibility());
      if (control) await press(control);
    }
  }
  return times;
}
