/**
 * What The Last Wave's rules, screen and bots say to each other. Places are metres from the arena's centre,
 * x to the east and y to the south; an angle is `atan2(y, x)`.
 */
import type { BaseSetup } from '../../sim/game.ts';
import { hypot, type Point } from '../../sim/maths.ts';
import type { HazardId } from './content/arena.ts';
import type { ArenaId } from './content/arenas.ts';
import type { Find } from './content/career.ts';
import type { EnemyId } from './content/enemies.ts';
import type { HeroId, LookId } from './content/heroes.ts';
import type { RelicId } from './content/relics.ts';
import type { Rarity, StatId } from './content/stats.ts';
import type { Tables } from './content/tables.ts';
import type { BossId, TourWaveId } from './content/tour.ts';
import type { TwistId } from './content/twists.ts';
import type { Formation, WaveId } from './content/waves.ts';
import type { ArmId, EvolutionId, FigureId, WeaponId } from './content/weapons.ts';
import type { PickupKind, Threat } from './protocol-field.ts';
import type { Fixture, TourCommand, TourEvent, TourView } from './protocol-tour.ts';

/** `endless` goes on after the king, until the hero falls. */
export const MODES = ['classic', 'endless', 'tour'] as const;

/** Every field has a default. The start page offers only what is unlocked: see `content/unlocks.ts` and `career.ts`. */
export interface Setup extends BaseSetup {
  readonly mode: (typeof MODES)[number];
  readonly hero: HeroId;
  readonly danger: number;
  /** In place of the hero's own. */
  readonly weapon: WeaponId | null;
  readonly hazard: HazardId | null;
  readonly look: LookId;
  /** The rest are the Tour's alone. The seed picks an arena and a boss that are not given. */
  readonly arena?: ArenaId | undefined;
  readonly boss?: BossId | undefined;
  readonly twists?: TwistId[] | undefined;
  /** What the player has not unlocked, and so does not come up. */
  readonly locked?: Find[] | undefined;
}

export type AnyWaveId = WaveId | TourWaveId;

/** The stick is sent as whole numbers up to this, either way. */
export const FULL_STICK = 10;

export type Command =
  /** Held until the next one. Make it with `steer`, and send it only when it changes. */
  | { type: 'steer'; x: number; y: number }
  /** Along the stick, or else the way the hero last walked. */
  | { type: 'dodge' }
  /** `card` is a place in the offer. `lock` keeps a card through rerolls and for the next pick; again, it frees it. */
  | { type: 'pick' | 'lock' | 'banish'; card: number }
  | { type: 'reroll' | 'heal' }
  | TourCommand;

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
  /** What the dodge button does. Null if a relic or a twist has taken it away. */
  dodge: 'roll' | 'bash' | null;
  /** From 0 to 1: the lady knight's momentum, the tomb raider's greed, or how near the dimachaerus's triple cut is. */
  meter: number | null;
  /** A ward will stop the next blow. */
  warded: boolean;
  /** The marble plinth is in effect. */
  planted: boolean;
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

/** The king, another boss, or a champion. */
export interface KingView extends Point {
  kind: EnemyId;
  hp: number;
  maxHp: number;
  /** From 1 to `phases`. */
  phase: number;
  phases: number;
  /** False while it is stunned, or the beastmaster has no beast near her. */
  armoured: boolean;
  /** True while the attack that it is winding up or making will stun it: by the wall, a pillar or the mirror. */
  wallAhead: boolean;
}

export interface View {
  /** Enemies, shots, pickups, zones and warnings: read them with `readField`. */
  entities: Float32Array;
  /** In `sweep` the enemies are gone and the pickups fly in. In `choice` the clock stands still. */
  phase: 'wave' | 'sweep' | 'choice' | 'won' | 'lost';
  /** From 1; beyond 8 in Endless. In the choice after a wave, still that wave. */
  wave: number;
  waveId: AnyWaveId;
  /** The wave that follows this one. Null on the Tour, where a gate decides. */
  nextWaveId: WaveId | null;
  waveSeconds: number;
  /** Null in a champion's or a boss's wave. */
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
  /** In the `choice` phase either this is set, or the Tour's `crossroads`. */
  offer: OfferView | null;
  /** How many weapons can be carried. */
  slots: number;
  /** `spent` is for one that works once a run. */
  relics: { id: RelicId; spent: boolean }[];
  fixtures: Fixture[];
  tour: TourView | null;
}

/**
 * What hurts enemies besides weapons and hazards. `burst`, `bash` and `skewer` are heroes' traits; `brazier` is its
 * fire and `pot` a firebrand's. The rest are relics' traits, named as in `charms`.
 */
// prettier-ignore
export const OTHER_HARMS = [
  'thorns', 'burst', 'bash', 'skewer', 'brazier', 'pot',
  'quaking', 'powder', 'gilding', 'smouldering', 'rising', 'arcing', 'reflecting', 'shards', 'freezing',
] as const;

export type Harm = ArmId | HazardId | (typeof OTHER_HARMS)[number];

interface About extends Point {
  id: number;
  enemy: EnemyId;
}

/**
 * A tick reports at most a few dozen each of `hit`, `killed`, `blast`, `lightning`, `wound-up`, `struck` and
 * `collected`; an elite's death is always reported. An enemy's row shows every hit, as `STATUS.flashing`.
 */
export type Event =
  | { type: 'wave-started'; wave: number; waveId: AnyWaveId }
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
  /** `crashed` is a charger short of a boss, stunned by a pillar or the wall. `cast` ends a `casting`. */
  | ({ type: 'crashed' | 'burrowed' | 'cast' } & About)
  /** A warned circle going off: the king's slam, aftershocks and rocks, a volley, a pot of fire, a trap. */
  | ({ type: 'impact'; by: Threat; metres: number } & Point)
  /** These are any champion's or boss's. */
  | ({ type: 'king-roared'; phase: number } & Point)
  | ({ type: 'king-stunned' | 'king-recovered' | 'king-summoned' } & Point)
  | { type: 'hurt'; by: Threat; damage: number; radians: number }
  | { type: 'held'; by: 'rooted' | 'stunned' }
  | { type: 'dodged'; radians: number }
  /** A blow went through a dodge. */
  | { type: 'evaded' }
  /** A blow that came along `radians` met the murmillo's shield, a ward or the mirror shield. */
  | { type: 'guarded'; by: 'shield' | 'ward' | 'mirror'; radians: number }
  /** The dimachaerus's third cut, gold that the tomb raider has lost, and a rise from a killing blow. */
  | { type: 'triple-cut' | 'gold-spilled' | 'revived' }
  | ({ type: 'treasure-found' | 'beheaded' } & Point)
  | { type: 'healed'; hp: number }
  | ({ type: 'collected'; pickup: PickupKind; worth: number } & Point)
  | ({ type: 'chest-dropped' } & Point)
  | { type: 'levelled'; level: number }
  | { type: 'offered'; source: OfferView['source'] }
  | { type: 'picked'; card: CardFace; rarity: Rarity }
  | { type: 'bought'; what: 'reroll' | 'lock' | 'banish' | 'heal' }
  | { type: 'won' }
  | { type: 'fell'; by: Threat }
  | TourEvent;

/**
 * A summary's marks are `mode`, `hero`, `danger`, `wave`, `waveId` and, once the hero has fallen, `cause`
 * (a `Threat`). A Tour's also has `arena` and `boss`.
 */
export type Stats = {
  wave: number;
  hero: HeroId;
  danger: number;
  level: number;
  kills: number;
  peakEnemies: number;
  /** By the plain weapon's id, its evolution included; also a hazard and each of `OTHER_HARMS` that did any. */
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
  /** These add up to the score. `danger` is what the danger level, a hazard and twists add. */
  scoreParts: { kills: number; waves: number; speed: number; danger: number };
} & Partial<TourStats>;

export type TourStats = {
  /** The waves so far. */
  route: TourWaveId[];
  arena: ArenaId;
  boss: BossId;
  /** Those carried at the end. */
  relics: RelicId[];
  fierceGates: number;
  demandsMet: number;
  demandsMissed: number;
  /** Gold that was never spent. */
  goldLeft: number;
};

export interface LastWave {
  setup: Setup;
  tables: Tables;
  command: Command;
  view: View;
  event: Event;
}
