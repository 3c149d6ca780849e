/** Where to stand in a fight: at the weapon's length from the target, and out of what is about to land. */
import { cos, distance, hypot, sin, TAU, type Point } from '../../../sim/maths.ts';
import { chance } from '../../../sim/random.ts';
import { enemies } from '../content/enemies.ts';
import { ENEMY_IDS } from '../content/tables.ts';
import { STATUS } from '../protocol-field.ts';
import { roomAt } from '../protocol-obstacles.ts';
import { shoots, type Objective, type Scene } from './scene.ts';

const SHOOTERS = ENEMY_IDS.filter((kind) => enemies[kind].arcDegrees === 0);

const DIRECTIONS = Array.from({ length: 8 }, (_, turn) => ({
  x: cos((turn * TAU) / 8),
  y: sin((turn * TAU) / 8),
}));
const STEPS: readonly Point[] = [{ x: 0, y: 0 }, ...DIRECTIONS];
const STEP_METRES = 1.3;
const MIND_METRES = 7;
/** A metre from the best place counts as much as this much damage. */
const DAMAGE_A_METRE = 4;
/** Standing in the reach of an enemy that has not wound up costs this share of its blow. */
const LOOMING_SHARE = 0.35;
/** An archer keeps this much farther from those who walk at it, and this far from a wall that could corner it. */
const SHY_METRES = 2.5;
/** A hero who is stronger standing still takes no step that saves less than this. */
const STILL_DAMAGE = 6;
/** Guards are fought within this share of their leash, beyond which they go home to mend. */
const LEASH_SHARE = 0.75;

interface Peril extends Point {
  readonly metres: number;
  readonly damage: number;
}

function blowsAround(scene: Scene): Peril[] {
  const { field, self, tables, random, style } = scene;
  const perils: Peril[] = [];
  for (const enemy of field.enemies) {
    const { reachMetres, arcDegrees, damage, raids } = tables.enemies[enemy.kind];
    if (arcDegrees === 0 || raids || distance(enemy, self) > MIND_METRES) continue;
    const { x, y, action, status } = enemy;
    const metres = reachMetres + tables.hero.radiusMetres + 0.3;
    const shy = shoots(scene) && !(status & STATUS.snared) ? SHY_METRES : 0;
    if (action === 'winding-up' && chance(random, style.alertness)) perils.push({ x, y, metres, damage });
    else if (action === 'walking' && style.alertness > 0)
      perils.push({ x, y, metres: metres + shy, damage: Math.min(damage, 12) * LOOMING_SHARE });
  }
  return perils;
}

function shotsAround({ field, self, tables, random, style }: Scene): Peril[] {
  const perils: Peril[] = [];
  const { radiusMetres } = tables.hero;
  for (const shot of field.shots) {
    const { kind, x, y, facing } = shot;
    const away = distance(shot, self);
    const harmful = kind === 'bolt' || kind === 'burst' || kind === 'blast';
    // A mark on the ground is harder to miss the longer it lies.
    const alertness = style.alertness * (kind === 'bolt' ? 1 : 1 + shot.progress);
    if (!harmful || away > MIND_METRES || !chance(random, alertness)) continue;
    if (kind === 'bolt') {
      // A bolt does not show whose it is.
      const damage = Math.max(...SHOOTERS.map((shooter) => tables.enemies[shooter].damage));
      perils.push({ x: x + cos(facing) * away, y: y + sin(facing) * away, metres: radiusMetres * 2, damage });
    } else {
      const damage = kind === 'blast' ? tables.finale.blast.damage : tables.traits.ember.burstDamage;
      perils.push({ x, y, metres: shot.metres + radiusMetres + 0.3, damage });
    }
  }
  return perils;
}

/** What is wrong with a place, whoever is about. */
function groundCost(scene: Scene, objective: Objective, place: Point): number {
  const { layout, tables } = scene;
  const room = Math.min(layout.halfWidth - Math.abs(place.x), roomAt(layout.obstacles, place));
  if (room < 0 || place.y > 0 || place.y < layout.north) return Infinity;
  if (layout.solids.some((site) => distance(site, place) < site.radius)) return Infinity;
  const cornered = shoots(scene) ? Math.max(0, SHY_METRES - room) : 0;
  const strayed =
    objective.kind === 'assault'
      ? distance(place, objective.at) - tables.guarding.leashMetres * LEASH_SHARE
      : 0;
  const fighting = strayed > 0 && strayed < tables.guarding.leashMetres * (1 - LEASH_SHARE);
  return cornered + (fighting && shoots(scene) ? strayed * DAMAGE_A_METRE : 0);
}

/** The direction that best keeps `metres` from a target; a zero one to stand still. */
export function footing(scene: Scene, objective: Objective, target: Point, metres: number): Point {
  const { self, kit } = scene;
  const perils = [...blowsAround(scene), ...shotsAround(scene)];
  const inReach = distance(self, target) < metres * 1.2;
  let best = { step: { x: 0, y: 0 }, cost: Infinity };
  for (const step of STEPS) {
    const place = { x: self.x + step.x * STEP_METRES, y: self.y + step.y * STEP_METRES };
    const off = distance(place, target) - metres;
    let cost = (off > 0 ? off : -off / 4) * DAMAGE_A_METRE;
    if (step === STEPS[0] && inReach && kit.perks.stillDamage > 0) cost -= STILL_DAMAGE;
    for (const peril of perils) {
      const depth = 1 - hypot(place.x - peril.x, place.y - peril.y) / peril.metres;
      if (depth > 0) cost += peril.damage * (0.5 + depth);
    }
    if (cost < best.cost) cost += groundCost(scene, objective, place);
    if (cost < best.cost) best = { step, cost };
  }
  return best.step;
}
