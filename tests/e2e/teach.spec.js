// The teacher's screens. lesson.spec.js runs a whole lesson.

import { readFileSync } from 'node:fs';
import { LESSON } from './support/boards.js';
import { board, button, dialog, enter, expect, expectSaid, guess, link, openWithClockStopped, press, setVisibility, status, test } from './support/player.js';
import { fillStorage, freeStorage, stored } from './support/saves.js';

test('a hand-in waits for its lesson, and is added once', async ({ page, context, newDevice, baseURL }) => {
  const pupil = await newDevice();
  await pupil.goto(baseURL + LESSON.link);
  await enter(pupil.getByLabel('Your name or number'), '<b>7</b>');
  await guess(pupil, ...LESSON.hits);
  await link(pupil, 'Hand in').click();
  const handIn = await pupil.locator('#hand-in-link').inputValue();

  await page.goto(handIn);
  await expect(page.getByText('This browser does not have the lesson, so nothing was recorded')).toBeVisible();
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await press(page, 'Copy the link');
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(handIn);
  expect(Object.keys(await stored(page))).toEqual([]);
  const other = await context.newPage();
  await other.goto(LESSON.link.replace('lesson', 'teach/keep'));
  await expect(other.getByRole('rowheader')).toHaveText('<b>7</b>');
  await expectSaid(other, '1 lesson was added');
  await expectSaid(page, 'The hand-in from <b>7</b> was added');

  await press(page, 'Paste results');
  const paste = (plain, html) =>
    page.getByLabel('Text with links').evaluate((field, [plain, html]) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', plain);
      clipboardData.setData('text/html', html);
      field.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
    }, [plain, html]);
  await paste('x'.repeat(2_000_001), '');
  await expect(page.getByRole('alert')).toContainText('up to 2 MB');
  await page.getByLabel('Text with links').fill('replaced');
  await page.getByLabel('Text with links').selectText();
  await paste('My work', `<a href="${handIn}">My work</a>`);
  await expect(page.getByLabel('Text with links')).toHaveValue(`My work\n${handIn}\n`);
  await press(page, 'Add them', 'Add them');
  await expect(page.getByRole('alert')).toHaveText('The hand-in from <b>7</b> was here already.');
});

test('the CSV has semicolons where the browser’s region writes a decimal comma', async ({ newDevice, baseURL }) => {
  for (const [locale, start] of [['fr-FR', '"Élève";'], ['es-MX', '"Estudiante",'], ['nl-NL', '"Pupil";']]) {
    const page = await newDevice({ locale });
    await page.goto(baseURL + LESSON.link.replace('lesson', 'teach/keep'));
    await expect(page.locator('.marks-body .panel')).toBeVisible();
    const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'CSV')]);
    expect(readFileSync(await download.path(), 'utf8').slice(0, 1 + start.length)).toBe(`\ufeff${start}`);
  }
});

test('a paste that brings the missing lesson is reported first, and an unfinished board shows its moves', async ({ page, newDevice, baseURL }) => {
  const pupil = await newDevice();
  await pupil.goto(baseURL + LESSON.link);
  await enter(pupil.getByLabel('Your name or number'), '7');
  await guess(pupil, LESSON.hits[0]);
  await press(pupil, 'More options');
  await link(pupil, 'Hand in').click();
  const handIn = await pupil.locator('#hand-in-link').inputValue();

  await page.goto(handIn);
  await press(page, 'Paste results');
  await page.getByLabel('Text with links').fill(`${LESSON.link}\n${handIn.slice(0, -3)}`);
  await press(page, 'Add them');
  await expect(page.getByRole('dialog')).toContainText('1 link could not be added');
  await press(page, 'Close');
  await link(page, '7').click();
  await expect(page.getByRole('table')).toContainText(String(LESSON.hits[0]));
});

/** Leaves two of three pupils' hand-ins in the paste field, with the clock stopped, and returns all three. */
async function pasteTwoOfThree({ page, newDevice, baseURL }) {
  const handIns = [];
  for (const name of ['1', '2', '3']) {
    const pupil = await newDevice();
    await pupil.goto(baseURL + LESSON.link);
    await enter(pupil.getByLabel('Your name or number'), name);
    await guess(pupil, ...LESSON.hits);
    await link(pupil, 'Hand in').click();
    handIns.push(await pupil.locator('#hand-in-link').inputValue());
  }
  await openWithClockStopped(page, LESSON.link.replace('lesson', 'teach/keep'));
  await press(page, 'Paste results');
  await page.getByLabel('Text with links').fill(handIns.slice(0, 2).join('\n'));
  return handIns;
}

test('several hand-ins in Open a code are all added', async ({ page, newDevice, baseURL }) => {
  const handIns = await pasteTwoOfThree({ page, newDevice, baseURL });
  await page.clock.resume();
  await page.goto('#/');
  await press(page, 'Open a code');
  await enter(dialog(page).getByRole('textbox'), handIns.join(' '));
  await press(page, 'Add them');
  await expect(page.getByRole('alert')).toHaveText('3 hand-ins were added.');
});

test('a hand-in that is opened during a paste waits for it, and neither loses a pupil', async ({ page, newDevice, baseURL }) => {
  const handIns = await pasteTwoOfThree({ page, newDevice, baseURL });
  // As on a very slow device, each step uses up a whole slice.
  await page.evaluate(() => {
    let now = Date.now();
    Date.now = () => (now += 1000);
  });
  await press(page, 'Add them');
  await expect(dialog(page).getByRole('progressbar')).toBeVisible();
  await page.goto(handIns[2]);
  await expect(dialog(page)).toBeHidden();
  await page.clock.resume();
  await expectSaid(page, 'The hand-in from 3 was added');
  await expect(page.getByRole('rowheader')).toHaveText(['1', '2', '3']);
});

test('a slow hand-in that waits behind a quick one is finished too', async ({ page, newDevice, baseURL }) => {
  const handIns = await pasteTwoOfThree({ page, newDevice, baseURL });
  // Only writing takes time, so a hand-in that is here already is done at once.
  await page.evaluate(() => {
    let now = Date.now();
    Date.now = () => now;
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (...entry) {
      now += 1000;
      setItem.apply(this, entry);
    };
  });
  await press(page, 'Add them');
  await expect(dialog(page).getByRole('progressbar')).toBeVisible();
  await page.goto(handIns[0]);
  await expect(dialog(page)).toBeHidden();
  await page.goto(handIns[2]);
  await page.clock.resume();
  await expectSaid(page, 'The hand-in from 3 was added');
  await expect(page.getByRole('rowheader')).toHaveText(['1', '2', '3']);
});

test("a lesson's letters come from its own language", async ({ page }) => {
  await page.goto('#/teach/new');
  await press(page, 'Make the lesson');
  await expect(page.getByLabel('Title')).toBeFocused();
  await page.getByLabel('Title').fill('Países');
  await page.getByLabel('Language').selectOption({ label: 'Español' });
  await page.getByLabel('Game').selectOption({ label: 'Letters' });
  await page.getByLabel('Board size').selectOption({ label: '3×3' });
  await page.getByLabel('Choose countries').selectOption({ label: 'Germany' });
  await press(page, 'Add', 'Make the lesson');
  await link(page, 'Try it').click();
  await expect(page.locator('html')).toHaveAttribute('lang', 'es');
  await enter(page.getByRole('textbox'), '1');
  await board(page).getByRole('button').first().click();
  await expect.poll(async () => JSON.stringify(await stored(page))).toContain('A.E.L=DE?');
});

test('removing a chosen country leaves the focus beside it', async ({ page }) => {
  await page.goto('#/teach/new');
  await page.getByLabel('Game').selectOption({ label: 'Letters' });
  await page.getByLabel('Choose countries').selectOption({ label: 'Germany' });
  await press(page, 'Add');
  await button(page, 'Remove Germany').press('Enter');
  await expect(button(page, 'Remove Germany')).toHaveCount(0);
  await expect(button(page, 'Add')).toBeFocused();
});

/** A pupil's hand-in after each number of hits, on a teacher's page that has the lesson. */
async function handIns({ page, newDevice, baseURL }, ...hits) {
  const pupil = await newDevice();
  await pupil.goto(baseURL + LESSON.link);
  await enter(pupil.getByLabel('Your name or number'), 'Ana');
  const links = [];
  for (const hit of hits) {
    await guess(pupil, hit);
    await pupil.locator('.top-bar a').first().click();
    links.push(await pupil.locator('#hand-in-link').inputValue());
    await pupil.goBack();
  }
  await page.goto(LESSON.link.replace('lesson', 'teach/keep'));
  await expectSaid(page, '1 lesson was added');
  return links;
}

test('a review follows its pupil’s next hand-in, and a question goes when another tab replaces or deletes its subject', async ({ page, context, newDevice, baseURL }) => {
  const [earlier, later] = await handIns({ page, newDevice, baseURL }, ...LESSON.hits.slice(0, 2));
  await page.goto(earlier);
  await link(page, 'Ana').click();
  await press(page, 'Delete this hand-in');
  const other = await context.newPage();
  await other.goto(later);
  await expect(dialog(page)).toBeHidden();
  await expect(page.getByRole('table')).toContainText(String(LESSON.hits[1]));
  await page.reload();
  await expect(page.getByRole('table')).toContainText(String(LESSON.hits[1]));

  await page.goto(other.url());
  await press(page, 'Delete the results');
  await press(other, 'Delete the lesson', 'Yes, delete');
  await expect(dialog(page)).toBeHidden();
});

test('a pupil’s row keeps the focus while others are handed in', async ({ page, context, newDevice, baseURL }) => {
  const [handIn] = await handIns({ page, newDevice, baseURL }, LESSON.hits[0]);
  await page.goto(handIn);
  await link(page, 'Ana').focus();
  const pupil = await newDevice();
  await pupil.goto(baseURL + LESSON.link);
  await enter(pupil.getByLabel('Your name or number'), '7');
  await guess(pupil, ...LESSON.hits);
  await link(pupil, 'Hand in').click();
  const other = await context.newPage();
  await other.goto(await pupil.locator('#hand-in-link').inputValue());
  await expect(page.getByRole('rowheader')).toHaveText(['7', 'Ana']);
  await expect(link(page, 'Ana')).toBeFocused();
});

test('a row keeps the focus when its pupil hands in again, and the focus finds a home when the row goes', async ({ page, context, newDevice, baseURL }) => {
  const [earlier, later] = await handIns({ page, newDevice, baseURL }, ...LESSON.hits.slice(0, 2));
  await page.goto(earlier);
  await link(page, 'Ana').focus();
  const other = await context.newPage();
  await other.goto(later);
  await expect(link(other, 'Ana')).toBeVisible();
  await page.waitForTimeout(300);
  await expect(link(page, 'Ana')).toBeFocused();
  await press(other, 'Delete the results', 'Yes, delete');
  await expect(page.getByRole('heading', { level: 1 })).toBeFocused();
});

test('a hand-in that was here already is stored, once there is room', async ({ page, newDevice, baseURL }) => {
  const [handIn] = await handIns({ page, newDevice, baseURL }, LESSON.hits[0]);
  await fillStorage(page);
  await page.goto(handIn);
  await expect(page.getByText('Storage is full').first()).toBeVisible();
  await freeStorage(page);
  await page.goto(handIn);
  await expectSaid(page, 'here already');
  await page.reload();
  await expect(page.getByRole('rowheader')).toHaveText('Ana');
});

test('a table that is being marked says nothing false, and one that has not changed keeps the focus', async ({ page, newDevice, baseURL }) => {
  const [handIn] = await handIns({ page, newDevice, baseURL }, LESSON.hits[0]);
  await expect(page.getByText('Nothing is handed in yet')).toBeVisible();
  // Marking goes on by an interval, which is held from the moment that the paste is reported.
  await page.evaluate(() => {
    const every = setInterval;
    const isHeld = () => !window.isReleased && (window.isReported ||= document.querySelector('dialog [role=alert]')?.textContent);
    window.setInterval = (step, wait) => every(() => isHeld() || step(), wait);
  });
  await press(page, 'Paste results');
  await page.getByLabel('Text with links').fill(handIn);
  await press(page, 'Add them');
  await expect(page.getByText('Marking')).toBeVisible();
  await expect(page.locator('main')).not.toContainText(/Nothing is handed in yet|0 handed in/);
  await page.keyboard.press('Escape');
  await press(page, 'CSV');
  await expectSaid(page, 'The marking is not finished yet.');
  await page.evaluate(() => (window.isReleased = true));
  await link(page, 'Ana').focus();
  await expect(status(page)).toHaveText('');

  await setVisibility(page, 'hidden');
  await setVisibility(page, 'visible');
  await page.waitForTimeout(200);
  await expect(link(page, 'Ana')).toBeFocused();
});

test('selecting text past the edge of a dialog does not close it, as a click there does', async ({ page }) => {
  await page.goto('#/teach');
  await press(page, 'Paste results');
  await page.getByLabel('Text with links').fill('a chat');
  const { x, y } = await page.getByLabel('Text with links').boundingBox();
  await page.mouse.move(x + 60, y + 15);
  await page.mouse.down();
  await page.mouse.move(5, y + 15, { steps: 4 });
  await page.mouse.up();
  await expect(page.getByLabel('Text with links')).toHaveValue('a chat');
  await page.mouse.click(5, 5);
  await expect(dialog(page)).toBeHidden();
});

test('a board that a pupil left with no guess has no skill in their review', async ({ page }) => {
  await page.goto('#/teach/new');
  await page.getByLabel('Title').fill('Leaving');
  await page.getByLabel('Game').selectOption({ label: 'Classic' });
  await press(page, 'Make the lesson');
  await page.goto(await page.getByRole('textbox').inputValue());
  await enter(page.getByLabel('Your name or number'), 'Ana');
  await press(page, '5 Exit', 'Yes, exit');
  await page.locator('.top-bar a').first().click();
  await page.goto(await page.locator('#hand-in-link').inputValue());
  await link(page, 'Ana').click();
  await expect(page.locator('.figures')).toHaveText(/^0\s*guesses$/);
});

test('a dialog that is only for a paste begins in its field', async ({ page }) => {
  for (const [address, name] of [['#/', 'Open a code'], ['#/teach', 'Paste results']]) {
    await page.goto(address);
    await press(page, name);
    await expect(dialog(page).getByRole('textbox')).toBeFocused();
    await page.keyboard.press('Escape');
    await expect(button(page, name)).toBeFocused();
  }
});

test('a board’s last words go when another tab erases it', async ({ page, context }) => {
  await page.goto(LESSON.link);
  await enter(page.getByLabel('Your name or number'), 'Ana');
  await guess(page, ...LESSON.hits);
  await expectSaid(page, 'you win');
  const other = await context.newPage();
  await other.goto('#/settings');
  await press(other, 'Erase my data', 'Yes, erase');
  await expect(page.getByLabel('Your name or number')).toBeVisible();
  await expect(status(page)).toHaveText('');
});

test('a dismissed warning comes back with each lesson and hand-in that is only in memory', async ({ page, newDevice, baseURL }) => {
  const [handIn] = await handIns({ page, newDevice, baseURL }, LESSON.hits[0]);
  const dismiss = () => page.locator('.notice', { hasText: 'Storage is full' }).getByRole('button').click();
  await fillStorage(page);
  await page.goto(handIn);
  await dismiss();
  await page.goto(handIn);
  await expectSaid(page, 'here already');
  await dismiss();
  await page.goto('#/teach');
  await expect(page.locator('.notice')).toHaveCount(0);
  await press(page, 'Halving with Arrows');
  await expect(page.locator('.notice')).toContainText('Storage is full');
});
