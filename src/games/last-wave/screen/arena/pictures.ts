/** A picture of each of the Tour's arenas for the menus: a small one, with its own floor and models. It needs no WebGL. */
import type { Painter } from '../../../../kit/about.ts';
import { glow } from '../../../../kit/canvas/glow.ts';
import { blended, clipped, fill, placed, ramp, stroke, type Pen } from '../../../../kit/canvas/pen.ts';
import { box, oval } from '../../../../kit/canvas/shapes.ts';
import { stamp, type Sprite } from '../../../../kit/canvas/sprite.ts';
import { atOnce } from '../../../../kit/jobs.ts';
import { modelOf, type Build } from '../../../../kit/three/model.ts';
import { portrait } from '../../../../kit/three/portrait.ts';
import type { Point } from '../../../../sim/maths.ts';
import type { ArenaId } from '../../content/arenas.ts';
import { tables } from '../../content/tables.ts';
import { FIRE } from '../cast/palette.ts';
import { paintBanks, WATER } from './flood/banks.ts';
import { quay } from './flood/harbour.ts';
import { paintFlagstones } from './pit/flagstones.ts';
import { blaze, BOWL_METRES, brazier, palisade } from './pit/palisade.ts';
import { paintMarble } from './temple/marble.ts';
import { colonnade, pillar } from './temple/ruins.ts';
import type { VenueLook } from './venue-look.ts';

const RADIUS_METRES = 9;
const PITCH = 0.55;
const SQUASH = Math.sin(PITCH);
/** The picture's height, and how far down it the arena's centre lies. */
const HEIGHT_METRES = 14;
const CENTRE_SHARE = 0.72;
const SECTION_METRES = 4.2;
/** So that the bridges and the channel keep their proportions. */
const SMALL = {
  ...tables,
  arena: { ...tables.arena, radiusMetres: RADIUS_METRES },
  arenas: {
    temple: { ...tables.arenas.temple, pillars: [] },
    flood: { ...tables.arenas.flood, innerShare: 0.36, outerShare: 0.8, bridgeHalfMetres: 0.9 },
    pit: { ...tables.arenas.pit, braziers: [] },
  },
};
const SPOTS: Point[] = [
  { x: -4.4, y: -1 },
  { x: 4.2, y: 3.4 },
];

interface Sketch extends Pick<VenueLook, 'walls' | 'paintFloor'> {
  readonly sky: readonly string[];
  /** What stands on the floor, or lies over it. */
  furnish(pen: Pen): void;
}

function baked(pen: Pen, build: Build, yaw = 0): Sprite {
  return portrait(modelOf(build), Math.abs(pen.getTransform().a), { pitch: PITCH, yaw });
}

function standAtSpots(pen: Pen, build: Build): void {
  const sprite = baked(pen, build);
  for (const { x, y } of SPOTS) stamp(pen, sprite, x, y * SQUASH, 1.3);
}

function painterOf({ sky, walls, paintFloor, furnish }: Sketch): Painter {
  const ring: Build = (m) => {
    for (const angle of [0, -0.54, 0.54, -1, 1, -1.46, 1.46]) {
      m.group({ turn: [0, angle, 0] }, () =>
        m.group({ at: [0, 0, -RADIUS_METRES] }, () =>
          angle ? walls.tallSection(m, SECTION_METRES, RADIUS_METRES) : walls.tallGate(m, RADIUS_METRES),
        ),
      );
    }
  };
  return (pen, width, height) =>
    clipped(pen, box(0, 0, width, height), () => {
      fill(pen, box(0, 0, width, height), ramp(pen, 0, 0, 0, height, sky));
      const scale = Math.max(height / HEIGHT_METRES, width / RADIUS_METRES / 3);
      placed(pen, { x: width / 2, y: height * CENTRE_SHARE, scale }, () => {
        placed(pen, { scaleY: SQUASH }, () => atOnce(paintFloor(pen, RADIUS_METRES, SMALL)));
        stamp(pen, baked(pen, ring));
        furnish(pen);
      });
    });
}

export const arenaPictures: Record<ArenaId, Painter> = {
  temple: painterOf({
    sky: ['#1c2928', '#5b6a62'],
    walls: colonnade,
    paintFloor: paintMarble,
    furnish: (pen) => standAtSpots(pen, pillar),
  }),
  flood: painterOf({
    sky: ['#162030', '#34405a'],
    walls: quay,
    paintFloor: paintBanks,
    furnish: (pen) =>
      placed(pen, { scaleY: SQUASH }, () => {
        for (let quarter = 0; quarter < 4; quarter++) {
          placed(pen, { turn: (quarter * Math.PI) / 2 }, () => {
            stroke(pen, 'M-1.3 4.2L-.4 5.2L-1.3 6.2M.3 4.2L1.2 5.2L.3 6.2', WATER.foam, 0.3);
            stroke(
              pen,
              'M-3.2 6Q-2.6 6.4 -2 6.5M1.9 6.5Q2.6 6.4 3.2 6M-1.4 3.1Q0 3.7 1.4 3.1',
              WATER.foam,
              0.16,
            );
          });
        }
      }),
  }),
  pit: painterOf({
    sky: ['#0c0c1c', '#1e1c34'],
    walls: palisade,
    paintFloor: paintFlagstones,
    furnish(pen) {
      blended(pen, 'multiply', 1, () => fill(pen, oval(0, 0, 40), '#8a8cbc'));
      for (const { x, y } of SPOTS) glow(pen, x, y * SQUASH - 0.5, 6, FIRE, 0.7, 0.75);
      standAtSpots(pen, (m) => {
        brazier(m);
        m.group({ at: [0, BOWL_METRES, 0] }, () => blaze(m));
      });
    },
  }),
};
