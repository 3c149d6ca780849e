/** What Zombie World's rules, screen and bots say to each other. Places are logical field pixels. */
import type { BaseSetup } from '../../sim/game.ts';
import type { Point } from '../../sim/maths.ts';
import type { HeldItemId, ItemId } from './content/items.ts';
import type { Tables } from './content/tables.ts';
import type { UpgradeId } from './content/upgrades.ts';
import type { WaveId } from './content/waves.ts';
import type { WeaponId } from './content/weapons.ts';
import type { ZombieId } from './content/zombies.ts';

export const MODES = ['classic', 'fortify', 'range'] as const;

export interface Setup extends BaseSetup {
  readonly mode: (typeof MODES)[number];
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

export type Command =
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
}

export interface WallView {
  hp: number;
  /** For a destroyed segment: how far the rebuilding has come, from 0 to 1. */
  rebuilt: number;
}

export interface View {
  /** Zombies, shots, drops, mines and fires: read them with `readField`. */
  entities: Float32Array;
  phase: 'rest' | 'choice' | 'wave' | 'over';
  /** During a rest, the day and wave that come next. */
  day: number;
  wave: WaveId;
  restSeconds: number;
  /** Alive or still to come. */
  zombiesLeft: number;
  /** Null while the field is lit. */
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
  upgrades: UpgradeId[];
  /** The cards on offer, in the `choice` phase. */
  offer: UpgradeId[];
  /** In the Range: the weapon being taught, and the kills made with it. */
  lesson: { weapon: WeaponId; kills: number; needed: number } | null;
}

/** Everything that can hurt a zombie. */
export type Harm =
  WeaponId | 'mine' | 'fire' | 'chain' | 'poison' | 'bomb' | 'blast' | 'spikes' | 'sentry' | 'steam';

interface About extends Point {
  id: number;
  zombie: ZombieId;
}

export type Event =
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
  | { type: 'upgraded'; upgrade: UpgradeId }
  | { type: 'lesson-passed'; weapon: WeaponId }
  | { type: 'tower-fell' };

/**
 * A summary's marks are `mode`, `day`, `wave` and, once the tower has fallen, `cause` (a zombie's id).
 * In the Range, `lessons` counts those passed. Its only assist is `assisted-reload`.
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
  upgrades: UpgradeId[];
};

export interface ZombieWorld {
  setup: Setup;
  tables: Tables;
  command: Command;
  view: View;
  event: Event;
}
