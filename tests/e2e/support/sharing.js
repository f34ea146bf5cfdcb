import jsQR from 'jsqr';
import { expect, press } from './player.js';

/**
 * Stands in for the share sheet and the clipboard. Each is absent, works, or fails with the error named.
 * What they are given collects in `window.sent`.
 */
export function mockSharing(page, { sheet, clipboard }) {
  return page.addInitScript(
    ([sheet, clipboard]) => {
      window.sent = [];
      const take = async (outcome, text) => {
        if (outcome !== 'works') throw new DOMException('Refused', outcome);
        window.sent.push(text);
      };
      Object.defineProperties(navigator, {
        share: { value: sheet && (({ text }) => take(sheet, text)) },
        clipboard: { value: clipboard && { writeText: (text) => take(clipboard, text) } },
      });
    },
    [sheet, clipboard],
  );
}

/** Presses a button that shares, and returns the lines that it sent. */
export async function sentBy(page, label) {
  await press(page, label);
  await expect.poll(() => page.evaluate(() => window.sent.length)).toBe(1);
  return (await page.evaluate(() => window.sent.pop())).split('\n');
}

/** Reads the class link's QR code from its pixels, as a camera would. */
export async function scanCode(page) {
  const png = await page.getByRole('img', { name: 'QR code' }).screenshot();
  const { pixels, width, height } = await page.evaluate(async (base64) => {
    const picture = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]));
    const { width, height } = picture;
    const canvas = new OffscreenCanvas(width, height).getContext('2d');
    canvas.drawImage(picture, 0, 0);
    return { pixels: canvas.getImageData(0, 0, width, height).data, width, height };
  }, png.toString('base64'));
  return jsQR(Uint8ClampedArray.from(pixels), width, height, { inversionAttempts: 'dontInvert' })?.data;
}
