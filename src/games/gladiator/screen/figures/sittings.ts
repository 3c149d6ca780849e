/** The fighters on a 2D canvas, for menus and covers. It is slow, so it runs in the covers' worker. */
import type { Painter } from '../../../../kit/about.ts';
import { stamp, type Sprite } from '../../../../kit/canvas/sprite.ts';
import { Triple } from '../../../../kit/three/bones.ts';
import { portrait } from '../../../../kit/three/portrait.ts';
import { frozen, riggedModel } from '../../../../kit/three/rigged-model.ts';
import { idsOf, itemAt } from '../../../../sim/ids.ts';
import { FIGHTER_IDS, type FighterId } from '../../content/fighters.ts';
import { blankActing, type Acting } from './acting.ts';
import { LOOKS, type LookId } from './looks.ts';
import { Puppet } from './puppet.ts';
import { Skeleton } from './rig/skeleton.ts';

/** A portrait's ink is made for the crowd. A model that is this much larger has a finer line. */
const ENLARGED = 2;
/** Below the middle of the head. */
const BUST_METRES = 0.5;

export interface Sitting {
  readonly fighter: FighterId;
  readonly look: LookId;
  /** 0 faces the viewer, and more turns the fighter to the viewer's right. */
  readonly yaw: number;
  readonly acting?: Partial<Acting>;
  /** Puts the middle of the head at (0, 0). */
  readonly bust?: boolean;
}

/** Its units are metres, with the fighter's place at (0, 0). */
export function fighterSprite({ fighter, look, yaw, acting, bust }: Sitting, pixelsPerMetre: number): Sprite {
  const skeleton = new Skeleton();
  const puppet = new Puppet(fighter, look, skeleton);
  puppet.pose({ ...blankActing(), ...acting }, 0.5);
  const head = skeleton.head.at.vec;
  if (bust) for (const bone of skeleton.bones) bone.at.add(new Triple(...head), -1);
  // What is hidden, or lies outside a bust, is not even built.
  const shown = puppet.pieces.filter((piece) => {
    const { at, x } = itemAt(skeleton.bones, piece.bone);
    return (
      x.length > 0 && (!bust || at.y > -BUST_METRES || piece.bone === skeleton.bones.indexOf(skeleton.chest))
    );
  });
  const model = frozen(riggedModel(shown), skeleton.bones, ENLARGED);
  const { image, left, top, width, height, density } = portrait(model, pixelsPerMetre / ENLARGED, {
    yaw,
    pitch: 0.06,
  });
  const size = { width: width / ENLARGED, height: height / ENLARGED };
  return { image, left: left / ENLARGED, top: top / ENLARGED, ...size, density: density * ENLARGED };
}

/** The middle of what each shows, and its metres across. A whole fighter turns farther, so that the weapon is not seen end on. */
const CROPS = {
  bust: { x: 0.02, y: -0.08, metres: 1.04, yaw: 0.62 },
  whole: { x: 0.16, y: -1.08, metres: 2.34, yaw: 1.2 },
};

export type Crop = keyof typeof CROPS;

/** A fighter in their stance, facing right, in the middle of a clear box. */
function portraitOf(fighter: FighterId, look: LookId, crop: Crop): Painter {
  return (pen, width, height) => {
    const { x, y, metres, yaw } = CROPS[crop];
    const scale = Math.min(width, height) / metres;
    const sitting = { fighter, look, yaw, bust: crop === 'bust', acting: { sideOn: crop === 'whole' } };
    const sprite = fighterSprite(sitting, scale * pen.getTransform().a);
    stamp(pen, sprite, width / 2 - x * scale, height / 2 - y * scale, scale);
  };
}

/** By `fighter/look/crop`. */
export function portraits(): Record<string, Painter> {
  return Object.fromEntries(
    FIGHTER_IDS.flatMap((fighter) =>
      idsOf(LOOKS).flatMap((look) =>
        idsOf(CROPS).map((crop) => [`${fighter}/${look}/${crop}`, portraitOf(fighter, look, crop)] as const),
      ),
    ),
  );
}
