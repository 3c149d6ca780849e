/** Where to stand in a fight: at the sword's length from the target, and out of what is about to land. */
import { cos, distance, hypot, sin, TAU, type Point } from '../../../sim/maths.ts';
import { chance } from '../../../sim/random.ts';
import { enemies } from '../content/enemies.ts';
import { ENEMY_IDS } from '../content/tables.ts';
import type { Scene } from './scene.ts';

const SHOOTERS = ENEMY_IDS.filter((kind) => enemies[kind].arcDegrees === 0);

const DIRECTIONS = Array.from({ length: 8 }, (_, turn) => ({
  x: cos((turn * TAU) / 8),
  y: sin((turn * TAU) / 8),
}));
const STEPS: readonly Point[] = [{ x: 0, y: 0 }, ...DIRECTIONS];
const STEP_METRES = 1.3;
const MIND_METRES = 7;
/** The chance, at each look, that a bot takes in a given wind-up or bolt. */
const ALERTNESS = 0.7;
/** A metre from the best place counts as much as this much damage. */
const DAMAGE_A_METRE = 4;
/** Standing in the reach of an enemy that has not wound up costs this share of its blow. */
const LOOMING_SHARE = 0.35;

interface Peril extends Point {
  readonly metres: number;
  readonly damage: number;
}

function perilsAround({ field, self, tables, random }: Scene): Peril[] {
  const perils: Peril[] = [];
  const { radiusMetres } = tables.hero;
  for (const enemy of field.enemies) {
    const { reachMetres, arcDegrees, damage, raids } = tables.enemies[enemy.kind];
    if (arcDegrees === 0 || raids || distance(enemy, self) > MIND_METRES) continue;
    const { x, y, action } = enemy;
    const metres = reachMetres + radiusMetres + 0.3;
    if (action === 'winding-up' && chance(random, ALERTNESS)) perils.push({ x, y, metres, damage });
    else if (action === 'walking')
      perils.push({ x, y, metres, damage: Math.min(damage, 12) * LOOMING_SHARE });
  }
  // A bolt does not show whose it is.
  const boltDamage = Math.max(...SHOOTERS.map((kind) => tables.enemies[kind].damage));
  for (const bolt of field.shots) {
    const away = distance(bolt, self);
    if (bolt.kind !== 'bolt' || away > MIND_METRES || !chance(random, ALERTNESS)) continue;
    const x = bolt.x + cos(bolt.facing) * away;
    const y = bolt.y + sin(bolt.facing) * away;
    perils.push({ x, y, metres: radiusMetres * 2, damage: boltDamage });
  }
  return perils;
}

/** The direction that best keeps `metres` from a target; a zero one to stand still. */
export function footing(scene: Scene, target: Point, metres: number): Point {
  const { self, layout } = scene;
  const perils = perilsAround(scene);
  let best = { step: { x: 0, y: 0 }, cost: Infinity };
  for (const step of STEPS) {
    const x = self.x + step.x * STEP_METRES;
    const y = self.y + step.y * STEP_METRES;
    if (Math.abs(x) > layout.halfWidth || y > 0 || y < layout.north) continue;
    const off = hypot(x - target.x, y - target.y) - metres;
    let cost = (off > 0 ? off : -off / 4) * DAMAGE_A_METRE;
    for (const peril of perils) {
      const depth = 1 - hypot(x - peril.x, y - peril.y) / peril.metres;
      if (depth > 0) cost += peril.damage * (0.5 + depth);
    }
    if (cost < best.cost) best = { step, cost };
  }
  return best.step;
}
