/** One instant of a fighter's body, and the notation that poses are written in. */
import { Triple } from '../../../../../kit/three/bones.ts';
import { byId } from '../../../../../sim/ids.ts';
import { lerp } from '../../../../../sim/maths.ts';

/**
 * In metres: +x is the fighter's left, +z is ahead. `hips` is from where they are on straight legs, a hand
 * from its shoulder, and a foot from the fighter's place on the sand.
 */
const PLACES = ['hips', 'foot', 'offFoot'] as const;
const HANDS = ['hand', 'offHand'] as const;
/**
 * Pitch, yaw and roll, written in degrees. `tumble` turns the whole body, and `chest` turns on the pelvis.
 * A blade at 0 points up, at pitch 90 ahead and at -90 behind; its roll tilts the plane of a swing.
 */
const TURNS = ['tumble', 'pelvis', 'chest', 'head', 'blade', 'offBlade'] as const;
/** A blade's turn about its own length. */
const TWISTS = ['twist', 'offTwist'] as const;
/**
 * From 0 to 1. `grip` puts both hands on the weapon, `lunge` takes the step that brings it to the victim, and
 * `loose` lifts the feet off the sand to go with the body. What the off hand holds can `spread`, or be `gone`.
 * `lean` tips the body the way of a dodge, and `slide` draws a pole back through the hand, in metres.
 */
const SHARES = [
  'grip',
  'lunge',
  'loose',
  'spread',
  'gone',
  'shout',
  'wince',
  'stars',
  'snare',
  'lean',
  'slide',
] as const;

const TRIPLES = [...PLACES, ...TURNS, ...HANDS];
const FIRST_BLADE = TRIPLES.indexOf('blade');
const FIRST_HAND = TRIPLES.indexOf('hand');
const NUMBERS = [...TWISTS, ...SHARES];
const ANGLES: readonly string[] = [...TURNS, ...TWISTS];

/** Its parts are in two lists too, since to look each up by its name is slow. */
export type Pose = Readonly<Record<(typeof TRIPLES)[number], Triple>> &
  Record<(typeof NUMBERS)[number], number> & { readonly triples: Triple[]; readonly numbers: Float64Array };

const NAMED_NUMBERS = Object.defineProperties(
  byId(NUMBERS, () => 0),
  byId(NUMBERS, (name) => {
    const index = NUMBERS.indexOf(name);
    return {
      get(this: Pose) {
        return this.numbers[index];
      },
      set(this: Pose, value: number) {
        this.numbers[index] = value;
      },
    };
  }),
);

export function blankPose(): Pose {
  const named = byId(TRIPLES, () => new Triple());
  const pose = { ...named, triples: Object.values(named), numbers: new Float64Array(NUMBERS.length) };
  return Object.setPrototypeOf(pose, NAMED_NUMBERS);
}

/** Reads `'hips 0 -.1 .2, chest+ 20'`. A later part replaces an earlier one, and one with `+` adds to it. */
export function poseOf(notation: string): Pose {
  const pose = blankPose();
  for (const part of notation.split(',')) {
    const [word = '', ...figures] = part.trim().split(/\s+/);
    if (word === '') continue;
    const name = word.replace('+', '');
    const kept = Number(word !== name);
    const unit = ANGLES.includes(name) ? Math.PI / 180 : 1;
    const [x = 0, y = 0, z = 0] = figures.map((figure) => Number(figure) * unit);
    const [triple, number] = [TRIPLES.find((id) => id === name), NUMBERS.find((id) => id === name)];
    if (Number.isNaN(x + y + z)) throw new Error(`A pose's "${part.trim()}" is not made of numbers`);
    if (triple) pose[triple].scale(kept).add(new Triple(x, y, z));
    else if (number) pose[number] = pose[number] * kept + x;
    else throw new Error(`A pose has no part called "${name}"`);
  }
  return pose;
}

/** Moves a pose toward another. The hands may lag the body, and the blades the hands, as in a whip. */
export function mix(pose: Pose, to: Pose, share: number, lag = 1): void {
  const handShare = share ** lag;
  const bladeShare = handShare ** lag;
  const { triples, numbers } = pose;
  for (let index = 0; index < triples.length; index++) {
    const part = triples[index];
    const goal = to.triples[index];
    if (!part || !goal) break;
    if (index >= FIRST_HAND) swing(part, goal, handShare);
    else part.toward(goal, index >= FIRST_BLADE ? bladeShare : share);
  }
  for (let index = 0; index < numbers.length; index++)
    numbers[index] = lerp(numbers[index] ?? 0, to.numbers[index] ?? 0, share);
}

/** A hand goes round its shoulder, and not through it. */
function swing(hand: Triple, to: Triple, share: number): void {
  const metres = lerp(hand.length, to.length, share);
  const straight = hand.toward(to, share).length;
  hand.resize(Math.min(lerp(straight, metres, 0.7), straight * 2));
}

export function copyPose({ triples, numbers }: Pose, from: Pose): void {
  for (let index = 0; index < triples.length; index++) {
    const part = from.triples[index];
    if (part) triples[index]?.copy(part);
  }
  numbers.set(from.numbers);
}
