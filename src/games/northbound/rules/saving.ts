/** Making, storing and restoring a state. */
import { Crowd } from '../../../sim/crowd.ts';
import { byId, idsOf, isIdOf } from '../../../sim/ids.ts';
import { seedRandom } from '../../../sim/random.ts';
import { parse, Refusal } from '../../../sim/refusal.ts';
import { PORTAL_IDS, SITE_IDS, type SiteId } from '../content/map.ts';
import { ENEMY_IDS, GARRISON_IDS, MOST_PLAYERS, ZONE_IDS, type Tables } from '../content/tables.ts';
import { layoutOf } from '../protocol-map.ts';
import type { Setup } from '../protocol.ts';
import { postGuard, rosterOf } from './garrisons.ts';
import { newHero } from './heroes.ts';
import { enemyPortalHp } from './pressure.ts';
import { savedSchema, type Saved, type SiteState, type State, type Terms } from './state.ts';

const CELL_METRES = 2.75;
const WAVE_STREAM = 1;

function mostBodies(tables: Tables): number {
  const { garrisons, tutorial, horde } = tables;
  const bands = [...GARRISON_IDS.map((id) => garrisons[id].guards), ...Object.values(tutorial.sparring)];
  return horde.most + bands.flatMap(rosterOf).length + MOST_PLAYERS;
}

function revive(saved: Saved, tables: Tables): State {
  const layout = layoutOf(tables);
  const crowd = new Crowd({
    left: -layout.halfWidth,
    top: layout.north,
    width: tables.map.widthMetres,
    height: tables.map.lengthMetres,
    cellSize: CELL_METRES,
    capacity: mostBodies(tables),
  });
  return { ...saved, layout, crowd, hitsReported: 0 };
}

function newSite(terms: Terms, id: SiteId): SiteState {
  const { garrisons, buildings } = terms.tables;
  const building = id === 'core' ? 'core' : id === 'p0' ? 'portal' : null;
  const hostile = isIdOf(garrisons, id);
  return {
    building,
    hostile,
    hp: hostile ? enemyPortalHp(terms, id) : building ? buildings[building].hp : 0,
    mendAt: 0,
    attackedUntil: 0,
    sightedUntil: 0,
    shootAt: 0,
    aloneTicks: 0,
    guards: 0,
    awake: false,
    recoverAt: 0,
    seenGuards: hostile ? rosterOf(garrisons[id].guards).length : 0,
    seenHealth: 1,
  };
}

function newChronicle(): Saved['chronicle'] {
  return {
    moments: [],
    marched: false,
    zoneTicks: byId(ZONE_IDS, () => ({ fighting: 0, walking: 0, standing: 0 })),
    kills: byId(ENEMY_IDS, () => 0),
    towerKills: 0,
    towerAloneTicks: 0,
    longestAloneTicks: 0,
    cutTicks: 0,
    eventfulAt: 0,
    longestLullTicks: 0,
    manaEarned: 0,
    manaOnSpecials: 0,
    manaOnBuildings: 0,
    mostStruckAtOnce: 0,
    lowestCoreHealth: 1,
    pings: 0,
    loss: null,
  };
}

export function create(setup: Setup, tables: Tables, seed: number): State {
  const terms = { setup, tables };
  const layout = layoutOf(tables);
  const saved: Saved = {
    tick: 0,
    random: seedRandom(seed),
    waveRandom: seedRandom(seed, WAVE_STREAM),
    nextId: 1,
    phase: 'playing',
    mana: tables.mana.start,
    heroes: setup.seats.map((_, seat) => newHero(terms, layout, seat)),
    enemies: [],
    shots: [],
    sites: byId(SITE_IDS, (id) => newSite(terms, id)),
    waves: [],
    waiting: byId(PORTAL_IDS, () => []),
    sent: byId(PORTAL_IDS, () => 0),
    lesson: setup.mode === 'tutorial' ? { id: 'walk', before: 0 } : null,
    chronicle: newChronicle(),
  };
  const state = revive(saved, tables);
  const match = { ...terms, state, emit: (): void => undefined };
  for (const id of GARRISON_IDS) {
    for (const post of rosterOf(tables.garrisons[id].guards).keys()) postGuard(match, id, post);
  }
  return state;
}

export function pack(state: State): unknown {
  return Object.fromEntries(idsOf(savedSchema.entries).map((key) => [key, state[key]]));
}

export function parseState(input: unknown, tables: Tables): State {
  const saved = parse(savedSchema, input, 'state');
  if (saved.enemies.length + MOST_PLAYERS > mostBodies(tables)) {
    throw new Refusal({ code: 'tooManyEnemies' });
  }
  return revive(saved, tables);
}
