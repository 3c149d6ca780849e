/** Whom a bot fights. */
import { cos, distance, sin, type Point } from '../../../sim/maths.ts';
import { STATUS, type SeenEnemy } from '../protocol-field.ts';
import { isAssaulting, isHeld, NEAR_METRES, shoots, type Objective, type Scene } from './scene.ts';
import { isAboutToWin } from './siege.ts';

export interface Target extends Point {
  readonly radius: number;
  /** An Attack cannot touch it from afar. */
  readonly veiled?: boolean;
}

/** How far a bot goes out of its way for an enemy: while it is on its way, and once it is there. */
const CHASE_METRES: Record<Objective['kind'], readonly [onTheWay: number, there: number]> = {
  heal: [0, 7],
  hurry: [0, 7],
  raise: [0, 0],
  intercept: [0, 18],
  build: [9, 9],
  assault: [13, 13],
  hold: [22, 22],
};
/** Those that die in a blow and hurt from afar seem this much nearer, and so do raiders. */
const URGENT_METRES = 2.5;
/** With more enemies than this at its elbow, a bot clears them before it raises an ally. */
const MOST_IGNORED = 2;
const QUICK_SHARE = 0.9;
const ELBOW_METRES = 4;

function isBeset({ field, self }: Scene): boolean {
  return field.enemies.filter((enemy) => distance(self, enemy) < ELBOW_METRES).length > MOST_IGNORED;
}

function chaseMetres(scene: Scene, { kind, at }: Objective): number {
  const { self, tables, style } = scene;
  const away = distance(self, at);
  if (style.march === 'rush' && away > tables.guarding.leashMetres) return 0;
  if (kind === 'raise') return away < ELBOW_METRES && isBeset(scene) ? ELBOW_METRES : 0;
  return CHASE_METRES[kind][away < (kind === 'intercept' ? NEAR_METRES : tables.hero.healMetres) ? 1 : 0];
}

/** One that is as quick as the hero, or nearly, and walks the other way, would lead it a long dance. */
function isGettingAway({ self, tables, kit }: Scene, enemy: SeenEnemy, away: number): boolean {
  const { x, y, facing, action, kind, trait } = enemy;
  if (action !== 'walking' || away < kit.attack.reachMetres) return false;
  const pace = tables.enemies[kind].metresPerSecond * (trait ? tables.traits[trait].paceFactor : 1);
  return (
    pace > kit.hero.metresPerSecond * QUICK_SHARE &&
    cos(facing) * (x - self.x) + sin(facing) * (y - self.y) > 0
  );
}

export function targetFor(scene: Scene, objective: Objective): Target | null {
  const { field, self, tables, style, kit } = scene;
  let least = style.fights ? chaseMetres(scene, objective) : 0;
  if (least === 0) return null;
  if (objective.kind === 'assault' && isAboutToWin(scene)) return objective.at;
  // From beyond their leash, guards cannot be harmed.
  const assaulting = isAssaulting(scene, objective);
  let target: Target | null = null;
  for (const enemy of field.enemies) {
    const { x, y, kind, status } = enemy;
    if (status & STATUS.guard && !assaulting) continue;
    const { radiusMetres, arcDegrees } = tables.enemies[kind];
    const urgent = !shoots(scene) && (arcDegrees === 0 || status & STATUS.raider);
    const away = distance(self, enemy) - radiusMetres - (urgent ? URGENT_METRES : 0);
    if (away >= least || isGettingAway(scene, enemy, away)) continue;
    least = away;
    target = { x, y, radius: radiusMetres, veiled: (status & STATUS.veiled) > 0 };
  }
  if (target || objective.kind !== 'assault' || objective.at.kind !== 'portal') return target;
  const arrived =
    distance(self, objective.at) < Math.max(tables.hero.healMetres, kit.attack.reachMetres * 0.7);
  return arrived && isHeld(scene, objective.at.id) ? objective.at : null;
}

/** It swings a little early, as a person does. */
const EAGER_METRES = 0.6;

/** A bow slows its bearer, who does not stop to shoot while making haste. */
export function wantsToSwing(scene: Scene, target: Target | null): boolean {
  const { field, self, tables, kit } = scene;
  const reach = kit.attack.reachMetres + EAGER_METRES;
  if (target && distance(self, target) - target.radius < reach) return true;
  if (shoots(scene)) return false;
  return field.enemies.some(
    (enemy) => distance(self, enemy) - tables.enemies[enemy.kind].radiusMetres < reach,
  );
}
