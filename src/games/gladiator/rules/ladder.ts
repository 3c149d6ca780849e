/** The Ladder: who comes next, what heals in between, and the perks. */
import { byId, itemAt } from '../../../sim/ids.ts';
import { pickSeveral, seedRandom, type Random } from '../../../sim/random.ts';
import { OPPONENT_IDS } from '../content/opponents.ts';
import { PERK_IDS, RUN_TRAITS, type PerkId } from '../content/perks.ts';
import type { Tables } from '../content/tables.ts';
import { WOUNDS } from '../protocol-report.ts';
import type { Loadout } from '../protocol-view.ts';
import type { Setup } from '../protocol.ts';
import { kitFor, newFighter } from './fighters.ts';
import { createMind } from './minds/mind.ts';
import { endMatch, enter } from './phases.ts';
import type { Ladder, Match } from './state.ts';

/** Each rung's opponent has a stream of their own, so that what a player picks does not change who is met. */
const FIRST_RUNG_STREAM = 100;

export function newLadder(tables: Tables, random: Random): Ladder {
  const order = pickSeveral(random, OPPONENT_IDS, OPPONENT_IDS.length);
  order.sort((a, b) => tables.opponents[a].tier - tables.opponents[b].tier);
  return { rung: 0, order, offer: [] };
}

export function opponentOn(tables: Tables, { rung, order }: Ladder, seed: number): Loadout {
  const opponent = itemAt(order, rung);
  const { fighter, perks } = tables.opponents[opponent];
  const pool = PERK_IDS.filter((id) => RUN_TRAITS.every((trait) => (tables.perks[id][trait] ?? 0) === 0));
  const random = seedRandom(seed, FIRST_RUNG_STREAM + rung);
  return { fighter, opponent, perks: pickSeveral(random, pool, perks + tables.ladder.opponentPerks) };
}

export function drawPerks(setup: Setup, random: Random, held: readonly PerkId[], count: number): PerkId[] {
  const pool = PERK_IDS.filter((id) => !held.includes(id) && !setup.locked?.includes(id));
  return pickSeveral(random, pool, count);
}

/** Stands the player on the mark with these perks and this part of full HP. */
function carryOver(match: Match, perks: PerkId[], hpShare: number): void {
  const { state, tables } = match;
  const [before] = state.fighters;
  const player = newFighter(tables, 0, { ...before, perks });
  player.hp = player.startHp = Math.max(1, player.hp * Math.min(1, hpShare));
  player.reprieved = before.reprieved;
  state.fighters[0] = player;
}

export function climb(match: Match, ladder: Ladder): void {
  const { state, setup, tables } = match;
  if (++ladder.rung === ladder.order.length) return endMatch(match, 0);
  const [player] = state.fighters;
  const { mostHp, traits } = kitFor(match, player);
  carryOver(
    match,
    player.perks,
    player.hp / mostHp + Math.max(0, tables.ladder.restShare + traits.restShare),
  );
  const next = opponentOn(tables, ladder, state.seed);
  state.fighters[1] = newFighter(tables, 1, next);
  state.mind = createMind(state.seed + ladder.rung, setup);
  for (const tally of state.tallies) tally.wounds = byId(WOUNDS, () => 0);
  ladder.offer = drawPerks(setup, state.random, player.perks, tables.ladder.choices);
  if (ladder.offer.length === 0) return enter(match, 'salute');
  enter(match, 'choosing');
  match.emit({ type: 'perks-offered' });
}

export function takePerk(match: Match, perk: PerkId): void {
  const { ladder, fighters } = match.state;
  if (!ladder?.offer.includes(perk)) return;
  const [player] = fighters;
  carryOver(match, [...player.perks, perk], player.hp / kitFor(match, player).mostHp);
  ladder.offer = [];
  enter(match, 'salute');
  match.emit({ type: 'perk-taken', perk });
}
