/** How each of Siege's parts looks on its gun, in that machine's own units, and the meter that some have. */
import { cel, tube } from '../../../../kit/canvas/cel.ts';
import { glow } from '../../../../kit/canvas/glow.ts';
import { fill, placed, stroke, type Pen } from '../../../../kit/canvas/pen.ts';
import { oval } from '../../../../kit/canvas/shapes.ts';
import { around } from '../../../../kit/canvas/sprite.ts';
import { TAU, type Point } from '../../../../sim/maths.ts';
import type { PartId } from '../../content/parts.ts';
import type { GunView } from '../../protocol.ts';
import { CYAN, HAZES } from '../art/palette.ts';
import { PART_ICONS } from '../looks/siege-icons.ts';
import type { Easel, Picture } from './easel.ts';
import {
  AMBER,
  BRASS,
  CORD,
  disc,
  EDGE,
  GUNMETAL,
  metal,
  POLISHED,
  RED,
  screw,
  slab,
  TUBE,
} from './metal.ts';

/** Cyan marks what was found and fitted, as amber marks what a thumb can move. */
const FITTED = ['#d6fbff', '#4fc4e6', '#1b6c8a'];
const GREEN = ['#d8ffc8', '#4fe06a', '#14702c'];

/** Only Siege shows these, so each is baked when it is first put. */
const at = (left: number, top: number, width: number, height: number, draw: Picture['draw']): Picture => ({
  bounds: { left, top, width, height },
  draw,
});

function coil(pen: Pen, x: number, y: number, turns: number): void {
  tube(pen, `M${x} ${y}${'l3 -7l3 14l3 -7'.repeat(turns)}`, 2, CYAN);
}

const FITTINGS: Record<PartId, Picture> = {
  drum: at(126, 104, 72, 72, (pen) => {
    disc(pen, 161, 138, 31, GUNMETAL);
    disc(pen, 161, 138, 20, FITTED);
    screw(pen, 161, 138, 6);
  }),
  'speed-loader': at(110, 110, 96, 46, (pen) => {
    metal(pen, 'M130 116H187L201 146H118Z', 116, 146, FITTED);
    coil(pen, 137, 132, 5);
  }),
  'hot-swap': at(4, 38, 68, 26, (pen) => {
    slab(pen, 10, 42, 56, 16, FITTED);
    for (const x of [22, 38, 54]) disc(pen, x, 50, 4, RED);
  }),

  'war-limbs': at(-64, 14, 128, 48, (pen) => {
    for (const scale of [-1, 1]) {
      placed(pen, { scale }, () =>
        metal(pen, 'M18 26Q36 26 46 30L58 20L58 40L54 52Q38 42 18 43Z', 20, 52, FITTED),
      );
    }
  }),
  'flat-rest': at(-20, 0, 40, 70, (pen) => {
    slab(pen, -9, 8, 18, 56, FITTED);
    tube(pen, oval(0, 18, 13), 2.5, CYAN);
  }),
  'pitch-pot': at(18, 2, 44, 62, (pen) => {
    metal(pen, 'M26 32H54Q60 56 40 58Q20 56 26 32Z', 32, 58, FITTED);
    cel(pen, 'M40 6Q54 22 50 32H30Q26 24 34 18Q36 24 40 6Z', '#ff8a30', 2, 1.2);
  }),

  bayonet: at(-12, 70, 88, 30, (pen) => {
    metal(pen, 'M-8 80H44V92H10Q-2 90 -8 80Z', 80, 92, POLISHED);
    slab(pen, 42, 73, 6, 23, FITTED);
    slab(pen, 47, 80, 24, 11, FITTED);
  }),
  'straight-pull': at(148, 48, 62, 30, (pen) => {
    coil(pen, 156, 62, 5);
    slab(pen, 199, 52, 7, 22, FITTED);
  }),
  'night-scope': at(4, 8, 112, 54, (pen) => {
    slab(pen, 16, 16, 42, 38, FITTED);
    slab(pen, 9, 18, 10, 34, GREEN);
    slab(pen, 82, 12, 30, 15, FITTED);
    disc(pen, 104, 19, 3.5, GREEN);
  }),

  'spare-barrel': at(4, 84, 88, 26, (pen) => {
    slab(pen, 8, 92, 78, 11, FITTED);
    for (const x of [28, 64]) slab(pen, x, 87, 6, 19, GUNMETAL);
  }),
  rotary: at(-6, 42, 98, 46, (pen) => {
    for (const y of [48, 58, 68]) slab(pen, -2, y, 88, 10, TUBE);
    for (const x of [4, 40, 76]) slab(pen, x, 45, 9, 37, FITTED);
  }),
  'scatter-muzzle': at(-8, 36, 46, 58, (pen) => {
    metal(pen, 'M-3 40Q12 54 32 53V73Q12 72 -3 86Z', 40, 86, FITTED);
    stroke(pen, 'M3 54l18 5M3 63h18M3 72l18 -5', EDGE, 1.6);
  }),

  repeater: at(-38, 60, 34, 62, (pen) => {
    slab(pen, -34, 64, 24, 52, FITTED);
    stroke(pen, 'M-28 70v40m6 -40v40m6 -40v40', CORD, 2);
  }),
  detonator: at(-42, 88, 34, 46, (pen) => {
    tube(pen, 'M-31 106V94', 2, CYAN);
    slab(pen, -38, 104, 26, 24, FITTED);
    disc(pen, -25, 116, 6, RED);
  }),
  tether: at(-48, 58, 52, 70, (pen) => {
    stroke(pen, 'M-26 94Q-22 70 0 62', CORD, 1.7);
    disc(pen, -27, 106, 17, FITTED);
    stroke(pen, oval(-27, 106, 11) + oval(-27, 106, 8), CORD, 2);
    disc(pen, -27, 106, 4, BRASS);
  }),
};

/** Call it where the machine draws its own frame. */
export function drawFitting(easel: Easel, { part }: GunView): void {
  if (part) easel.put(FITTINGS[part]);
}

/** Under the counter, or under the checklist where there is one. */
const BADGE: Record<'upright' | 'wide', Point> = { upright: { x: 18, y: 78 }, wide: { x: 68, y: 130 } };
const BADGE_RADIUS = 14;

function badge(part: PartId, primed: boolean): Picture {
  return {
    bounds: around(BADGE_RADIUS + 4),
    draw(pen) {
      disc(pen, 0, 0, BADGE_RADIUS, primed ? BRASS : FITTED);
      placed(pen, { x: -10, y: -10, scale: 20 / 512 }, () => fill(pen, PART_ICONS[part], '#06222c'));
    },
  };
}

/** The part's badge, in the counter's units. A ring round it is its meter, and it turns gold when its reward is ready. */
export function drawBadge(easel: Easel, { part, meter, primed }: GunView, wide: boolean): void {
  if (!part) return;
  const place = wide ? BADGE.wide : BADGE.upright;
  const { pen } = easel;
  if (primed) glow(pen, place.x, place.y, 40, HAZES.gold, 0.9);
  easel.upright(place.x, place.y, () => {
    easel.putNamed(`${part} ${primed}`, () => badge(part, primed));
    if (meter === null) return;
    const ring = new Path2D();
    ring.arc(0, 0, BADGE_RADIUS + 3, -TAU / 4, (meter - 0.25) * TAU);
    pen.sketch(around(BADGE_RADIUS + 7), `meter ${meter}`, (ink) => stroke(ink, ring, AMBER, 5));
  });
}
