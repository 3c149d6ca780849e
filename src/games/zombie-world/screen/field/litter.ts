/** What lies on the field: drops, mines and fires. */
import { glow, haze } from '../../../../kit/canvas/glow.ts';
import { blended, type Pen, type Stamper } from '../../../../kit/canvas/pen.ts';
import { around, stamp } from '../../../../kit/canvas/sprite.ts';
import { easeOut } from '../../../../kit/easing.ts';
import type { Mover } from '../../../../kit/interpolation.ts';
import { settings } from '../../../../kit/settings.ts';
import { TAU, type Point } from '../../../../sim/maths.ts';
import type { SeenDrop, SeenFire } from '../../protocol-field.ts';
import { drawMine } from '../art/items.ts';
import { ALARM, CYAN, HAZES } from '../art/palette.ts';
import type { Frame } from './frame.ts';
import type { Stock } from './stock.ts';

const POP_SECONDS = 0.4;
const BLINKING_SECONDS = 2.5;
const BLINKS_PER_SECOND = 2.5;
/** In a crowd, a whole fire is one of this many pictures. */
const FIRE_PAGES = 8;
const TONGUES = 26;
/** The golden angle spreads any number of points evenly over a disc. */
const SPIRAL_RADIANS = 2.4;

/** The ring under it is the time left to take it. */
export function drawDrop({ pen, stock, tables, idleSeconds }: Frame, drop: SeenDrop, { x, y }: Point): void {
  const { secondsLeft, item, id } = drop;
  const popped = Math.min(1, Math.max(0, tables.drops.seconds - secondsLeft) / POP_SECONDS);
  const lift = Math.sin(popped * Math.PI) * 26 + Math.sin(idleSeconds * 3 + id) * 2.5;
  if (secondsLeft < BLINKING_SECONDS) {
    const blink = 0.65 + 0.35 * Math.cos(secondsLeft * BLINKS_PER_SECOND * TAU);
    pen.globalAlpha = (settings.value.flashes ? blink : 0.7) * Math.min(1, secondsLeft * 4);
  }
  glow(pen, x, y, 38, HAZES.pickup, 0.42);
  pen.sketch(around(22, 9, x, y + 19), null, (ink) => {
    ink.beginPath();
    ink.ellipse(x, y + 19, 20, 7.5, 0, -TAU / 4, TAU * (secondsLeft / tables.drops.seconds - 0.25));
    ink.strokeStyle = CYAN;
    ink.lineWidth = 2.4;
    ink.lineCap = 'round';
    ink.stroke();
  });
  stamp(pen, stock.item(item), x, y - lift, 0.4 + 0.75 * easeOut(popped));
  pen.globalAlpha = 1;
}

export function drawLaidMine({ pen, stock, idleSeconds }: Frame, { x, y }: Point): void {
  haze(pen, x, y + 6, 20, HAZES.shadow, 0.8, 0.5);
  stamp(pen, stock.figure(drawMine), x, y, 0.95);
  glow(pen, x, y - 4, 14, ALARM, 0.6 + 0.4 * Math.sin(idleSeconds * 5));
}

/** How strongly it burns, from 0 to 1: it catches quickly and dies down. */
export function blazeOf({ tables }: Frame, { secondsLeft }: SeenFire): number {
  return Math.max(0, Math.min(1, secondsLeft * 2, (tables.items.molotov.seconds - secondsLeft) * 6));
}

/** The far half's flames stand behind the zombies, and the near half's, which are lower, before them. */
export function drawFire(frame: Frame, fire: SeenFire, half: 'far' | 'near'): void {
  const { pen, stock, tables, idleSeconds } = frame;
  const { radius } = tables.items.molotov;
  const blaze = blazeOf(frame, fire);
  if (frame.isCrowded) {
    const page = Math.floor(idleSeconds * 14) % FIRE_PAGES;
    const draw = (ink: Pen): void =>
      drawFlames(ink, stock, { x: 0, y: 0, id: 0 }, radius, half, 1, page / FIRE_PAGES);
    const sprite = stock.picture(`fire ${half} ${page}`, around(radius * 1.4), draw);
    blended(pen, 'source-over', blaze, () => stamp(pen, sprite, fire.x, fire.y));
  } else drawFlames(pen, stock, fire, radius, half, blaze, idleSeconds * 1.8);
}

function drawFlames(
  pen: Stamper,
  stock: Stock,
  fire: Mover,
  radius: number,
  half: 'far' | 'near',
  blaze: number,
  turns: number,
): void {
  if (half === 'far') glow(pen, fire.x, fire.y, radius * 1.4, HAZES.blaze, blaze * 0.7);
  for (let tongue = 0; tongue < TONGUES; tongue++) {
    const reach = Math.sqrt((tongue + 0.5) / TONGUES) * radius * 0.9;
    const radians = tongue * SPIRAL_RADIANS + fire.id;
    const down = Math.sin(radians) * reach * 0.85;
    if (down > 8 !== (half === 'near')) continue;
    const size = blaze * (half === 'near' ? 0.85 : 1.3) * (1 + 0.3 * Math.sin(tongue * 7));
    const flame = stock.flame(turns + tongue * 0.37);
    stamp(pen, flame, fire.x + Math.cos(radians) * reach, fire.y + down + 12, size);
  }
}
