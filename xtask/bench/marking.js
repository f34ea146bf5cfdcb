// How long a teacher waits between pasting a class's hand-ins and seeing the whole table.

import { SCREEN, readyOffline, slowTab } from './browser.js';
import { cargo } from './cargo.js';
import { median, print, spread } from './report.js';

const [SMALL, LARGE] = [30, 300];
const RUNS = 3;

/** @param {import('./browser.js').Bench} bench */
export async function marking(bench) {
  const classes = cargo(`run --quiet --profile test --example sample_class -- ${LARGE}`).toString().trim().split('\n\n');
  for (const text of classes) {
    const [lesson, ...links] = text.split('\n');
    const title = lesson.split(':')[0];
    const runs = async (/** @type {number} */ pupils) => {
      const all = [];
      for (let run = 0; run < RUNS; run++) all.push(await mark(bench, lesson, links.slice(0, pupils)));
      return { times: all.map(({ time }) => time), readings: median(all.map(({ readings }) => readings)) };
    };
    const [small, large] = [await runs(SMALL), await runs(LARGE)];
    print(`${title}, ${SMALL} pupils`, spread(small.times), ['at most 1000 ms', median(small.times) <= 1000]);
    const ratio = median(large.times) / median(small.times);
    const figures = `${spread(large.times)}, ${ratio.toFixed(1)} times, with ${large.readings} steps of progress`;
    print(`${title}, ${LARGE} pupils`, figures, ['at most 10 times, with progress', ratio <= 10 && large.readings >= 10]);
  }
}

/**
 * In a new profile, times from the press of the button until the table has every row.
 * @param {import('./browser.js').Bench} bench
 * @param {string} lesson a line with the lesson's link
 * @param {string[]} links
 */
async function mark({ browser, url }, lesson, links) {
  const context = await browser.newContext(SCREEN);
  const first = await context.newPage();
  await first.goto(url);
  await readyOffline(first);
  await first.close();
  const { page } = await slowTab(context);
  await page.goto(`${url}#/teach/keep/${lesson.split('/').at(-1)}`);
  await page.getByText('Nothing is handed in yet').waitFor();
  await page.getByRole('button', { name: 'Paste results' }).click();
  await page.getByLabel('Text with links').fill(links.map((link) => url + link).join('\n'));
  const result = await page.getByRole('button', { name: 'Add them' }).evaluate(pressAndWait, links.length, { timeout: 0 });
  await context.close();
  return result;
}

/**
 * Runs in the page, so that none of the time is the driver's.
 * @param {HTMLElement} button
 * @param {number} pupils
 * @returns {Promise<{ time: number, readings: number }>}
 */
function pressAndWait(button, pupils) {
  const [start, readings] = [performance.now(), new Set()];
  return new Promise((resolve) => {
    new MutationObserver((_, observer) => {
      readings.add(document.querySelector('main progress')?.getAttribute('value'));
      if (document.querySelectorAll('.marks tbody tr').length < pupils) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve({ time: performance.now() - start, readings: readings.size })));
    }).observe(document.body, { childList: true, subtree: true, attributeFilter: ['value'] });
    button.click();
  });
}
