/** What Zombie World's rules, screen and bots say to each other. Places are logical field pixels. */
import type { BaseSetup } from '../../sim/game.ts';
import type { Point } from '../../sim/maths.ts';
import type { TwistId } from './content/career.ts';
import type { ConditionId } from './content/conditions.ts';
import type { FieldId } from './content/fields.ts';
import type { Mode } from './content/modes.ts';
import type { PartId } from './content/parts.ts';
import type { SurvivorId } from './content/survivors.ts';
import type { HeldItemId, ItemId } from './content/items.ts';
import type { Tables } from './content/tables.ts';
import type { UpgradeId } from './content/upgrades.ts';
import type { WaveId } from './content/waves.ts';
import type { WeaponId } from './content/weapons.ts';
import type { ZombieId } from './content/zombies.ts';
import type { SiegeCommand, SiegeEvent, SiegeView } from './protocol-siege.ts';

export { MODES } from './content/modes.ts';

export interface Setup extends BaseSetup {
  readonly mode: Mode;
  /** Only Siege takes these. Without them it is on `DEFAULT_FIELD`, with `DEFAULT_GUN` beside the pistol. */
  readonly field?: FieldId | undefined;
  readonly gun?: WeaponId | undefined;
  readonly twists?: readonly TwistId[] | undefined;
}

/** The hand movements that work a gun, apart from the trigger, the bowstring and the crank. */
export const GESTURES = [
  'pull-magazine',
  'push-magazine',
  'rack',
  'bolt-back',
  'bolt-forward',
  'recock',
  'load-bolt',
] as const;
export type Gesture = (typeof GESTURES)[number];

/** What a gun needs next. `cool` is waiting; `fire` means that it is ready. */
export const STEPS = [...GESTURES, 'crank', 'cool', 'fire'] as const;
export type Step = (typeof STEPS)[number];

/** A bow's draw and a crossbow's crank are whole numbers from 0 (slack) to this. */
export const FULL_TENSION = 100;

/**
 * The clock stops in `choice` (Fortify's cards), `day` and `dusk`. A Siege goes `rest`, `wave` (the night), `dawn`, `day`,
 * `dusk`, and round again.
 */
export const PHASES = ['rest', 'choice', 'wave', 'over', 'dawn', 'day', 'dusk'] as const;
export type Phase = (typeof PHASES)[number];

export const isWaiting = (phase: Phase): boolean => phase === 'choice' || phase === 'day' || phase === 'dusk';

export type Command =
  | SiegeCommand
  /** Brings the next wave, or in Siege the next surge, now. It works while the view has a `callBonus`. */
  | { type: 'call' }
  | { type: 'aim'; aim: number }
  | { type: 'select'; weapon: WeaponId }
  /** Pressing fires; the machine gun fires until it is let go. Letting go looses a drawn bow. */
  | { type: 'trigger'; down: boolean }
  | { type: 'gesture'; gesture: Gesture }
  /** Draws the bow or winds the crossbow, which sets the range. 0 eases the bow off without a shot. */
  | { type: 'tension'; tension: number }
  | { type: 'scope'; down: boolean }
  | { type: 'assist'; on: boolean }
  /** With the assist on: does every gesture that the gun needs, in the gun's `assistSeconds`. */
  | { type: 'reload' }
  | { type: 'take'; drop: number }
  /** A mine or a molotov goes to `at` (whole pixels), or else to the best spot along the aim. */
  | { type: 'use'; item: HeldItemId; at?: Point | undefined }
  | { type: 'choose'; upgrade: UpgradeId };

export interface GunView {
  /** Every round that it has, loaded or not. */
  ammo: number;
  /** The rounds in a magazine, the whole of a belt, or else 0 or 1. */
  loaded: number;
  /** The rounds that a reload puts in. */
  capacity: number;
  next: Step;
  /** Seconds until it can fire again, whatever the hands do. */
  waitSeconds: number;
  tension: number;
  /** False for one that a Siege has not found yet. It cannot be selected. */
  owned: boolean;
  /** Null where there is no limit. */
  mostAmmo: number | null;
  part: PartId | null;
  /** The steps of its reload that the hands must do, in order. A part may do the others, each with its `worked` event. */
  steps: Step[];
  /** A gesture that it takes now although it does not need it: an early magazine change, or a barrel swap. */
  optional: Gesture | null;
  /** Whether its shot flies over everything to a range. A part can flatten the bow's. */
  arcs: boolean;
  /** Its `next` step clears the jam. */
  jammed: boolean;
  /** A part's meter, from 0 to 1: a string being held, a barrel spinning up, or the time left for a hot swap. */
  meter: number | null;
  /** The part's reward is ready: a hot magazine, a string held long enough, or a bolt in the air to burst. */
  primed: boolean;
}

export interface WallView {
  hp: number;
  /** For a destroyed segment: how far the rebuilding has come, from 0 to 1. */
  rebuilt: number;
}

export interface View {
  /** Zombies, shots, drops, mines and fires: read them with `readField`. */
  entities: Float32Array;
  phase: Phase;
  /** During a rest, the day and wave that come next. In Siege they are the night's number and the hour of its sky. */
  day: number;
  wave: WaveId;
  restSeconds: number;
  /** Alive or still to come. */
  zombiesLeft: number;
  /** Null while the field is lit. In a blackout it reaches 0 pixels. */
  flashlight: { halfDegrees: number; reachPixels: number } | null;
  score: number;
  combo: number;
  multiplier: number;
  walls: WallView[];
  /** True while a zombie inside the wall holds up the rebuilding. */
  intruder: boolean;
  towerHp: number;
  aim: number;
  weapon: WeaponId;
  guns: Record<WeaponId, GunView>;
  /** The belt guns', from 0 to 100. */
  heat: number;
  triggerDown: boolean;
  scoped: boolean;
  /** How far the weapon in hand would throw its arrow or bolt; null for a gun, or a slack string. */
  landingPixels: number | null;
  assisted: boolean;
  /** How far an assisted reload has come, from 0 to 1; null when none is under way. */
  reloading: number | null;
  tray: Record<HeldItemId, number>;
  /** Hits that still carry each effect. */
  charges: { freeze: number; chain: number; poison: number };
  shieldSeconds: number;
  speedSeconds: number;
  /** Each once, in the order taken: Fortify's slots. */
  upgrades: UpgradeId[];
  /** 0 for one that has not been taken. */
  ranks: Record<UpgradeId, number>;
  /** The cards on offer, in the `choice` phase. One that is held is offered at its next rank. */
  offer: UpgradeId[];
  /** In the Range: the weapon being taught, and the kills made with it. */
  lesson: { weapon: WeaponId; kills: number; needed: number } | null;
  /** What `call` would score now; null while there is nothing to call, or the last called wave's forerunners live. */
  callBonus: number | null;
  siege: SiegeView | null;
}

/** Everything that can hurt a zombie. */
export type Harm =
  WeaponId | 'mine' | 'fire' | 'chain' | 'poison' | 'bomb' | 'blast' | 'spikes' | 'sentry' | 'steam';

interface About extends Point {
  id: number;
  zombie: ZombieId;
}

export type Event =
  | SiegeEvent
  | { type: 'called'; bonus: number }
  /** A boss begins its weak moment, is staggered out of it, or goes under. `burned` is by the dawn; `revived` by a twist. */
  | ({ type: 'exposed' | 'staggered' | 'burrowed' | 'burned' | 'revived' } & About)
  /** Sent with a `hit` that a door or a boss's guard has blunted, or that a weak moment or a lookout has sharpened. */
  | ({ type: 'blunted' | 'critical' } & About)
  | { type: 'selected'; weapon: WeaponId }
  | { type: 'fired'; weapon: WeaponId | 'sentry'; radians: number }
  | { type: 'worked'; weapon: WeaponId; gesture: Gesture }
  /** The player did something that the gun was not ready for: show what it needs. */
  | { type: 'fumbled'; weapon: WeaponId; needs: Step | 'ammo' | 'draw' }
  | { type: 'overheated' }
  | { type: 'cooled' }
  /** An arrow or a bolt hit the ground. */
  | ({ type: 'landed'; weapon: WeaponId; radians: number } & Point)
  | ({ type: 'rose' } & About)
  | ({ type: 'hit'; damage: number; by: Harm; radians: number } & About)
  | ({ type: 'killed'; by: Harm; golden: boolean; mini: boolean; points: number; combo: number } & About)
  | ({ type: 'wound-up' | 'summoned' | 'fled' } & About)
  | { type: 'combo-lost'; combo: number }
  | { type: 'lightning'; from: Point; to: Point }
  | ({ type: 'exploded'; by: 'mine' | 'molotov' | 'bomb' | 'blast' | 'steam'; radius: number } & Point)
  /** `damage` is 0 behind the shield. */
  | ({ type: 'wall-hit'; segment: number; damage: number; heavy: boolean } & Point)
  | { type: 'breached' | 'rebuilt' | 'mended'; segment: number }
  | ({ type: 'tower-hit'; damage: number } & Point)
  | ({ type: 'dropped'; item: ItemId; supply: boolean } & Point)
  | ({ type: 'taken'; item: ItemId } & Point)
  | { type: 'used'; item: HeldItemId }
  /** The item would have done nothing, so it stays in the tray. */
  | { type: 'not-needed'; item: HeldItemId }
  | { type: 'wave-started'; day: number; wave: WaveId }
  | { type: 'wave-cleared'; bonus: number }
  | { type: 'day-cleared'; day: number; bonus: number }
  | { type: 'upgraded'; upgrade: UpgradeId; rank: number }
  | { type: 'lesson-passed'; weapon: WeaponId }
  | { type: 'tower-fell' };

/**
 * A summary's marks are `mode`, `day`, `wave` and, once the tower has fallen, `cause` (a zombie's id).
 * Siege adds `night`, `field`, `condition`, `survivors` (how many live) and, once lost, `advice` (an `Advice`).
 * `boss` is 1 while one is on the field. In the Range, `lessons` counts those passed. Its only assist is `assisted-reload`.
 */
export type Stats = {
  day: number;
  wave: WaveId;
  kills: number;
  killsByWeapon: Record<WeaponId, number>;
  shots: number;
  hits: number;
  bestCombo: number;
  itemsTaken: number;
  breaches: number;
  longestWaveSeconds: number;
  /** Once for each rank. */
  upgrades: UpgradeId[];
  /** Siege's night; 0 in other modes. */
  night: number;
  /** The share of the fighting with at most two zombies alive. */
  quietShare: number;
  /** Each night's so far. */
  conditions: ConditionId[];
  field: FieldId;
  /** All that were found, the dead too. */
  survivors: SurvivorId[];
  /** Those who are still with you. */
  crew: SurvivorId[];
  parts: PartId[];
  guns: WeaponId[];
  /** Reloads finished with a zombie at the wall or inside it, and the nights that had one. */
  pressedReloads: number;
  pressedNights: number;
  /** Nights that left a gun with less than a pack. */
  leanNights: number;
  /** When the wall was first struck, in seconds of fighting; null if it never was. */
  firstBlowSeconds: number | null;
  /** Kills by the crew's guns, or the sentry's. */
  crewKills: number;
};

export interface ZombieWorld {
  setup: Setup;
  tables: Tables;
  command: Command;
  view: View;
  event: Event;
}
