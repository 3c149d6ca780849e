/**
 * What The Last Wave's rules, screen and bots say to each other. Places are metres from the arena's centre,
 * x to the east and y to the south; an angle is `atan2(y, x)`.
 */
import type { BaseSetup } from '../../sim/game.ts';
import { hypot, type Point } from '../../sim/maths.ts';
import type { HazardId } from './content/arena.ts';
import type { EnemyId } from './content/enemies.ts';
import type { HeroId, LookId } from './content/heroes.ts';
import type { Rarity, StatId } from './content/stats.ts';
import type { Tables } from './content/tables.ts';
import type { Formation, WaveId } from './content/waves.ts';
import type { ArmId, EvolutionId, FigureId, WeaponId } from './content/weapons.ts';
import type { PickupKind, Threat } from './protocol-field.ts';

/** `endless` goes on after the king, until the hero falls. */
export const MODES = ['classic', 'endless'] as const;

/** Every field has a default. The start page offers only what is unlocked: see `content/unlocks.ts`. */
export interface Setup extends BaseSetup {
  readonly mode: (typeof MODES)[number];
  readonly hero: HeroId;
  readonly danger: number;
  /** In place of the hero's own. */
  readonly weapon: WeaponId | null;
  readonly hazard: HazardId | null;
  readonly look: LookId;
}

/** The stick is sent as whole numbers up to this, either way. */
export const FULL_STICK = 10;

export type Command =
  /** Held until the next one. Make it with `steer`, and send it only when it changes. */
  | { type: 'steer'; x: number; y: number }
  /** Along the stick, or else the way the hero last walked. */
  | { type: 'dodge' }
  /** `card` is a place in the offer. `lock` keeps a card through rerolls and for the next pick; again, it frees it. */
  | { type: 'pick' | 'lock' | 'banish'; card: number }
  | { type: 'reroll' | 'heal' };

/** The command for a stick whose full throw has a length of 1. */
export function steer(x: number, y: number): { type: 'steer'; x: number; y: number } {
  const scale = FULL_STICK / Math.max(1, hypot(x, y));
  return { type: 'steer', x: Math.round(x * scale) + 0, y: Math.round(y * scale) + 0 };
}

/** One line of a card's numbers. `before` is null for a figure that is new. */
export interface Change {
  /** `damage` and `pierce` are both a weapon's figure and a stat. */
  of: 'weapon' | 'hero';
  figure: FigureId | StatId | 'hp' | 'gold';
  before: number | null;
  after: number;
}

/** What a card is. `feast` (healing) and `purse` (gold) fill an offer when no useful card is left. */
export type CardFace =
  | { kind: 'weapon'; id: WeaponId }
  | { kind: 'stat'; id: StatId }
  | { kind: 'evolution'; id: EvolutionId }
  | { kind: 'boon'; id: 'feast' | 'purse' };

export type CardView = CardFace & {
  rarity: Rarity;
  /** Its level or rank now (0 if it is new), with this card, and at most. All 0 for evolutions and boons. */
  level: number;
  nextLevel: number;
  topLevel: number;
  changes: Change[];
  /** The card that it evolves with, and whether the hero has that one. */
  partner: { id: WeaponId | StatId; evolution: EvolutionId; owned: boolean } | null;
  locked: boolean;
};

export interface OfferView {
  /** A chest offers the evolutions that are ready, or else an ordinary pick. It may open mid-wave. */
  source: 'wave' | 'chest';
  cards: CardView[];
  /** This one included. */
  picksLeft: number;
  /** In gold; null for what cannot be done now at any price. Freeing a locked card returns its price. */
  prices: { reroll: number | null; lock: number | null; banish: number | null; heal: number | null };
  /** The HP that `heal` would restore. */
  healHp: number;
}

export interface HeroView extends Point {
  /** Toward the target while attacking; otherwise the way of walking. */
  facing: number;
  /** The way of walking or dodging, and how fast. */
  heading: number;
  metresPerSecond: number;
  hp: number;
  maxHp: number;
  /** The attack that the body is playing, with its progress from 0 to 1. It is loosed at 0. */
  attack: { arm: ArmId; progress: number } | null;
  /** From 0 to 1 through a dodge; otherwise null. */
  dodging: number | null;
  /** From 0 to 1; the dodge is ready at 1. */
  dodgeCharge: number;
  held: 'rooted' | 'stunned' | null;
  /** Just after a root or a stun, when neither can take hold. */
  immune: boolean;
  invulnerable: boolean;
  /** The ranger's trait: every hit is critical. */
  focused: boolean;
}

export interface WeaponView {
  id: WeaponId;
  /** `id`, or its evolution. */
  arm: ArmId;
  level: number;
  /** From 0 to 1; it attacks at 1. */
  charge: number;
  /** True when the next chest can evolve it. */
  ripe: boolean;
  damageDealt: number;
}

export interface KingView extends Point {
  kind: EnemyId;
  hp: number;
  maxHp: number;
  /** 1 to 3. */
  phase: number;
  /** False while he is stunned. */
  armoured: boolean;
  /** True while the charge that he is winding up or making will end in the wall. */
  wallAhead: boolean;
}

export interface View {
  /** Enemies, shots, pickups, zones and warnings: read them with `readField`. */
  entities: Float32Array;
  /** In `sweep` the enemies are gone and the pickups fly in. In `choice` the clock stands still. */
  phase: 'wave' | 'sweep' | 'choice' | 'won' | 'lost';
  /** From 1; beyond 8 in Endless. In the choice after a wave, still that wave. */
  wave: number;
  waveId: WaveId;
  /** The wave that follows this one. */
  nextWaveId: WaveId;
  waveSeconds: number;
  /** Null in the king's wave. */
  secondsLeft: number | null;
  enemies: number;
  hero: HeroView;
  king: KingView | null;
  level: number;
  /** Toward the next level, from 0 to 1. */
  experience: number;
  /** Picks earned so far for the end of this wave. */
  picksDue: number;
  gold: number;
  kills: number;
  score: number;
  weapons: WeaponView[];
  /** Every stat's rank (0 if no card has raised it) and present value. */
  stats: Record<StatId, { rank: number; value: number }>;
  /** Set in the `choice` phase. */
  offer: OfferView | null;
}

/** Everything that can hurt an enemy. `burst` is the mage's trait. */
export type Harm = ArmId | 'thorns' | 'burst' | HazardId;

interface About extends Point {
  id: number;
  enemy: EnemyId;
}

/**
 * A tick reports at most a few dozen each of `hit`, `killed`, `blast`, `lightning`, `wound-up`, `struck` and
 * `collected`; an elite's death is always reported. An enemy's row shows every hit, as `STATUS.flashing`.
 */
export type Event =
  | { type: 'wave-started'; wave: number; waveId: WaveId }
  /** The enemies left on the sand vanish with this, with no `killed`. */
  | { type: 'wave-cleared'; wave: number }
  /** `gate` is a place in `GATE_RADIANS`, or null for marked spots. */
  | { type: 'entered'; enemy: EnemyId; formation: Formation; count: number; gate: number | null }
  /** A cut, a throw, a shot or an aura's pulse, from the hero or a turret. */
  | ({ type: 'attacked'; arm: ArmId; radians: number } & Point)
  /** `radians` is the way the blow travels. `blocked` is a shield or the king's armour. */
  | ({ type: 'hit'; by: Harm; damage: number; critical: boolean; blocked: boolean; radians: number } & About)
  | ({ type: 'killed'; by: Harm; radians: number; elite: boolean } & About)
  /** A burst of the hero's: a staff's bolt, a meteor, a net landing, thorns, a ballista's end. */
  | ({ type: 'blast'; by: Harm; metres: number } & Point)
  | { type: 'lightning'; from: Point; to: Point }
  | ({ type: 'turret-built' | 'shot-cut' } & Point)
  | ({ type: 'wound-up' | 'struck' | 'enraged' } & About)
  /** A warned circle going off: the king's slam, aftershocks and rocks, a volley, a pot of fire, a trap. */
  | ({ type: 'impact'; by: Threat; metres: number } & Point)
  | ({ type: 'king-roared'; phase: number } & Point)
  | ({ type: 'king-stunned' | 'king-recovered' | 'king-summoned' } & Point)
  | { type: 'hurt'; by: Threat; damage: number; radians: number }
  | { type: 'held'; by: 'rooted' | 'stunned' }
  | { type: 'dodged'; radians: number }
  /** A blow went through a dodge. */
  | { type: 'evaded' }
  | { type: 'healed'; hp: number }
  | ({ type: 'collected'; pickup: PickupKind; worth: number } & Point)
  | ({ type: 'chest-dropped' } & Point)
  | { type: 'levelled'; level: number }
  | { type: 'offered'; source: OfferView['source'] }
  | { type: 'picked'; card: CardFace; rarity: Rarity }
  | { type: 'bought'; what: 'reroll' | 'lock' | 'banish' | 'heal' }
  | { type: 'won' }
  | { type: 'fell'; by: Threat };

/**
 * A summary's marks are `mode`, `hero`, `danger`, `wave`, `waveId` and, once the hero has fallen, `cause`
 * (a `Threat`).
 */
export type Stats = {
  wave: number;
  hero: HeroId;
  danger: number;
  level: number;
  kills: number;
  peakEnemies: number;
  /** By the plain weapon's id, its evolution included; also `thorns`, `burst` and a hazard if they did any. */
  damageByWeapon: Record<string, number>;
  damageTaken: number;
  weapons: { id: WeaponId; arm: ArmId; level: number }[];
  /** The rank of each stat that was raised. */
  ranks: Record<string, number>;
  evolutions: EvolutionId[];
  /** Cards taken before the king's wave. */
  picks: number;
  goldEarned: number;
  /** How long the king's wave has lasted. */
  kingSeconds: number;
  /** These add up to the score. `danger` is what the danger level and a hazard add. */
  scoreParts: { kills: number; waves: number; speed: number; danger: number };
};

export interface LastWave {
  setup: Setup;
  tables: Tables;
  command: Command;
  view: View;
  event: Event;
}
