/** Putting enemies and shots on the map. */
import { itemAt } from '../../../sim/ids.ts';
import type { Point } from '../../../sim/maths.ts';
import type { Band, EnemyId } from '../content/enemies.ts';
import { ENEMY_IDS } from '../content/tables.ts';
import type { TraitId } from '../content/traits.ts';
import type { ShotKind } from '../protocol-field.ts';
import { lateFactor } from './pressure.ts';
import type { Enemy, Match, Shot, State } from './state.ts';
import { traitOf } from './traits.ts';

const SOUTH = Math.PI / 2;

export function rosterOf(band: Band): EnemyId[] {
  return ENEMY_IDS.flatMap((kind) => Array.from({ length: band[kind] }, () => kind));
}

/** How many more of the waves' enemies the map can hold. */
export function roomOnMap({ state, tables }: Match): number {
  return tables.horde.most - state.enemies.filter(({ garrison }) => !garrison).length;
}

interface Birth {
  readonly wave?: number;
  readonly trait?: TraitId | null;
}

/** An enemy's resonance and trait are fixed now, for life. */
export function spawn(match: Match, kind: EnemyId, at: Point, resonance: number, birth: Birth = {}): Enemy {
  const { state, tables } = match;
  const { wave = 0, trait = null } = birth;
  const resonant = tables.enemies[kind].hp * (1 + itemAt(tables.resonance, resonance).hp);
  const hp = resonant * lateFactor(tables, wave) * traitOf(tables, trait).hpFactor;
  // Not in the schema's order: V8 would give both objects one shape, and then allocate at every step of a walk.
  const enemy: Enemy = {
    kind,
    id: state.nextId++,
    x: at.x,
    y: at.y,
    facing: SOUTH,
    hp,
    maxHp: hp,
    wave,
    resonance,
    trait,
    raider: false,
    garrison: null,
    post: 0,
    lane: at.x,
    action: 'rising',
    elapsed: 0,
    staggerUntil: 0,
    flashUntil: 0,
    chill: 0,
    chilledUntil: 0,
    heldUntil: 0,
    angryUntil: 0,
    unveiledUntil: 0,
    slideX: 0,
    slideY: 0,
    targetSeat: null,
    targetSite: null,
  };
  state.enemies.push(enemy);
  return enemy;
}

/** `range` is the metres that it flies, or the seconds that it lies on the ground. */
export function loose(state: State, kind: ShotKind, from: Point, facing: number, range: number): Shot {
  const { x, y } = from;
  const id = state.nextId++;
  const shot: Shot = {
    id,
    kind,
    x,
    y,
    facing,
    flown: 0,
    range,
    power: 1,
    seat: null,
    struck: [],
    blow: null,
  };
  state.shots.push(shot);
  return shot;
}
