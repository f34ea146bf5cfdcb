// Real taps, at set times: a busy computer could not send two within a quarter of a second.

/** In the page: taps count as a second apart, since a script is quicker than any thumb, unless `tapAt` says otherwise. */
export function keepTapTime() {
  let time = 0;
  const stamp = (event) => {
    if (event.type !== 'click') time += window.nextTapAfter ?? 1000;
    Object.defineProperty(event, 'timeStamp', { value: time, configurable: true });
  };
  for (const name of ['pointerdown', 'click', 'keydown']) addEventListener(name, stamp, true);
}

/** The middle of something, once it is in view. */
export async function middleOf(target) {
  await target.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await target.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** Taps a point, by finger where there is a touch screen, this long after the last tap. */
export async function tapAt(page, [x, y], after = 1000) {
  const isTouch = await page.evaluate((gap) => ((window.nextTapAfter = gap), navigator.maxTouchPoints > 0), after);
  await (isTouch ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
  // Lets the page draw what the tap did.
  await page.evaluate(() => ((window.nextTapAfter = undefined), new Promise((resolve) => setTimeout(resolve, 30))));
}

export async function doubleTap(target, gap = 150) {
  const point = await middleOf(target);
  await tapAt(target.page(), point);
  await tapAt(target.page(), point, gap);
}
