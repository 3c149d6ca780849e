/** The parts that toy figures share. One on two legs is 1.6 m tall, and nearly half of that is head. */
import { SIDES, type Finish, type Modeller } from './model.ts';
import { pointsOf, type Vec } from './vector.ts';

export const METAL: Finish = { shine: 1 };
export const NO_INK: Finish = { ink: false };
export const QUARTER_TURN = Math.PI / 2;

export const PUPIL = '#241726';
export const STEEL = '#dfe7f0';
export const GOLD = '#f7be3e';
export const WOOD = '#8a5433';

const KNOB = { sides: 5, rings: 3 };

export function legs(m: Modeller, shin: string, boot: string, bulk = 1): void {
  for (const side of SIDES) {
    const hip: Vec = [side * 0.16 * bulk, 0.45, 0];
    m.bone(side < 0 ? 'legA' : 'legB', hip, () => {
      m.tube(shin, [[hip[0], 0.1, 0], hip], [0.09, 0.12], NO_INK);
      m.ball(boot, [hip[0], 0.08, 0.05], [0.14, 0.12, 0.2], KNOB);
    });
  }
}

export function torso(m: Modeller, chest: string, belt: string, skirt: string, bulk = 1, shine = 0): void {
  const girth: Finish = { scale: [bulk, 1, bulk * 0.86], sides: 7 };
  m.bone('body', [0, 0.45, 0], () => {
    m.lathe(skirt, '0 .28, .36 .3, .27 .54', girth);
    m.lathe(belt, '.31 .48, .3 .58', { ...girth, ...NO_INK });
    m.lathe(chest, '.26 .55, .34 .8, .14 .98', { ...girth, shine });
  });
}

export interface Arm {
  readonly sleeve: string;
  readonly hand: string;
  readonly bulk?: number;
  /** Where the fist is: outward, up and forward. */
  readonly fist?: Vec;
  /** How what it holds is turned. */
  readonly turn?: Vec;
}

/** `hold` builds what the hand carries, pointing up from the origin. */
export function arm(m: Modeller, bone: 'weaponArm' | 'offArm', limb: Arm, hold?: () => void): void {
  const { sleeve, hand, bulk = 1, fist: [out, up, forward] = [0.52, 0.62, 0.2], turn } = limb;
  const side = bone === 'weaponArm' ? -1 : 1;
  const shoulder: Vec = [side * 0.27 * bulk, 0.84, 0];
  const fist: Vec = [side * (out + 0.27 * (bulk - 1)), up, forward];
  m.bone(bone, shoulder, () => {
    m.tube(sleeve, [shoulder, fist], [0.12 * bulk, 0.09 * bulk]);
    m.ball(hand, fist, 0.125 * bulk, KNOB);
    if (hold) m.group({ at: fist, turn }, hold);
  });
}

/** `build` works from the centre of a head whose radius is 0.4. */
export function head(m: Modeller, build: () => void, scale = 1): void {
  m.bone('head', [0, 0.92, 0], () => m.group({ at: [0, 0.9 + 0.34 * scale, 0.02], scale }, build));
}

export interface Eyes {
  readonly colour?: string;
  readonly kind?: boolean;
  readonly glow?: number;
  /** Where the left eye is, from the centre of the head. */
  readonly at?: Vec;
}

const SCOWL = pointsOf('-.062 .02, -.045 -.06, .035 -.07, .07 -.01, .075 .085');

export function eyes(m: Modeller, look: Eyes = {}): void {
  const { colour = PUPIL, glow = 0, at: [apart, y, z] = [0.135, -0.03, 0.375] } = look;
  for (const side of SIDES) {
    const finish: Finish = { turn: [0, side * 0.2, 0], glow };
    if (look.kind) {
      m.spot(colour, [side * apart, y, z], 0.056, 0.08, finish);
      m.spot('#fffdf8', [side * apart - 0.015, y + 0.03, z + 0.015], 0.022, 0.022, { sides: 4, glow: 1 });
    } else {
      const slanted = SCOWL.map(([across, up]): Vec => [across * side, up, 0]);
      m.decal(colour, [side * apart, y, z], slanted, finish);
    }
  }
}

export function face(m: Modeller, skin: string, look?: Eyes): void {
  m.ball(skin, [0, 0, 0], [0.41, 0.38, 0.4], { sides: 8, rings: 5 });
  eyes(m, look);
}

export function helmet(m: Modeller, colour: string, finish?: Finish): void {
  m.lathe(colour, '.45 .08, .4 .28, .23 .43, 0 .47', { ...METAL, ...finish });
}

export function cape(m: Modeller, hem: string, collar: string, bulk = 1): void {
  const drape: Finish & { gap: number } = { at: [0, 0, -0.08], scale: [bulk, 1, bulk], sides: 4, gap: 3.6 };
  m.bone('tail', [0, 0.92, -0.15], () => {
    m.lathe(hem, '.5 .2, .57 .2, .44 .65, .26 .96', { ...drape, top: collar });
    m.lathe(hem, '.24 .94, .5 .2', { ...drape, ...NO_INK });
  });
}

/** It has a ridge, so that one face always catches the light. It starts `from` metres above the origin. */
export function blade(m: Modeller, from: number, length: number, width: number, colour = STEEL): void {
  m.group({ at: [0, from, 0], scale: [width, length, width * 0.45] }, () => {
    m.lathe(colour, '.75 0, 1 .74, 0 1', { sides: 4, turn: [0, Math.PI / 4, 0], faceted: true, glow: 0.25 });
  });
}

export function sword(m: Modeller, length: number, width: number, hilt = GOLD): void {
  blade(m, 0.14, length, width);
  m.box(hilt, [0, 0.14, 0], [width * 3.4, 0.09, 0.12]);
}

/** `hip` is where the front left leg joins the body. Opposite corners step together, as in a trot. */
export function fourLegs(m: Modeller, fur: string, paw: string, hip: Vec, girth: number): void {
  for (const side of SIDES) {
    for (const end of SIDES) {
      const joint: Vec = [side * hip[0], hip[1], end * hip[2]];
      m.bone(side === end ? 'legA' : 'legB', joint, () => {
        m.tube(fur, [[joint[0], 0.06, joint[2]], joint], [girth * 0.6, girth]);
        m.ball(paw, [joint[0], 0.07, joint[2] + 0.04], [girth * 0.95, girth * 0.7, girth * 1.25], KNOB);
      });
    }
  }
}
