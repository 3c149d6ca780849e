/** What one seat may see. */
import { byId, isIdOf, itemAt } from '../../../sim/ids.ts';
import { PORTAL_IDS, SITE_IDS, type SiteId } from '../content/map.ts';
import { ENEMY_IDS, TICKS_PER_SECOND } from '../content/tables.ts';
import { ACTIONS, ROW_LENGTH, SHOT_KINDS, STATUS } from '../protocol-field.ts';
import { countByZone } from '../protocol-map.ts';
import { watchesCore, type HeroView, type SiteView, type View } from '../protocol-view.ts';
import { manaPerSecond, offerTo } from './buildings.ts';
import { isRecovering } from './garrisons.ts';
import { isHealing, isWalking } from './heroes.ts';
import { actionTicks } from './horde.ts';
import { LESSONS } from './lessons.ts';
import { enemyPortals, linkFrom, NORTHWARD, portalState, SOUTHWARD } from './network.ts';
import { livePings } from './pings.ts';
import { enemyPortalHp, specialMana, waveBudget } from './pressure.ts';
import { isSeen, teamSights } from './sight.ts';
import type { Enemy, Hero, Match, Shot } from './state.ts';
import { countWaiting, nextWaveAt } from './waves.ts';

const hundredths = (value: number): number => Math.round(value * 100) / 100 + 0;
/** What still stands never shows as 0. */
const healthOf = (share: number): number => (share > 0 ? Math.max(0.01, hundredths(share)) : 0);
const secondsUntil = ({ state }: Match, tick: number): number =>
  Math.max(0, Math.ceil((tick - state.tick) / TICKS_PER_SECOND));

function heroView(match: Match, hero: Hero): HeroView {
  const { tick } = match.state;
  const posing = tick < hero.poseUntil;
  return {
    x: hundredths(hero.x),
    y: hundredths(hero.y),
    facing: hundredths(hero.facing),
    walking: isWalking(hero),
    hp: Math.ceil(hero.hp),
    pose: posing ? hero.pose : null,
    progress: posing ? hundredths((tick - hero.poseAt) / (hero.poseUntil - hero.poseAt)) : 0,
    healing: isHealing(match, hero),
    returnsIn: hero.hp > 0 ? 0 : secondsUntil(match, hero.returnAt),
    jumps: hero.jumps,
    player: hero.player,
  };
}

function siteHealth(match: Match, id: SiteId): number {
  const { state, tables } = match;
  const { building, hostile, awake, hp, seenHealth } = state.sites[id];
  if (building) return hp / tables.buildings[building].hp;
  if (!hostile || state.layout.sites[id].kind !== 'portal' || !isIdOf(tables.garrisons, id)) return 0;
  return awake ? hp / enemyPortalHp(match, id) : seenHealth;
}

function siteView(match: Match, id: SiteId): SiteView {
  const { tick, sites } = match.state;
  const { building, attackedUntil, sightedUntil, seenGuards } = sites[id];
  const alarm = tick < attackedUntil ? 'attacked' : tick < sightedUntil ? 'sighted' : null;
  return { building, health: healthOf(siteHealth(match, id)), alarm, guards: seenGuards };
}

function statusOf(match: Match, { flashUntil, staggerUntil, garrison, hp, maxHp }: Enemy): number {
  const { state, tables } = match;
  let status = 0;
  if (state.tick < flashUntil) status |= STATUS.flashing;
  if (state.tick < staggerUntil) status |= STATUS.staggered;
  if (!garrison) return status;
  if (tables.garrisons[garrison].ward > 0) status |= STATUS.warded;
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
    rows[at++] = 0;
  }
  for (const { id, x, y, kind, facing, flown, range } of shots) {
    const progress = range > 0 ? flown / range : 1;
    rows.set([id, x, y, ENEMY_IDS.length + SHOT_KINDS.indexOf(kind), facing, progress, 0, 0, 0, 0], at);
    at += ROW_LENGTH;
  }
}

type Lend = (length: number) => Float32Array;

function throughFog(match: Match, own: Hero, lend: Lend): Pick<View, 'entities' | 'sighted'> {
  const { state, tables } = match;
  const sights = teamSights(match);
  const { core } = state.layout.sites;
  if (state.phase === 'lost') sights.push({ ...core, metres: tables.hero.sightMetres });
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

export function view(match: Match, seat: number, lend: Lend): View {
  const { state } = match;
  const { lesson } = state;
  const own = itemAt(state.heroes, seat);
  const wave = state.waves.length;
  const standing = enemyPortals(state).length;
  const { entities, sighted } = throughFog(match, own, lend);
  return {
    entities,
    seat,
    phase: state.phase,
    seconds: Math.floor(state.tick / TICKS_PER_SECOND),
    wave,
    nextWaveIn: lesson ? null : secondsUntil(match, nextWaveAt(match)),
    enemyPortals: standing,
    resonance: state.waves.at(-1)?.resonance ?? standing,
    mana: Math.floor(state.mana),
    manaPerSecond: hundredths(manaPerSecond(match)),
    specialMana: specialMana(match),
    heroes: state.heroes.map((hero) => heroView(match, hero)),
    sites: byId(SITE_IDS, (id) => siteView(match, id)),
    portals: byId(PORTAL_IDS, (id) => ({
      state: portalState(state, id),
      north: linkFrom(state, id, NORTHWARD),
      south: linkFrom(state, id, SOUTHWARD),
    })),
    sighted,
    offer: offerTo(match, own),
    pings: livePings(match),
    lesson: lesson && { id: lesson.id, site: LESSONS[lesson.id].site },
    spawns: {
      budget: wave > 0 ? Math.round(waveBudget(match, wave)) : 0,
      sent: { ...state.sent },
      waiting: countWaiting(state),
    },
  };
}
