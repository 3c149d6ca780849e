/**
 * Something on the road, and two answers. `safe` is sure, and is what an unanswered event takes.
 * `bold` tests a stat, and ends in `won` or `lost`.
 */
import type { StatId } from './figures.ts';
import type { RarityId } from './items.ts';
import type { PotionId } from './town.ts';

export interface Result {
  /** In kills' worth, at `road.parLevel`. Gold may be a loss. */
  gold: number;
  xp: number;
  /** The share of HP lost. It never kills. */
  harm: number;
  item: RarityId | null;
  potion: PotionId | null;
  /** The next foe is an elite. */
  ambush: boolean;
}

export interface RoadEvent {
  stat: StatId;
  safe: Result;
  won: Result;
  lost: Result;
}

const NOTHING = { gold: 0, xp: 0, harm: 0, item: null, potion: null, ambush: false };

function event(stat: StatId, safe: Partial<Result>, won: Partial<Result>, lost: Partial<Result>): RoadEvent {
  return { stat, safe: { ...NOTHING, ...safe }, won: { ...NOTHING, ...won }, lost: { ...NOTHING, ...lost } };
}

export const events = {
  'stray-usb-stick': event('wis', { gold: 8 }, { item: 'epic' }, { ambush: true, harm: 0.2 }),
  'terms-and-conditions': event('con', { xp: 3 }, { xp: 30 }, { harm: 0.4 }),
  'exiled-prince': event('int', { xp: 3 }, { gold: 120 }, { gold: -40 }),
  'paper-jam': event('str', { gold: 6 }, { item: 'rare', xp: 12 }, { harm: 0.35 }),
  'update-available': event('con', { xp: 2 }, { potion: 'thermal-paste', xp: 12 }, { harm: 0.5 }),
  'rubber-duck': event('cha', { xp: 5 }, { xp: 28 }, {}),
  'unlabelled-cable': event('dex', { gold: 5 }, { item: 'epic' }, { harm: 0.5 }),
  'cookie-banner': event('dex', { potion: 'hotfix' }, { gold: 70 }, { gold: -20 }),
  'vending-machine': event(
    'str',
    { potion: 'cold-brew' },
    { potion: 'crunch-time', gold: 20 },
    { harm: 0.4 },
  ),
  'password-on-a-note': event('int', { xp: 4 }, { gold: 90 }, { ambush: true }),
  'friday-deploy': event('wis', { xp: 2 }, { xp: 40 }, { ambush: true, harm: 0.3 }),
  'trapped-in-editor': event('int', { xp: 3 }, { item: 'rare', xp: 18 }, { harm: 0.25 }),
  'are-you-a-robot': event('cha', { gold: 5 }, { potion: 'lucky-seed', xp: 10 }, { gold: -15 }),
  'stuck-at-99-percent': event('con', { xp: 3 }, { item: 'epic' }, { harm: 0.3 }),
  'merge-conflict': event('cha', { gold: 6 }, { xp: 20, gold: 40 }, { ambush: true }),
  'spilled-coffee': event('dex', { potion: 'cold-brew' }, { potion: 'crunch-time' }, { harm: 0.35 }),
  'do-not-remove': event('wis', { xp: 4 }, { item: 'epic', xp: 5 }, { ambush: true, harm: 0.25 }),
  'millionth-visitor': event('wis', { gold: 4 }, { gold: 140 }, { gold: -50 }),
  'fallen-rack': event('str', { gold: 8 }, { item: 'rare', gold: 50 }, { harm: 0.45 }),
  'chain-letter': event('cha', { xp: 2 }, { potion: 'lucky-seed', gold: 30 }, { harm: 0.2, gold: -10 }),
  'ancient-forum-post': event('int', { xp: 5 }, { xp: 32 }, {}),
  'screensaver-corner': event('con', { potion: 'hotfix' }, { xp: 25, potion: 'lucky-seed' }, { harm: 0.2 }),
  'free-trial': event('int', { gold: 5 }, { potion: 'crunch-time', xp: 8 }, { gold: -45 }),
  'tabs-or-spaces': event('cha', { xp: 3 }, { xp: 24, item: 'rare' }, { ambush: true }),
  'big-red-button': event('str', { xp: 2 }, { xp: 36 }, { harm: 0.6 }),
  'leap-second': event('dex', { xp: 4 }, { xp: 30 }, { harm: 0.25 }),
  'lost-wallet': event('str', { gold: 10 }, { gold: 160 }, { harm: 0.3, gold: -20 }),
  'could-have-been-an-email': event('con', { potion: 'cold-brew' }, { gold: 60, xp: 14 }, { harm: 0.4 }),
  'cat-on-keyboard': event('dex', { xp: 4 }, { item: 'epic' }, { harm: 0.3, gold: -10 }),
  'works-on-my-machine': event(
    'wis',
    { gold: 6 },
    { potion: 'thermal-paste', item: 'rare' },
    { ambush: true },
  ),
};

export type EventId = keyof typeof events;

export const road = {
  /** The next event comes this long after the last was settled, give or take half. */
  gapSeconds: 1800,
  /** An event waits this long for an answer, while the hero goes on. */
  waitSeconds: 7200,
  /** The odds are `odds × stat ÷ grade`, held between the two limits. */
  odds: 0.5,
  leastOdds: 0.2,
  mostOdds: 0.9,
  /** Gold and experience grow in step with the level, and are as written at this one. */
  parLevel: 50,
};
