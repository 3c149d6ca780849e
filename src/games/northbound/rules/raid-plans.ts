/** Whether a wave has a raid, who is in it, and where it will go. */
import { distance } from '../../../sim/maths.ts';
import { pickSeveral, pickWeighted, uniform } from '../../../sim/random.ts';
import type { EnemyId } from '../content/enemies.ts';
import { CRYSTAL_IDS, PORTAL_IDS, type PortalId, type SiteId } from '../content/map.ts';
import { muster } from './muster.ts';
import { enemyPortals, LAST_PORTAL, linkFrom, NORTHWARD } from './network.ts';
import { lateWaves } from './pressure.ts';
import { ticks, type Match, type Raid, type State } from './state.ts';

const TARGETS = [...PORTAL_IDS.slice(1), ...CRYSTAL_IDS];

function targets({ sites }: State): SiteId[] {
  return TARGETS.filter((id) => sites[id].building);
}

function weightOf({ state, tables }: Match, id: SiteId): number {
  const { weights, watchedFactor, watchedMetres } = tables.raids;
  const portal = PORTAL_IDS.find((other) => other === id);
  const sort = !portal ? 'outpost' : linkFrom(state, portal, NORTHWARD) === 'open' ? 'link' : 'portal';
  const site = state.layout.sites[id];
  const watched = state.heroes.some((hero) => hero.hp > 0 && distance(hero, site) <= watchedMetres);
  return weights[sort] * (watched ? watchedFactor : 1);
}

/** A late raid goes for the core, and so does one that finds nothing else left. */
export function chooseTarget(match: Match, wave: number): SiteId {
  const { state, tables } = match;
  const standing = targets(state);
  if (lateWaves(tables, wave) > 0 || standing.length === 0) return 'core';
  return pickWeighted(state.random, standing, (id) => weightOf(match, id));
}

/** The enemy portal that the foremost hero is nearest to, so that pushing on is an answer to the raid too. */
export function chooseSource({ state }: Match): PortalId {
  const front = Math.min(...state.heroes.map(({ y }) => y));
  const away = (id: PortalId): number => Math.abs(state.layout.sites[id].y - front);
  return enemyPortals(state).sort((a, b) => away(a) - away(b))[0] ?? LAST_PORTAL;
}

/** The share of this wave's budget that goes by a side pass. */
export function raidShare({ state, tables }: Match, wave: number): number {
  const { enabled, fromWave, budgetShare } = tables.raids;
  if (lateWaves(tables, wave) > 0) return tables.late.raidShare;
  return enabled && wave >= fromWave && targets(state).length > 0 ? budgetShare : 0;
}

export function newRaid(wave: number, waiting: EnemyId[], hornAt: number): Raid {
  return { wave, waiting, hornAt, comesAt: hornAt, stage: 'planned', from: LAST_PORTAL, target: 'core' };
}

/** Returns how many are in it. */
export function planRaid(match: Match, wave: number, budget: number): number {
  const { state, tables } = match;
  if (budget === 0) return 0;
  const { mix, earliestSeconds, latestSeconds } = tables.raids;
  const kinds = muster(match, wave, mix, budget, state.random);
  const hornAt = state.tick + ticks(uniform(state.random, earliestSeconds, latestSeconds));
  if (kinds.length > 0)
    state.raids.push(newRaid(wave, pickSeveral(state.random, kinds, kinds.length), hornAt));
  return kinds.length;
}
