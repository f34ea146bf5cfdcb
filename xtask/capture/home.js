// Copies Home out of the running app, with a slot in place of each message.

import { catalogue } from '../../tests/e2e/support/catalogue.js';

/** @import { Browser } from '@playwright/test' */

const HEADER = '<!-- Written by `cargo xtask capture`, from the running app. Do not edit. -->';

/**
 * The text of home.html. It is the same on any day, and whatever the messages say.
 * @param {Browser} browser
 * @param {string} url
 */
export async function captureHome(browser, url) {
  // The app is given a language of slots, in place of any but its built-in English.
  const page = await browser.newPage({ locale: 'es', serviceWorkers: 'block' });
  await page.route('**/data/es-*', async (route) => {
    const [names] = (await (await route.fetch()).text()).split('\n\n');
    await route.fulfill({ body: `${names}\n\n${[...catalogue('en')].map(slot).join('\f')}\f` });
  });
  await page.goto(url);
  await page.locator('main:not(#first-screen)', { hasText: '⟦' }).waitFor();
  const html = await page.locator('main').evaluate(copyInPage);
  await page.close();
  return `${HEADER}\n${html}\n`;
}

/**
 * Such as `⟦dates_calendar_of¦game={game}⟧`, which xtask/src/finish/home.rs fills.
 * @param {[string, { english: string[] }]} message
 */
function slot([key, { english }]) {
  const names = new Set(english.join().match(/(?<=\{)\w+(?=\})/g));
  return `⟦${[key, ...[...names].map((name) => `${name}={${name}}`)].join('¦')}⟧`;
}

/** @param {Element} main */
function copyInPage(main) {
  const copy = /** @type {Element} */ (main.cloneNode(true));
  if (copy.querySelector('[style]')) throw new Error('the security policy would refuse a style attribute');
  copy.id = 'first-screen';
  // The build adds these, so that neither needs a new capture.
  for (const part of copy.querySelectorAll('option, .author')) part.remove();
  // Only links work without the app.
  for (const control of copy.querySelectorAll('button, select')) control.setAttribute('disabled', '');
  // The line keeps its height until the app writes the date.
  copy.querySelector('.home-today')?.replaceChildren('\u00a0');
  return copy.outerHTML.replaceAll(/<!--.*?-->/g, '');
}
