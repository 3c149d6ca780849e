/** The hero's card, the ladder of rivals, and the purse. */
import { clamp } from '../../../sim/maths.ts';
import { integer, pick } from '../../../sim/random.ts';
import { LARGEST_SEED } from '../../../sim/schemas.ts';
import { STAT_IDS } from '../content/figures.ts';
import { rollStats } from '../content/heroes.ts';
import { CLASS_IDS, RACE_IDS, SKILL_IDS } from '../content/tables.ts';
import { flawOf } from '../protocol-card.ts';
import type { Card } from '../protocol.ts';
import { copy } from './copy.ts';
import { fightDuel } from './duel.ts';
import { wornItems } from './gear.ts';
import { killGold } from './grade.ts';
import { rollItem } from './items.ts';
import { note } from './log.ts';
import { earn } from './purse.ts';
import type { Rival } from './state-arena.ts';
import type { Hero, World } from './state.ts';
import { canKnow, defaultRules } from './training.ts';

const HOUSE_NAME = 'guest';
const HOUSE_NUMBERS = 999;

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
  const rules = hero.rules.map((rule) => ({ ...rule, rank: hero.skills[rule.skill]?.rank ?? 1 }));
  return copy({ name, race, class: hero.class, rolls, level, title, achievements, choices, gear, rules });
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

/** What a hero is born with tells one rival from another, however they have grown or been renamed. */
function isSameHero(a: Card, b: Card): boolean {
  return (
    a.race === b.race && a.class === b.class && STAT_IDS.every((stat) => a.rolls[stat] === b.rolls[stat])
  );
}

/** The ladder is kept in order of meeting. When it is full, the house's heroes go first. */
function meet({ state: { arena }, tables }: World, card: Card, house: boolean): Rival {
  const known = arena.ladder.find((rival) => isSameHero(rival.card, card));
  const rival = known ?? { card, rating: tables.arena.firstRating, wins: 0, losses: 0, house };
  const others = arena.ladder.filter((other) => other !== known);
  if (others.length >= tables.arena.mostRivals)
    others.splice(
      Math.max(
        0,
        others.findIndex((other) => other.house),
      ),
      1,
    );
  rival.card = card;
  arena.ladder = [...others, rival];
  return rival;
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

export function watchDuel(world: World, rival: Card, seed: number, house = false): void {
  const { arena, hero } = world.state;
  if (flawOf(rival, world.tables) !== null) return;
  arena.card ??= cardOf(hero);
  arena.duel = { own: arena.card, rival, seed };
  settleDuel(world, arena.card, meet(world, rival, house), seed);
}

export function spar(world: World): void {
  const { state } = world;
  state.arena.card = cardOf(state.hero);
  watchDuel(world, houseCard(world), integer(state.random, 0, LARGEST_SEED), true);
}

/** Leaves the enlisted card alone: a friend may hold a link to it. */
export function sparUnwatched(world: World): void {
  const { hero, random } = world.state;
  settleDuel(world, cardOf(hero), meet(world, houseCard(world), true), integer(random, 0, LARGEST_SEED));
}
