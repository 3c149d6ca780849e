/** Everything that a match saves. The schemas are the types, so what is stored is what is checked. */
import * as v from 'valibot';
import { byId } from '../../../sim/ids.ts';
import { randomSchema } from '../../../sim/random.ts';
import { amount, count, real, whole } from '../../../sim/schemas.ts';
import { BOON_IDS } from '../content/boons.ts';
import { HERO_IDS } from '../content/hero.ts';
import { LESSON_IDS } from '../content/lessons.ts';
import { PORTAL_IDS, SITE_IDS } from '../content/map.ts';
import { PHASE_IDS } from '../content/raids.ts';
import { BUILDING_IDS, ENEMY_IDS, GARRISON_IDS, MOST_PLAYERS, ZONE_IDS } from '../content/tables.ts';
import { TRAIT_IDS } from '../content/traits.ts';
import { ACTIONS, SHOT_KINDS } from '../protocol-field.ts';
import { FULL_STICK } from '../protocol-map.ts';
import { LOSS_CAUSES, MOMENT_KINDS, RAID_ENDS } from '../protocol-report.ts';
import { valleySchema } from '../protocol-valley.ts';
import { PING_KINDS } from '../protocol-view.ts';
import { AIM_STEPS } from '../protocol.ts';

function each<Id extends string, Schema extends v.GenericSchema>(
  ids: readonly Id[],
  schema: Schema,
): v.ObjectSchema<Record<Id, Schema>, undefined> {
  return v.object(byId(ids, () => schema));
}

export const stickSchema = whole(-FULL_STICK, FULL_STICK);
export const aimSchema = v.nullable(whole(0, AIM_STEPS - 1));
const seat = whole(0, MOST_PLAYERS - 1);
const siteId = v.picklist(SITE_IDS);
const enemyId = v.picklist(ENEMY_IDS);
const building = v.nullable(v.picklist(BUILDING_IDS));
const tier = whole(0, PORTAL_IDS.length - 1);
const portalId = v.picklist(PORTAL_IDS);
const trait = v.nullable(v.picklist(TRAIT_IDS));
const boons = v.array(v.picklist(BOON_IDS));

/** Where a special was put, and when its echo comes. */
const castSchema = v.object({ x: real, y: real, facing: real, at: count });

const heroSchema = v.object({
  seat,
  kind: v.picklist(HERO_IDS),
  boons,
  /** The choices before it now, and how many offers wait behind them. */
  offer: boons,
  offersOwed: count,
  echoes: v.array(castSchema),
  arrivalAt: count,
  /** The wave in which a killing blow last spared it. */
  reprievedIn: v.nullable(count),
  /** How far it has been raised since it fell. */
  raised: amount,
  player: v.picklist(['person', 'bot', 'nobody']),
  x: real,
  y: real,
  facing: real,
  hp: amount,
  stick: v.object({ x: stickSchema, y: stickSchema }),
  attackHeld: v.boolean(),
  /** A press that has not had its swing yet. */
  swingOwed: v.boolean(),
  aim: aimSchema,
  swingAt: count,
  pose: v.picklist(['attack', 'special']),
  poseAt: count,
  poseUntil: count,
  healAt: count,
  fightingUntil: count,
  lockedUntil: count,
  returnAt: count,
  jumps: count,
  ping: v.nullable(v.object({ kind: v.picklist(PING_KINDS), site: siteId, sentAt: count })),
  tally: each(
    [
      'attacks',
      'attacksLanded',
      'specials',
      'specialsLanded',
      'kills',
      'damage',
      'taken',
      'falls',
      'trips',
      'raises',
    ],
    amount,
  ),
});

const enemySchema = v.object({
  id: count,
  kind: enemyId,
  x: real,
  y: real,
  facing: real,
  hp: real,
  maxHp: v.pipe(real, v.gtValue(0)),
  /** 0 for a guard, and in the tutorial. */
  wave: count,
  resonance: tier,
  trait,
  /** It came by a side pass, in its wave's raid. */
  raider: v.boolean(),
  garrison: v.nullable(v.picklist(GARRISON_IDS)),
  /** A guard's place in its garrison. */
  post: count,
  /** The x that a marcher keeps to. */
  lane: real,
  action: v.picklist(ACTIONS),
  /** Ticks into the action. A stagger stops the count. */
  elapsed: count,
  staggerUntil: count,
  flashUntil: count,
  chill: amount,
  chilledUntil: count,
  heldUntil: count,
  /** A raider's, at a hero who struck it. */
  angryUntil: count,
  unveiledUntil: count,
  /** Metres that a shove has yet to move it. */
  slideX: real,
  slideY: real,
  targetSeat: v.nullable(seat),
  targetSite: v.nullable(siteId),
});

const shotSchema = v.object({
  id: count,
  kind: v.picklist(SHOT_KINDS),
  x: real,
  y: real,
  facing: real,
  /** Metres; or seconds, for what lies on the ground. */
  flown: amount,
  range: amount,
  /** Multiplies a hero's shot's damage. */
  power: amount,
  /** Its hero, and the enemies and portals that it has struck. */
  seat: v.nullable(seat),
  struck: v.array(v.union([count, siteId])),
  /** A bolt's or a burst's. It comes `from` the enemy with that id. */
  blow: v.nullable(
    v.object({ by: enemyId, damage: amount, wave: count, site: v.nullable(siteId), from: count }),
  ),
});

const siteSchema = v.object({
  building,
  /** An enemy portal stands, or a crystal has not been cleared yet. Once false, false for good. */
  hostile: v.boolean(),
  hp: amount,
  mendAt: count,
  attackedUntil: count,
  sightedUntil: count,
  shootAt: count,
  /** How long a tower's present stand without a hero has lasted. */
  aloneTicks: count,
  guards: count,
  awake: v.boolean(),
  recoverAt: count,
  seenGuards: count,
  seenHealth: amount,
});

const waveSchema = v.object({
  startedAt: count,
  resonance: tier,
  enemies: count,
  left: count,
  engagedAt: v.nullable(count),
  clearedAt: v.nullable(count),
  baseDamage: amount,
  outpostDamage: amount,
});

/** `from`, `target` and `comesAt` are settled as its horn sounds, at the end of `planned`. */
const raidSchema = v.object({
  wave: count,
  stage: v.picklist(['planned', 'in-pass', 'out']),
  waiting: v.array(enemyId),
  hornAt: count,
  comesAt: count,
  from: portalId,
  target: siteId,
});

const momentSchema = v.object({
  tick: count,
  kind: v.picklist(MOMENT_KINDS),
  site: v.nullable(siteId),
  building,
  seat: v.nullable(seat),
  wave: count,
});

const chronicleSchema = v.object({
  moments: v.array(momentSchema),
  marched: v.boolean(),
  zoneTicks: each(ZONE_IDS, each(['fighting', 'walking', 'standing'], count)),
  kills: each(ENEMY_IDS, count),
  towerKills: count,
  towerAloneTicks: count,
  longestAloneTicks: count,
  cutTicks: count,
  cuts: count,
  raids: v.array(
    v.object({
      wave: count,
      tick: count,
      from: portalId,
      target: siteId,
      raiders: count,
      end: v.nullable(v.picklist(RAID_ENDS)),
    }),
  ),
  eventfulAt: count,
  longestLullTicks: count,
  manaEarned: amount,
  manaOnSpecials: amount,
  manaOnBuildings: amount,
  mostStruckAtOnce: count,
  lowestCoreHealth: amount,
  pings: count,
  loss: v.nullable(v.object({ cause: v.picklist(LOSS_CAUSES), by: enemyId })),
});

export const savedSchema = v.object({
  tick: count,
  random: randomSchema,
  /** Waves draw from a stream of their own, so a seed gives the same ones however the match is played. */
  waveRandom: randomSchema,
  nextId: count,
  phase: v.picklist(['playing', 'won', 'lost']),
  valley: valleySchema,
  traits: each(PORTAL_IDS, trait),
  mana: amount,
  heroes: v.pipe(v.array(heroSchema), v.minLength(1), v.maxLength(MOST_PLAYERS)),
  enemies: v.array(enemySchema),
  shots: v.array(shotSchema),
  sites: each(SITE_IDS, siteSchema),
  waves: v.array(waveSchema),
  /** Those who have yet to come out of each portal, and how many of the present wave have. */
  waiting: each(PORTAL_IDS, v.array(v.object({ kind: enemyId, wave: count }))),
  sent: each(PORTAL_IDS, count),
  raids: v.array(raidSchema),
  /** How many of its phases the last portal has lost. */
  breaks: whole(0, PHASE_IDS.length - 1),
  /** `before` is the tally that the lesson watches, as it stood when the lesson began. */
  lesson: v.nullable(v.object({ id: v.picklist(LESSON_IDS), before: amount })),
  chronicle: chronicleSchema,
});

export type Saved = v.InferOutput<typeof savedSchema>;
export type Hero = v.InferOutput<typeof heroSchema>;
export type Enemy = v.InferOutput<typeof enemySchema>;
export type Shot = v.InferOutput<typeof shotSchema>;
export type SiteState = v.InferOutput<typeof siteSchema>;
export type Cast = v.InferOutput<typeof castSchema>;
export type Raid = v.InferOutput<typeof raidSchema>;
export type Moment = v.InferOutput<typeof momentSchema>;
