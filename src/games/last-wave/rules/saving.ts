/** Making, storing and restoring a state. */
import * as v from 'valibot';
import { Crowd } from '../../../sim/crowd.ts';
import { idsOf, itemAt } from '../../../sim/ids.ts';
import { seedRandom } from '../../../sim/random.ts';
import { parse, Refusal } from '../../../sim/refusal.ts';
import { ENEMY_IDS, FIRST_KIND, type Tables } from '../content/tables.ts';
import { ACTIONS } from '../protocol-field.ts';
import type { Setup } from '../protocol.ts';
import { armTraits } from './arm-traits/index.ts';
import { buildOf, newWeapon } from './build.ts';
import { natures } from './enemy-traits/index.ts';
import { blankEnemy } from './entrances.ts';
import { perkTraits } from './perk-traits/index.ts';
import { KINGS_WAVE } from './schedule.ts';
import { FIRST_ID, savedSchema, type Enemy, type Saved, type State } from './state.ts';
import { furnish, newTour, pillarsOf } from './tour/start.ts';

/** Wide enough for the enemies that come by the hundred. */
const CELL_METRES = 0.9;

function revive(saved: Saved, enemies: Enemy[], tables: Tables): State {
  const { radiusMetres, mostEnemies } = tables.arena;
  const crowd = new Crowd({
    left: -radiusMetres,
    top: -radiusMetres,
    width: radiusMetres * 2,
    height: radiusMetres * 2,
    cellSize: CELL_METRES,
    capacity: mostEnemies + 1,
  });
  return {
    ...saved,
    enemies,
    build: buildOf(saved, tables),
    crowd,
    natures,
    armTraits,
    perkTraits,
    pillars: pillarsOf(saved.tour, tables),
    reported: new Map(),
  };
}

function newHero({ hero }: Setup): Saved['hero'] {
  return {
    id: hero,
    x: 0,
    y: 0,
    hp: 0,
    stickX: 0,
    stickY: 0,
    heading: Math.PI / 2,
    speed: 0,
    wading: 1,
    pose: null,
    dodgeUntil: 0,
    dodgeReadyAt: 0,
    evadeUntil: 0,
    evadedAt: 0,
    graceUntil: 0,
    focusUntil: 0,
    hold: 'rooted',
    heldUntil: 0,
    immuneUntil: 0,
    stealAt: 0,
    mendAt: 0,
    movedAt: 0,
  };
}

export function create(setup: Setup, tables: Tables, seed: number): State {
  const { weapon, sidearm } = tables.heroes[setup.hero];
  const arms = new Set([setup.weapon ?? weapon, ...(sidearm ? [sidearm] : [])]);
  const saved: Saved = {
    tick: 0,
    random: seedRandom(seed),
    nextId: FIRST_ID,
    phase: 'wave',
    phaseAt: 0,
    wave: 1,
    hero: newHero(setup),
    weapons: [...arms].map(newWeapon),
    ranks: {},
    level: 1,
    experience: 0,
    gold: 0,
    relics: [],
    charges: {},
    tour: setup.mode === 'tour' ? newTour(setup, tables, seed) : null,
    king: { phase: 1, move: 0, ticks: 0, slain: false },
    arrivals: [],
    shots: [],
    zones: [],
    missiles: [],
    perils: [],
    embers: [],
    fires: [],
    fixtures: [],
    pickups: [],
    offer: null,
    kept: [],
    banished: [],
    picksDue: 0,
    chestsDue: 0,
    rerolls: 0,
    breadAt: 0,
    hurtThisWave: false,
    cause: null,
    counts: {},
    kills: {},
    damage: {},
    peakEnemies: 0,
    hardestHit: 0,
  };
  const state = revive(saved, [], tables);
  state.hero.hp = state.build.stats['max-hp'];
  if (state.tour) furnish({ state, setup, tables, emit() {} }, state.tour);
  return state;
}

/** Enemies are stored a column to a figure: as objects, two thousand of them would be mostly key names. */
const COLUMNS = idsOf(blankEnemy(FIRST_KIND, natures[FIRST_KIND])).filter(
  (key) => key !== 'kind' && key !== 'nature' && key !== 'action',
);

const packedSchema = v.object({
  ...savedSchema.entries,
  enemies: v.object({
    kinds: v.array(v.picklist(ENEMY_IDS)),
    actions: v.array(v.picklist(ACTIONS)),
    columns: v.record(v.string(), v.instance(Float64Array)),
  }),
});

export function pack(state: State): unknown {
  const { enemies } = state;
  const column = (key: (typeof COLUMNS)[number]): Float64Array =>
    new Float64Array(enemies.map((enemy) => enemy[key]));
  return {
    ...Object.fromEntries(idsOf(savedSchema.entries).map((key) => [key, state[key]])),
    enemies: {
      kinds: enemies.map((enemy) => enemy.kind),
      actions: enemies.map((enemy) => enemy.action),
      columns: Object.fromEntries(COLUMNS.map((key) => [key, column(key)])),
    },
  };
}

export function parseState(input: unknown, tables: Tables): State {
  const { enemies: packed, ...saved } = parse(packedSchema, input, 'state');
  const { kinds, actions, columns } = packed;
  const whole =
    actions.length === kinds.length && COLUMNS.every((key) => columns[key]?.length === kinds.length);
  const onCourse = !saved.tour || saved.wave <= KINGS_WAVE;
  if (!whole || !onCourse || kinds.length + saved.arrivals.length > tables.arena.mostEnemies) {
    throw new Refusal({ code: 'damaged', subject: 'state' });
  }
  const enemies = kinds.map((kind, index) => {
    const enemy = blankEnemy(kind, natures[kind]);
    enemy.action = itemAt(actions, index);
    for (const key of COLUMNS) enemy[key] = columns[key]?.[index] ?? 0;
    return enemy;
  });
  return revive(saved, enemies, tables);
}
