/** Drawing and reading QR codes. */
import { encodeQR } from 'qr';
import { decodeQR, type Image } from 'qr/decode.js';

const QUIET_MODULES = 3;

/** The dark modules as an SVG path, in a square of `size` units. */
export function drawCode(text: string): { size: number; path: string } {
  // A screen is never torn or stained, so the least correction gives the largest modules.
  const rows = encodeQR(text, 'raw', { ecc: 'low', border: QUIET_MODULES });
  const squares = rows.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')));
  return { size: rows.length, path: squares.join('') };
}

/** Null for a picture with no readable code in it. */
export function readCode(picture: Image): string | null {
  try {
    return decodeQR(picture);
  } catch {
    return null;
  }
}
