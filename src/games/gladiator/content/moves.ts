/** Every blow. A `light` one is stopped by a guard; the others break it or pass it, and are slow enough to interrupt. */
import { idsOf } from '../../../sim/ids.ts';

// prettier-ignore
export type MoveId =
  | 'stab' | 'chop' | 'bash'
  | 'thrust' | 'sweep' | 'net'
  | 'slash' | 'cross' | 'first-cut' | 'second-cut' | 'third-cut'
  | 'swipe' | 'cleave' | 'lunge'
  | 'hook' | 'spike' | 'sand';

/** The button that starts a move. Only a Duel has `heavy`. */
export const MOVE_KINDS = ['light', 'heavy', 'own'] as const;
export type MoveKind = (typeof MOVE_KINDS)[number];

/** What a blow leaves its victim in, guard or no guard. */
export type Hold = 'stunned' | 'netted' | 'blinded';

export interface Move {
  readonly kind: MoveKind;
  readonly windUpSeconds: number;
  readonly activeSeconds: number;
  readonly recoverySeconds: number;
  /** Times the fighter's attack. */
  readonly damageFactor: number;
  /** From the fighter's middle to the weapon's tip. */
  readonly reachMetres: number;
  /** To each side of the line of the blow: a thrust is easy to step round, and a sweep is not. */
  readonly widthMetres: number;
  /** Where it meets the victim, above the floor. */
  readonly heightMetres: number;
  /** The fighter steps in by this much, over the end of the wind-up. */
  readonly stepMetres: number;
  readonly pushMetres: number;
  readonly stamina: number;
  readonly cooldownSeconds: number;
  /** It flies out to its reach over the active ticks. A parry turns it aside, but does not open the thrower. */
  readonly thrown: boolean;
  /** The part of it that gets past a parry. */
  readonly pastParryShare: number;
  readonly hold: Hold | null;
  readonly holdSeconds: number;
  /** The move that follows by itself. */
  readonly next: MoveId | null;
}

const light: Move = {
  kind: 'light',
  windUpSeconds: 0.36,
  activeSeconds: 0.07,
  recoverySeconds: 0.42,
  damageFactor: 1,
  reachMetres: 1.2,
  widthMetres: 0.5,
  heightMetres: 1.15,
  stepMetres: 0.3,
  pushMetres: 0.45,
  stamina: 16,
  cooldownSeconds: 0,
  thrown: false,
  pastParryShare: 0,
  hold: null,
  holdSeconds: 0,
  next: null,
};

const heavy: Move = {
  ...light,
  kind: 'heavy',
  windUpSeconds: 0.92,
  activeSeconds: 0.1,
  recoverySeconds: 0.62,
  damageFactor: 2,
  reachMetres: 1.35,
  widthMetres: 0.25,
  heightMetres: 1.35,
  stepMetres: 0.8,
  pushMetres: 1,
  stamina: 24,
};

const own: Move = { ...heavy, kind: 'own', heightMetres: 1.15, stamina: 18, cooldownSeconds: 3 };
const thrown: Move = { ...own, thrown: true, stepMetres: 0.2, pushMetres: 0, heightMetres: 1.5 };
const cut: Move = { ...own, activeSeconds: 0.07, damageFactor: 0.5, reachMetres: 1.15, widthMetres: 0.5 };
const laterCut: Move = { ...cut, windUpSeconds: 0.17, stepMetres: 0.35, stamina: 0, cooldownSeconds: 0 };

// prettier-ignore
export const moves: Record<MoveId, Move> = {
  stab: { ...light, widthMetres: 0.2, windUpSeconds: 0.38, reachMetres: 1.28, stamina: 20 },
  chop: { ...heavy, damageFactor: 1.7 },
  bash: { ...own, damageFactor: 1.05, reachMetres: 0.85, widthMetres: 0.45, stepMetres: 1.35, pushMetres: 0.25, recoverySeconds: 0.55, hold: 'stunned', holdSeconds: 1.3, windUpSeconds: 0.9, stamina: 26 },

  thrust: { ...light, windUpSeconds: 0.37, reachMetres: 1.68, widthMetres: 0.15, stepMetres: 0.2, pushMetres: 0.5, stamina: 16 },
  sweep: { ...heavy, reachMetres: 1.9, widthMetres: 1.2, heightMetres: 0.7, stepMetres: 0.5, damageFactor: 2.5 },
  net: { ...thrown, activeSeconds: 0.3, recoverySeconds: 0.45, damageFactor: 0, reachMetres: 2.31, widthMetres: 0.5, cooldownSeconds: 6, hold: 'netted', holdSeconds: 2, stepMetres: 0.2, windUpSeconds: 0.92, stamina: 18 },

  slash: { ...light, windUpSeconds: 0.4, reachMetres: 1.23, stamina: 21 },
  cross: { ...heavy, damageFactor: 1.4, reachMetres: 1.2, widthMetres: 0.5, stepMetres: 0.95 },
  'first-cut': { ...cut, recoverySeconds: 0.04, stepMetres: 1, pushMetres: 0.2, pastParryShare: 0.85, next: 'second-cut', windUpSeconds: 0.95, damageFactor: 0.6, stamina: 29 },
  'second-cut': { ...laterCut, recoverySeconds: 0.04, pushMetres: 0.2, next: 'third-cut', damageFactor: 0.55 },
  'third-cut': { ...laterCut, damageFactor: 0.7, pushMetres: 0.9, recoverySeconds: 0.55 },

  swipe: { ...light, windUpSeconds: 0.38, reachMetres: 1.26, stamina: 10 },
  cleave: { ...heavy, recoverySeconds: 0.45, damageFactor: 28 / 12, reachMetres: 1.5, stamina: 20 },
  lunge: { ...own, damageFactor: 1.2, reachMetres: 1.45, widthMetres: 0.15, stepMetres: 1.35, recoverySeconds: 0.43, windUpSeconds: 0.92, stamina: 10 },

  hook: { ...light, windUpSeconds: 0.35, reachMetres: 1.15, heightMetres: 1.3, stamina: 15 },
  spike: { ...heavy, damageFactor: 2.2, reachMetres: 1.3 },
  sand: { ...thrown, activeSeconds: 0.15, recoverySeconds: 0.47, damageFactor: 0.2, reachMetres: 2, widthMetres: 0.7, cooldownSeconds: 4, hold: 'blinded', holdSeconds: 0.95, stepMetres: 0.2, windUpSeconds: 0.93, stamina: 15 },
};

export const MOVE_IDS = idsOf(moves);
