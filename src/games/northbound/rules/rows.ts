/** The enemies and shots that a seat may see, as a view's rows. */
import { ENEMY_IDS } from '../content/tables.ts';
import { TRAIT_IDS } from '../content/traits.ts';
import { ACTIONS, ROW_LENGTH, SHOT_KINDS, STATUS } from '../protocol-field.ts';
import { countByZone } from '../protocol-map.ts';
import { watchesCore, type HeroView, type View } from '../protocol-view.ts';
import { isRecovering, wardOf } from './garrisons.ts';
import { radiusOnGround } from './ground.ts';
import { actionTicks } from './horde.ts';
import { isSeen, teamSights } from './sight.ts';
import type { Enemy, Match, Shot } from './state.ts';
import { isVeiled } from './traits.ts';

function statusOf(match: Match, enemy: Enemy): number {
  const { state } = match;
  const { flashUntil, staggerUntil, garrison, hp, maxHp } = enemy;
  let status = 0;
  if (state.tick < flashUntil) status |= STATUS.flashing;
  if (state.tick < staggerUntil) status |= STATUS.staggered;
  if (state.tick < enemy.chilledUntil) status |= STATUS.chilled;
  if (state.tick < enemy.heldUntil) status |= STATUS.snared;
  if (isVeiled(match, enemy)) status |= STATUS.veiled;
  if (enemy.raider) status |= STATUS.raider;
  if (!garrison) return status;
  if (wardOf(match, enemy) > 0) status |= STATUS.warded;
  if (hp < maxHp && isRecovering(match, garrison)) status |= STATUS.mending;
  return status | STATUS.guard;
}

function writeRows(
  match: Match,
  rows: Float32Array,
  enemies: readonly Enemy[],
  shots: readonly Shot[],
): void {
  let at = 0;
  for (const enemy of enemies) {
    const lasts = actionTicks(match.tables, enemy);
    rows[at++] = enemy.id;
    rows[at++] = enemy.x;
    rows[at++] = enemy.y;
    rows[at++] = ENEMY_IDS.indexOf(enemy.kind);
    rows[at++] = enemy.facing;
    rows[at++] = lasts > 0 ? enemy.elapsed / lasts : 0;
    rows[at++] = ACTIONS.indexOf(enemy.action);
    rows[at++] = enemy.hp / enemy.maxHp;
    rows[at++] = statusOf(match, enemy);
    rows[at++] = enemy.resonance;
    rows[at++] = enemy.trait ? TRAIT_IDS.indexOf(enemy.trait) + 1 : 0;
  }
  for (const { id, x, y, kind, facing, flown, range } of shots) {
    const progress = range > 0 ? flown / range : 1;
    const metres = radiusOnGround(match.tables, kind) ?? range;
    rows.set(
      [id, x, y, ENEMY_IDS.length + SHOT_KINDS.indexOf(kind), facing, progress, 0, metres, 0, 0, 0],
      at,
    );
    at += ROW_LENGTH;
  }
}

export type Lend = (length: number) => Float32Array;

export function throughFog(match: Match, own: HeroView, lend: Lend): Pick<View, 'entities' | 'sighted'> {
  const { state, tables } = match;
  const sights = teamSights(match);
  const { core } = state.layout.sites;
  if (state.phase === 'lost') sights.push({ ...core, metres: tables.hero.sightMetres });
  // A hero who waits to be raised still sees who comes.
  if (own.raised !== null) sights.push({ x: own.x, y: own.y, metres: tables.hero.sightMetres });
  const watched = watchesCore(state.phase, own) ? core : own;
  const isNear = ({ y }: Enemy | Shot): boolean =>
    Math.min(Math.abs(y - own.y), Math.abs(y - watched.y)) <= tables.map.viewMetres;
  const marchers: number[] = [];
  const enemies: Enemy[] = [];
  for (const enemy of state.enemies) {
    const near = isNear(enemy);
    if ((enemy.garrison && !near) || !isSeen(sights, enemy)) continue;
    if (!enemy.garrison) marchers.push(enemy.y);
    if (near) enemies.push(enemy);
  }
  const shots = state.shots.filter((shot) => isNear(shot) && isSeen(sights, shot));
  const entities = lend((enemies.length + shots.length) * ROW_LENGTH);
  writeRows(match, entities, enemies, shots);
  return { entities, sighted: countByZone(tables, marchers) };
}
