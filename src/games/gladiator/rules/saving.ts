/** A new state, and a stored one. */
import { byId } from '../../../sim/ids.ts';
import { pick, seedRandom, type Random } from '../../../sim/random.ts';
import { parse } from '../../../sim/refusal.ts';
import { FIGHTER_IDS, type FighterId } from '../content/fighters.ts';
import { DEEDS } from '../content/lessons.ts';
import type { Tables } from '../content/tables.ts';
import { kitOf, ticksOf } from '../protocol-kit.ts';
import { WOUNDS } from '../protocol-report.ts';
import type { Loadout } from '../protocol-view.ts';
import type { Setup } from '../protocol.ts';
import { newDrill } from './drill.ts';
import { newFighter } from './fighters.ts';
import { emptyHands } from './hands.ts';
import { drawPerks, newLadder, opponentOn } from './ladder.ts';
import { createMind } from './minds/mind.ts';
import { stateSchema, type State, type Tally } from './state.ts';

function newTally(): Tally {
  return { deeds: byId(DEEDS, () => 0), damage: 0, longestStreak: 0, wounds: byId(WOUNDS, () => 0) };
}

/** One left to the seed is never the player's own. */
function plainOpponent(setup: Setup, tables: Tables, own: FighterId, random: Random): Loadout {
  const others = FIGHTER_IDS.filter((id) => id !== own);
  const chosen = setup.mode === 'drill' ? tables.drill.trainer : (setup.seats[1]?.fighter ?? setup.opponent);
  return { fighter: chosen ?? pick(random, others), opponent: null, perks: [] };
}

export function create(setup: Setup, tables: Tables, seed: number): State {
  const random = seedRandom(seed);
  const ladder = setup.mode === 'ladder' ? newLadder(tables, random) : null;
  const own: Loadout = {
    fighter: setup.seats[0]?.fighter ?? setup.fighter,
    opponent: null,
    perks: ladder ? drawPerks(setup, random, [], tables.ladder.perksAtStart) : [],
  };
  const other = ladder ? opponentOn(tables, ladder, seed) : plainOpponent(setup, tables, own.fighter, random);
  const drill = setup.mode === 'drill' ? newDrill(tables, setup, kitOf(tables, own)) : null;
  const hasMind = setup.players === 1 && !drill;
  return {
    seed,
    random,
    phase: 'salute',
    phaseTick: 0,
    clockTicks: ticksOf(tables.rounds.seconds),
    fighters: [newFighter(tables, 0, own), newFighter(tables, 1, other)],
    hands: [emptyHands(), emptyHands()],
    tallies: [newTally(), newTally()],
    mind: hasMind ? createMind(seed, setup) : null,
    rounds: [],
    winner: null,
    points: 0,
    ladder,
    drill,
  };
}

export function parseState(input: unknown): State {
  return parse(stateSchema, input, 'state');
}
