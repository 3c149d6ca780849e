/** Puts each part of an outfit on its bone. */
import { EMBER, LEATHER } from '../../../../../colosseum/cast/palette.ts';
import type { Bone } from '../../../../../kit/three/bones.ts';
import type { Build, Modeller } from '../../../../../kit/three/model.ts';
import type { Piece } from '../../../../../kit/three/rigged-model.ts';
import { rosette } from '../../../../../kit/three/solids.ts';
import { GOLD } from '../../../../../kit/three/toy-body.ts';
import { itemAt } from '../../../../../sim/ids.ts';
import { TAU } from '../../../../../sim/maths.ts';
import type { Flowing } from '../rig/flow.ts';
import type { Side, Skeleton } from '../rig/skeleton.ts';
import { fist } from './body.ts';
import { face, mouth, openEyes, shutEyes } from './face.ts';
import type { Outfit } from './outfit.ts';
import { netting } from './weapons.ts';

export const flowsOf = ({ head, flows }: Outfit): Flowing[] => [...(head.flows ?? []), ...flows];

export function parentOf({ on }: Flowing, skeleton: Skeleton): Bone {
  return on === 'offWeapon' ? skeleton.off.held : skeleton[on];
}

function stars(m: Modeller): void {
  for (let star = 0; star < 4; star++) {
    m.group({ turn: [0, (star / 4) * TAU, 0] }, () =>
      m.plate(EMBER, [0, 0, 0.46], rosette(10, 0.5), 0.4, { scale: 0.1, glow: 1 }),
    );
  }
}

/** From the centre of the head that it has fallen on. */
function snare(m: Modeller): void {
  netting(m, '.03 .42, .3 .32, .44 .05, .54 -.25, .6 -.55, .62 -.85, .68 -1.2', LEATHER, GOLD, 0.019);
}

export function piecesOf(outfit: Outfit, skeleton: Skeleton): Piece[] {
  const { head, colours } = outfit;
  const on = (bone: Bone, build: Build): Piece => ({ bone: skeleton.bones.indexOf(bone), build });
  const limbs = ({ arm, leg, sign, ...ends }: Side, held: Build | undefined): Piece[] => [
    on(arm.upper, (m) => outfit.upperArm(m, sign)),
    on(arm.lower, (m) => outfit.forearm(m, sign)),
    on(ends.fist, (m) => fist(m, outfit.glove)),
    on(ends.held, (m) => held?.(m)),
    on(leg.upper, (m) => outfit.thigh(m, sign)),
    on(leg.lower, (m) => outfit.shin(m, sign)),
    on(ends.foot, (m) => outfit.foot(m, sign)),
  ];
  return [
    on(skeleton.head, (m) => face(m, colours.skin)),
    on(skeleton.head, head.build),
    on(skeleton.openEyes, (m) => openEyes(m, colours.hair, head.lashes)),
    on(skeleton.shutEyes, shutEyes),
    on(skeleton.mouth, mouth),
    on(skeleton.chest, outfit.chest),
    on(skeleton.hips, outfit.hips),
    ...limbs(skeleton.main, outfit.weapon),
    ...limbs(skeleton.off, outfit.offWeapon),
    on(skeleton.stars, stars),
    on(skeleton.snare, snare),
    ...flowsOf(outfit).map((flow, index): Piece => {
      const bone = skeleton.bones.indexOf(itemAt(skeleton.flows, index));
      return { ...on(parentOf(flow, skeleton), flow.build), bends: { bone, root: flow.root, tip: flow.tip } };
    }),
  ];
}
