/** Whom a bot fights, and when a special is worth its mana. */
import { distance, type Point } from '../../../sim/maths.ts';
import { STATUS, type SeenEnemy } from '../protocol-field.ts';
import type { Objective } from './objectives.ts';
import { warChest, wishesOf } from './purse.ts';
import { leadersIn, type Scene } from './scene.ts';

export interface Target extends Point {
  readonly radius: number;
}

/** How far a bot goes out of its way for an enemy. */
const CHASE_METRES = { heal: 0, hurry: 0, build: 9, assault: 13, hold: 22 };
/** Those that die in a blow and hurt from afar seem this much nearer. */
const FRAIL_BONUS_METRES = 2.5;

export function targetFor(scene: Scene, objective: Objective): Target | null {
  const { field, self, tables, view, style } = scene;
  if (!style.fights) return null;
  const arrived = distance(self, objective.at) < tables.hero.healMetres;
  const rushing = style.march === 'rush' && distance(self, objective.at) > tables.guarding.leashMetres;
  let least = rushing ? 0 : Math.max(CHASE_METRES[objective.kind], arrived ? tables.hero.healMetres : 0);
  let target: Target | null = null;
  for (const { x, y, kind, status } of field.enemies) {
    if (status & STATUS.guard && objective.kind !== 'assault') continue;
    const { radiusMetres, arcDegrees } = tables.enemies[kind];
    const away = distance(self, { x, y }) - radiusMetres - (arcDegrees === 0 ? FRAIL_BONUS_METRES : 0);
    if (away >= least || least === 0) continue;
    least = away || -1;
    target = { x, y, radius: radiusMetres };
  }
  if (target || objective.kind !== 'assault' || objective.at.kind !== 'portal') return target;
  const { building, health } = view.sites[objective.at.id];
  return !building && health > 0 && arrived ? objective.at : null;
}

/** It swings a little early, as a person does. */
const EAGER_METRES = 0.6;

export function wantsToSwing({ field, self, tables }: Scene, target: Target | null): boolean {
  const reach = tables.attack.reachMetres + EAGER_METRES;
  if (target && distance(self, target) - target.radius < reach) return true;
  return field.enemies.some(
    (enemy) => distance(self, enemy) - tables.enemies[enemy.kind].radiusMetres < reach,
  );
}

/** A warded guard is worth more than its HP, and a bot waits until a lane holds this many of them. */
const WARDED_WORTH = 1.5;
const WARDED_A_LANE = 3;

/** In specials' worth of damage: what the best lane through one of the enemies would do. */
function bestLane({ self, tables, view }: Scene, near: readonly SeenEnemy[]): number {
  const { damage, widthMetres } = tables.special;
  const guardFactor = tables.teams[view.heroes.length - 1]?.garrisonFactor ?? 1;
  let best = 0;
  for (const aim of near) {
    const length = distance(self, aim) || 1;
    const alongX = (aim.x - self.x) / length;
    const alongY = (aim.y - self.y) / length;
    let worth = 0;
    for (const { x, y, kind, health, status, resonance } of near) {
      const dx = x - self.x;
      const dy = y - self.y;
      const row = tables.enemies[kind];
      const toughness = status & STATUS.guard ? guardFactor : 1 + (tables.resonance[resonance]?.hp ?? 0);
      if (dx * alongX + dy * alongY < 0) continue;
      if (Math.abs(dx * alongY - dy * alongX) > widthMetres / 2 + row.radiusMetres) continue;
      worth += status & STATUS.warded ? WARDED_WORTH : Math.min(1, (row.hp * toughness * health) / damage);
    }
    best = Math.max(best, worth);
  }
  return best;
}

/** The least that a lane must be worth: the fuller the pool, the less. */
const BAR = { rich: 1, desperate: 1.5, spare: 2, saving: 4 };
const TROUBLE_SHARE = 0.4;
const RICH_MANA = 70;

/** What is left once the next building, the assault on P3 or the people's plans are provided for. */
function spareMana(scene: Scene): number {
  const { view, tables, style } = scene;
  const [wish] = wishesOf(scene);
  const forP3 = style.march === 'steady' && view.enemyPortals === 1 && view.sites.p3.guards > 0;
  const forPeople = leadersIn(scene).length > 0 ? tables.buildings.portal.mana : 0;
  return view.mana - view.specialMana - Math.max(wish?.mana ?? 0, forP3 ? warChest(scene) : 0, forPeople);
}

function barFor(scene: Scene): number {
  const { view, self, tables } = scene;
  if (view.lesson?.id === 'special') return 0;
  if (view.wave === 0) return Infinity;
  const spare = spareMana(scene);
  if (spare >= RICH_MANA) return BAR.rich;
  if (self.hp < tables.hero.hp * TROUBLE_SHARE || view.sites.core.alarm) return BAR.desperate;
  if (spare >= 0) return BAR.spare;
  // A larger team meets larger crowds, and would otherwise never save anything.
  return BAR.saving * view.heroes.length;
}

function isAtOpenPortal({ view, self, tables }: Scene, objective: Objective): boolean {
  if (objective.kind !== 'assault' || distance(self, objective.at) > tables.hero.healMetres) return false;
  const { guards, building, health } = view.sites[objective.at.id];
  return guards === 0 && !building && health > 0;
}

export function wantsSpecial(scene: Scene, objective: Objective): boolean {
  const { field, self, tables, view, style } = scene;
  if (!style.specials || view.mana < view.specialMana) return false;
  const near = field.enemies.filter(
    (enemy) => enemy.action !== 'standing' && distance(self, enemy) < tables.special.lengthMetres * 0.7,
  );
  if (near.length === 0) return isAtOpenPortal(scene, objective) && spareMana(scene) >= RICH_MANA;
  const warded = near.filter(({ status }) => status & STATUS.warded).length;
  if (warded === 0 || objective.kind !== 'assault') return bestLane(scene, near) >= barFor(scene);
  return bestLane(scene, near) >= Math.min(WARDED_A_LANE, Math.ceil(warded / 2)) * WARDED_WORTH;
}
