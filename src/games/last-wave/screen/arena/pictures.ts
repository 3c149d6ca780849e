/** A picture of each of the Tour's arenas for the menus: a small one, with its own floor and models. It needs no WebGL. */
import { FIRE, SKIN } from '../../../../colosseum/cast/palette.ts';
import { tierDepth, tierFloor, TIERS, WALL_METRES } from '../../../../colosseum/masonry.ts';
import { anyOf, everywhere } from '../../../../colosseum/paving.ts';
import type { Painter } from '../../../../kit/about.ts';
import { dice } from '../../../../kit/canvas/dice.ts';
import { glow } from '../../../../kit/canvas/glow.ts';
import { blended, clipped, fill, placed, stroke, type Pen } from '../../../../kit/canvas/pen.ts';
import { box, oval } from '../../../../kit/canvas/shapes.ts';
import { stamp, type Sprite } from '../../../../kit/canvas/sprite.ts';
import { atOnce } from '../../../../kit/jobs.ts';
import { modelPicture } from '../../../../kit/model-pictures.ts';
import { modelOf, SIDES, type Build, type Model } from '../../../../kit/three/model.ts';
import { portrait } from '../../../../kit/three/portrait.ts';
import { TAU, type Point } from '../../../../sim/maths.ts';
import type { ArenaId } from '../../content/arenas.ts';
import { tables } from '../../content/tables.ts';
import { paintBanks, WATER } from './flood/banks.ts';
import { quay, BENCHES } from './flood/harbour.ts';
import { paintFlagstones } from './pit/flagstones.ts';
import { blaze, BOWL_METRES, brazier, palisade, LEDGES } from './pit/palisade.ts';
import { paintMarble } from './temple/marble.ts';
import { colonnade, pillar, TERRACES } from './temple/ruins.ts';
import type { VenueLook } from './venue-look.ts';

const RADIUS_METRES = 9;
const PITCH = 0.55;
const SQUASH = Math.sin(PITCH);
/** The picture's height, and how far below its middle the arena's centre lies. */
const HEIGHT_METRES = 14;
const FOCUS_METRES = 3.7;
const SECTION_METRES = 4.2;
const TUNICS = ['#f6ead2', '#d9534a', '#e9a93f', '#7c86c4'];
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
  { x: 4.2, y: 1.6 },
];

interface Sketch extends Pick<VenueLook, 'walls' | 'tiers' | 'paintFloor'> {
  /** What stands on the floor, or lies over it. */
  furnish(pen: Pen): void;
}

function baked(pen: Pen, model: Model, yaw = 0): Sprite {
  return portrait(model, pen.getTransform().a, { pitch: PITCH, yaw });
}

function paintStands(pen: Pen, [foot, seat]: VenueLook['tiers']): void {
  const roll = dice(2);
  const tiers = Array.from({ length: TIERS }, (_, tier) => ({
    reach: RADIUS_METRES + tierDepth(tier),
    lift: tierFloor(WALL_METRES.tall, tier) * Math.cos(PITCH),
  }));
  // The floor is a hole in them.
  pen.fillStyle = foot;
  pen.fill(
    new Path2D(everywhere(RADIUS_METRES) + oval(0, 0, RADIUS_METRES, RADIUS_METRES * SQUASH)),
    'evenodd',
  );
  for (const { reach, lift } of tiers.reverse()) {
    stroke(pen, `M${-reach} 9V${-lift}A${reach} ${reach * SQUASH} 0 0 1 ${reach} ${-lift}V9`, seat, 0.55);
    for (let angle = Math.PI - 1; angle < TAU + 1; angle += roll(0.9, 1.5) / reach) {
      const [east, south] = [Math.cos(angle) * reach, Math.sin(angle) * reach * SQUASH];
      const [x, y] = [south > 0 ? Math.sign(east) * reach : east, south - lift];
      pen.fillStyle = anyOf(roll, TUNICS);
      pen.fillRect(x - 0.2, y - 0.15, 0.4, 0.36);
      pen.fillStyle = SKIN;
      pen.fillRect(x - 0.13, y - 0.41, 0.26, 0.26);
    }
  }
}

/** One section serves both sides, mirrored. */
function paintWalls(pen: Pen, walls: VenueLook['walls']): void {
  const section = modelOf((m) => walls.tallSection(m, SECTION_METRES));
  stamp(pen, baked(pen, modelOf(walls.tallGate)), 0, -RADIUS_METRES * SQUASH);
  for (const angle of [0.54, 1, 1.46]) {
    const sprite = baked(pen, section, -angle);
    const [x, y] = [Math.sin(angle) * RADIUS_METRES, -Math.cos(angle) * RADIUS_METRES * SQUASH];
    for (const scale of SIDES) placed(pen, { scale }, () => stamp(pen, sprite, x, y));
  }
}

function standAtSpots(pen: Pen, build: Build): void {
  const sprite = baked(pen, modelOf(build));
  for (const { x, y } of SPOTS) stamp(pen, sprite, x, y * SQUASH, 1.3);
}

function painterOf({ tiers, walls, paintFloor, furnish }: Sketch): Painter {
  return (pen, width, height) =>
    clipped(pen, box(0, 0, width, height), () => {
      const scale = Math.max(height / HEIGHT_METRES, width / RADIUS_METRES / 3);
      placed(pen, { x: width / 2, y: height / 2 + FOCUS_METRES * scale, scale }, () => {
        placed(pen, { scaleY: SQUASH }, () => atOnce(paintFloor(pen, RADIUS_METRES, SMALL)));
        paintStands(pen, tiers);
        paintWalls(pen, walls);
        furnish(pen);
      });
    });
}

export const arenaPictures: Record<ArenaId, Painter> = {
  temple: painterOf({
    tiers: TERRACES,
    walls: colonnade,
    paintFloor: paintMarble,
    furnish: (pen) => standAtSpots(pen, pillar),
  }),
  flood: painterOf({
    tiers: BENCHES,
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
    tiers: LEDGES,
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

/** A whole arena fills its square, and so has no silhouette. Its gate has one. */
export const gatePictures: Record<ArenaId, Painter> = {
  temple: modelPicture(colonnade.tallGate, { pitch: 0 }),
  flood: modelPicture(quay.tallGate, { pitch: 0 }),
  pit: modelPicture(palisade.tallGate, { pitch: 0 }),
};
