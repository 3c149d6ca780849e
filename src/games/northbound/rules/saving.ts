/** Making, storing and restoring a state. */
import { Crowd } from '../../../sim/crowd.ts';
import { byId, idsOf, isIdOf } from '../../../sim/ids.ts';
import { seedRandom } from '../../../sim/random.ts';
import { parse, Refusal } from '../../../sim/refusal.ts';
import { PORTAL_IDS, SITE_IDS, type SiteId } from '../content/map.ts';
import { ENEMY_IDS, GARRISON_IDS, MOST_PLAYERS, ZONE_IDS, type Tables } from '../content/tables.ts';
import { kitOf } from '../protocol-kit.ts';
import { layoutOf, type Layout } from '../protocol-map.ts';
import { valleyFor, type Setup } from '../protocol.ts';
import { offerBoons } from './boons.ts';
import { postGuards } from './garrisons.ts';
import { newHero } from './heroes.ts';
import { enemyPortalHp } from './pressure.ts';
import { savedSchema } from './schemas.ts';
import { rosterOf } from './spawning.ts';
import type { Saved, SiteState, State, Terms } from './state.ts';
import { dealTraits } from './traits.ts';

const CELL_METRES = 2.75;
const WAVE_STREAM = 1;

function mostBodies(tables: Tables): number {
  const { garrisons, tutorial, finale, traits, horde } = tables;
  const bands = [
    ...GARRISON_IDS.map((id) => garrisons[id].guards),
    ...Object.values(finale.guards),
    ...Object.values(tutorial.sparring),
  ];
  const brood = Math.max(1, ...Object.values(traits).map(({ broodCount }) => broodCount));
  return horde.most + bands.flatMap(rosterOf).length * brood + MOST_PLAYERS;
}

function revive(saved: Saved, tables: Tables, layout: Layout): State {
  const crowd = new Crowd({
    left: -layout.halfWidth,
    top: layout.north,
    width: tables.map.widthMetres,
    height: tables.map.lengthMetres,
    cellSize: CELL_METRES,
    capacity: mostBodies(tables),
  });
  const kits = saved.heroes.map((hero) => kitOf(tables, hero));
  return { ...saved, layout, crowd, kits, hitsReported: 0 };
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
    seenGuards: 0,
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
    cuts: 0,
    raids: [],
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
  const valley = valleyFor(setup, seed);
  const layout = layoutOf(tables, valley);
  const saved: Saved = {
    tick: 0,
    random: seedRandom(seed),
    waveRandom: seedRandom(seed, WAVE_STREAM),
    nextId: 1,
    phase: 'playing',
    valley,
    traits: dealTraits(terms, seed),
    mana: tables.mana.start,
    heroes: setup.seats.map((_, seat) => newHero(terms, layout, seat)),
    enemies: [],
    shots: [],
    sites: byId(SITE_IDS, (id) => newSite(terms, id)),
    waves: [],
    waiting: byId(PORTAL_IDS, () => []),
    sent: byId(PORTAL_IDS, () => 0),
    raids: [],
    breaks: 0,
    lesson: setup.mode === 'tutorial' ? { id: 'walk', before: 0 } : null,
    chronicle: newChronicle(),
  };
  const state = revive(saved, tables, layout);
  const match = { ...terms, state, emit: (): void => undefined };
  for (const id of GARRISON_IDS) postGuards(match, id);
  offerBoons(match, tables.offers.atStart);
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
  return revive(saved, tables, layoutOf(tables, saved.valley));
}
