/** Drawing and reading QR codes. */
import { encodeQR } from 'qr';
import { decodeQR, type FinderPoints, type Image } from 'qr/decode.js';

const QUIET_MODULES = 3;
/** A picture is turned back as if its far edge were 15% shorter, toward each side and each corner. */
const LEAN = 0.08;
const LEANS = [
  [0, LEAN],
  [0, -LEAN],
  [LEAN, 0],
  [-LEAN, 0],
  [LEAN, LEAN],
  [LEAN, -LEAN],
  [-LEAN, LEAN],
  [-LEAN, -LEAN],
] as const;
/** The turned picture's side, in widths of the code: the decoder's guess at its edges is rough. */
const MARGIN = 1.5;
const LONGEST_SIDE = 480;

type Box = FinderPoints['boundingBox'];

/** The dark modules as an SVG path, in a square of `size` units. */
export function drawCode(text: string): { size: number; path: string } {
  // A screen is never torn or stained, so the least correction gives the largest modules.
  const rows = encodeQR(text, 'raw', { ecc: 'low', border: QUIET_MODULES });
  const squares = rows.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')));
  return { size: rows.length, path: squares.join('') };
}

/** The part of an RGBA picture around `box`, in perspective: the side that it leans toward is drawn larger. */
function leaned({ width, height, data }: Image, box: Box, [leanX, leanY]: readonly [number, number]): Image {
  const radius = Math.max(box.width, box.height) / 2;
  const side = Math.min(LONGEST_SIDE, Math.ceil(2 * radius * MARGIN));
  const [middleX, middleY] = [box.x + box.width / 2, box.y + box.height / 2];
  const pixels = new Uint8Array(side * side * 4).fill(255);
  for (let row = 0, to = 0; row < side; row++) {
    for (let column = 0; column < side; column++, to += 4) {
      const across = ((2 * column + 1) / side - 1) * MARGIN;
      const down = ((2 * row + 1) / side - 1) * MARGIN;
      const scale = radius / (1 + leanX * across + leanY * down);
      const x = Math.min(width - 1, Math.max(0, Math.floor(middleX + across * scale)));
      const y = Math.min(height - 1, Math.max(0, Math.floor(middleY + down * scale)));
      pixels[to] = pixels[to + 1] = pixels[to + 2] = data[(y * width + x) * 4 + 1] ?? 0;
    }
  }
  return { width: side, height: side, data: pixels };
}

/** Where a player aims a code: it serves when the decoder has mistaken a corner. */
function middleOf({ width, height }: Image): Box {
  const side = Math.min(width, height) / MARGIN;
  return { x: (width - side) / 2, y: (height - side) / 2, width: side, height: side };
}

/** `box` is where a code seemed to be, even one that could not be read. */
function decode(picture: Image): { text: string | null; box: Box | null } {
  let box: Box | null = null;
  try {
    // With the default time limit, a slow phone would read less than a fast one.
    const text = decodeQR(picture, {
      timeLimit: Infinity,
      pointsOnDetect: (points) => (box = points.boundingBox),
    });
    return { text, box };
  } catch {
    return { text: null, box };
  }
}

/**
 * Null for an RGBA picture with no readable code in it. The decoder often finds a code that is held at a slant and
 * fails to read it, so such a one is tried again from other angles.
 */
export function readCode(picture: Image): string | null {
  const { text, box } = decode(picture);
  if (text !== null || !box) return text;
  for (const place of [box, middleOf(picture)]) {
    for (const lean of LEANS) {
      const again = decode(leaned(picture, place, lean)).text;
      if (again !== null) return again;
    }
  }
  return null;
}
