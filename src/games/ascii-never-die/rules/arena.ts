/** The hero's card, the duels that it fights, and the purse. */
import { clamp } from '../../../sim/maths.ts';
import { integer, pick } from '../../../sim/random.ts';
import { LARGEST_SEED } from '../../../sim/schemas.ts';
import { rollStats } from '../content/heroes.ts';
import { practice, skills } from '../content/skills.ts';
import { CLASS_IDS, RACE_IDS, SKILL_IDS } from '../content/tables.ts';
import { tactics } from '../content/uniques.ts';
import { flawOf } from '../protocol-card.ts';
import type { Card } from '../protocol.ts';
import { copy } from './copy.ts';
import { fightDuel } from './duel.ts';
import { wornItems } from './gear.ts';
import { killGold } from './grade.ts';
import { rollItem } from './items.ts';
import { findRival, hasCounted, isSameHero, meet, meetOnce } from './ladder.ts';
import { note } from './log.ts';
import { earn } from './purse.ts';
import type { Rival } from './state-arena.ts';
import type { Hero, State, World } from './state.ts';
import { canKnow, defaultRules } from './training.ts';

const HOUSE_NAME = 'guest';
const HOUSE_NUMBERS = 999;

/** The Arena is the same for every life, so a card has no rule or socket that only Reboot allows. */
export function cardOf(hero: Hero): Card {
  const { name, race, rolls, level, title, achievements, choices } = hero;
  const gear = wornItems(hero).map(({ base, rarity, affixes, level, plus, set }) => ({
    base,
    rarity,
    affixes,
    level,
    plus,
    set,
  }));
  const rules = hero.rules
    .filter(({ skill }) => canKnow(hero, skills[skill]))
    .slice(0, practice.mostRules)
    .map((rule) => ({ ...rule, rank: hero.skills[rule.skill]?.rank ?? 1 }));
  const card = { name, race, class: hero.class, rolls, level, title, achievements, choices, gear, rules };
  return copy(hero.uniques.length > 0 ? { ...card, uniques: hero.uniques.slice(0, tactics.sockets) } : card);
}

/** As well dressed and as practised as the hero, but with everything drawn afresh. */
function houseCard(world: World): Card {
  const { state, tables } = world;
  const { random } = state;
  const own = cardOf(state.hero);
  const born = { level: own.level, class: pick(random, CLASS_IDS) };
  const known = SKILL_IDS.filter((id) => canKnow(born, tables.skills[id]));
  const rank = Math.max(1, ...own.rules.map((rule) => rule.rank));
  return {
    ...born,
    name: `${HOUSE_NAME}-${integer(random, 1, HOUSE_NUMBERS)}`,
    race: pick(random, RACE_IDS),
    rolls: rollStats(random),
    title: null,
    achievements: 0,
    choices: own.choices,
    gear: own.gear.map((item) => ({ ...item, affixes: rollItem(world, item.rarity).affixes })),
    rules: defaultRules(born.class, known, tables).map((rule) => ({ ...rule, rank })),
  };
}

export function purse({ state, tables }: World): number {
  return Math.round(tables.arena.purseInKills * killGold(state.hero.level, tables));
}

function settleDuel(world: World, own: Card, rival: Rival, seed: number): void {
  const { state, tables } = world;
  const { arena, tally } = state;
  const { ratingStake, certainLead, periodSeconds } = tables.arena;
  const { won } = fightDuel(own, rival.card, seed, tables);
  const expected = clamp(0.5 + (arena.rating - rival.rating) / (2 * certainLead), 0, 1);
  const stake = Math.round(ratingStake * (Number(won) - expected));
  arena.rating += stake;
  rival.rating -= stake;
  rival[won ? 'losses' : 'wins']++;
  tally.duels++;
  tally.duelsWon += Number(won);
  arena.sparAt = state.seconds + periodSeconds;

  const gold = won && state.seconds >= arena.purseAt ? purse(world) : 0;
  if (gold > 0) arena.purseAt = state.seconds + periodSeconds;
  earn(state, gold);
  note(world, { type: 'duel', rival: rival.card.name, won, gold });
}

/** A friend may hold a link to the card, so only the player changes it. */
export function enlist(state: State): void {
  state.arena.card = cardOf(state.hero);
}

function enlistedCard({ arena, hero }: State): Card {
  return (arena.card ??= cardOf(hero));
}

function watchDuel(world: World, own: Card, rival: Rival, seed: number): void {
  world.state.arena.duel = { own, rival: rival.card, seed };
  settleDuel(world, own, rival, seed);
}

export function bout(world: World, rival: Card, seed: number): void {
  const { state, tables } = world;
  if (flawOf(rival, tables) !== null) return;
  // The house holds no link, so it always meets the hero of today.
  const own = findRival(state, rival)?.house ? cardOf(state.hero) : enlistedCard(state);
  if (isSameHero(own, rival)) state.arena.duel = { own, rival, seed, uncounted: 'self' };
  else if (hasCounted(state, own, rival, seed)) state.arena.duel = { own, rival, seed, uncounted: 'repeat' };
  else watchDuel(world, own, meetOnce(world, own, rival, seed), seed);
}

export function countedDuel(world: World, rival: Card, seed: number): void {
  if (flawOf(rival, world.tables) !== null) return;
  watchDuel(world, enlistedCard(world.state), meet(world, rival, false), seed);
}

export function houseBout(world: World): void {
  const { hero, random } = world.state;
  const rival = houseCard(world);
  const seed = integer(random, 0, LARGEST_SEED);
  if (flawOf(rival, world.tables) === null) watchDuel(world, cardOf(hero), meet(world, rival, true), seed);
}

export function sparUnwatched(world: World): void {
  const { hero, random } = world.state;
  settleDuel(world, cardOf(hero), meet(world, houseCard(world), true), integer(random, 0, LARGEST_SEED));
}
