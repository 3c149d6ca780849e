/** Each hero's and each guardian's model, and how it carries itself. */
import { HERO_MODELS } from '../../../../colosseum/cast/heroes.ts';
import { LIVERIES, type Livery } from '../../../../colosseum/cast/liveries.ts';
import type { Build } from '../../../../kit/three/model.ts';
import type { Action } from '../../../../kit/three/pose.ts';
import type { GuardianId } from '../../content/guardians.ts';
import type { HeroId } from '../../content/heroes.ts';
import type { Colour } from '../../protocol.ts';
import { beetle, cobra, creeper, monkey, scorpion } from './beasts.ts';
import { colossus, pharaoh, sphinx } from './bosses.ts';
import { djinn, golem, mimic } from './enchanted.ts';
import { jackal, mummy, priest, wraith } from './undead.ts';

export interface Look {
  readonly model: Build;
  /** The model's height, before `scale`. */
  readonly metres: number;
  readonly scale: number;
  /** How far it turns from the viewer toward its foe. */
  readonly turn: number;
  /** Its blow. */
  readonly action: Action;
  /** How high it hops with each step. One that floats or slides has 0. */
  readonly hop: number;
  /** How far above the floor it hangs. */
  readonly lift: number;
  /** Of the pieces that it breaks into. */
  readonly colour: string;
}

const PLAIN = { scale: 1, turn: 0.55, action: 'lunge', hop: 0.14, lift: 0 } as const;

// prettier-ignore
export const GUARDIAN_LOOKS: Record<GuardianId, Look> = {
  beetle: { ...PLAIN, model: beetle, metres: 1.4, scale: 0.88, turn: 0.85, hop: 0.05, colour: '#3cf0b4' },
  mummy: { ...PLAIN, model: mummy, metres: 1.8, scale: 1.08, turn: 0.65, action: 'shove', colour: '#efe6cc' },
  jackal: { ...PLAIN, model: jackal, metres: 2.2, turn: 0.6, action: 'cast', colour: '#565080' },
  cobra: { ...PLAIN, model: cobra, metres: 1.9, scale: 1.05, turn: 0.45, hop: 0, colour: '#58c23c' },
  scorpion: { ...PLAIN, model: scorpion, metres: 1.75, scale: 0.92, turn: 0.6, hop: 0.05, colour: '#ff6a3c' },
  monkey: { ...PLAIN, model: monkey, metres: 1.85, scale: 0.85, turn: 0.35, action: 'flurry', hop: 0.45, colour: '#9a5c34' },
  golem: { ...PLAIN, model: golem, metres: 2, scale: 0.92, turn: 0.45, action: 'slam', hop: 0.08, colour: '#e8e4e4' },
  wraith: { ...PLAIN, model: wraith, metres: 2.5, scale: 0.92, turn: 0.35, action: 'cast', hop: 0, lift: 0.08, colour: '#9cdcf8' },
  priest: { ...PLAIN, model: priest, metres: 2.2, turn: 0.7, action: 'cast', hop: 0.05, colour: '#9a44d8' },
  creeper: { ...PLAIN, model: creeper, metres: 2.1, turn: 0.7, hop: 0, colour: '#8cdc3c' },
  mimic: { ...PLAIN, model: mimic, metres: 1.8, scale: 0.9, turn: 0.75, hop: 0.4, colour: '#a85c2c' },
  djinn: { ...PLAIN, model: djinn, metres: 2.45, scale: 0.92, turn: 0.35, action: 'cast', hop: 0, colour: '#5cc0ff' },
  sphinx: { ...PLAIN, model: sphinx, metres: 2.05, scale: 1.6, turn: 0.35, action: 'shove', hop: 0.1, colour: '#ffe0a0' },
  pharaoh: { ...PLAIN, model: pharaoh, metres: 2.25, scale: 1.4, turn: 0.3, action: 'cast', hop: 0, lift: 0.15, colour: '#ffc43a' },
  colossus: { ...PLAIN, model: colossus, metres: 2.5, scale: 1.42, turn: 0.3, action: 'slam', hop: 0.06, colour: '#5c7ca0' },
};

const SEAT_LIVERIES: Record<Colour, Livery> = {
  teal: LIVERIES.classic,
  rose: { ...LIVERIES.classic, cloth: '#ff7a9c', shade: '#b83c6c', plume: '#ffc0d4' },
};

const HEROES = {
  raider: { figure: HERO_MODELS['tomb-raider'], action: 'slam' },
  knight: { figure: HERO_MODELS['lady-knight'], action: 'thrust' },
} as const satisfies Record<HeroId, object>;

export function heroLook(hero: HeroId, colour: Colour = 'teal'): Look {
  const [{ figure, action }, livery] = [HEROES[hero], SEAT_LIVERIES[colour]];
  const model: Build = (m) => figure.body(m, livery);
  return { ...PLAIN, model, metres: 2.2, scale: 0.88, turn: 0.45, action, colour: livery.plume };
}
