/** What a match adds to a player's lifetime, for achievements and the codex. The counts are the whole team's. */
import type { Progress } from '../../../sim/game.ts';
import { isTower } from '../content/buildings.ts';
import { PORTAL_IDS } from '../content/map.ts';
import { ENEMY_IDS, ZONE_IDS } from '../content/tables.ts';
import type { Stats } from '../protocol-report.ts';
import { portalsDestroyed, report, teamTotal } from './report.ts';
import type { Match } from './state.ts';

const SWIFT_SECONDS = 600;
const CLOSE_CALL_HEALTH = 0.2;

function countsOf({ state, setup }: Match, stats: Stats): Record<string, number> {
  const { chronicle } = state;
  const counts: Record<string, number> = {};
  const add = (counter: string, amount = 1): void => {
    if (amount > 0) counts[counter] = (counts[counter] ?? 0) + amount;
  };
  for (const id of ENEMY_IDS) {
    add('kills', chronicle.kills[id]);
    add(`kills:${id}`, chronicle.kills[id]);
  }
  for (const { kind, site, building } of stats.timeline) {
    if (kind === 'built') add(`built:${building}`);
    if (kind === 'destroyed' || kind === 'cleared') add(`${kind}:${site}`);
  }
  for (const id of ZONE_IDS) {
    if (Object.values(chronicle.zoneTicks[id]).some((ticks) => ticks > 0)) add(`visited:${id}`);
  }
  for (const key of ['specials', 'trips', 'falls'] as const) add(key, teamTotal(state, key));
  add('portals', portalsDestroyed(state));
  add('relinked', Object.values(stats.portals).filter(wasRelinked).length);
  add('waves-cleared', stats.waves.filter(({ clearSeconds }) => clearSeconds !== null).length);
  add('tower-kills', stats.towers.kills);
  add('mana', stats.mana.earned);
  add('pings', chronicle.pings);
  for (const { end } of stats.raids) {
    if (end === 'beaten') add('raids-stopped');
    if (end === 'buried') add('raids-buried');
  }
  for (const boon of stats.boons.flat()) {
    add('boons');
    add(`boon:${boon}`);
  }
  for (const id of PORTAL_IDS)
    if (state.traits[id] && !state.sites[id].hostile) add(`trait:${state.traits[id]}`);
  for (const { id, zone } of state.layout.stretches) if (counts[`visited:${zone}`]) add(`stretch:${id}`);
  for (const hero of new Set(stats.heroes)) add(`hero:${hero}`);
  add('raised', teamTotal(state, 'raises'));
  add('phases', state.breaks);
  add('cuts', stats.cuts);
  if (setup.mode === 'expedition') add('expeditions');
  return counts;
}

function wasRelinked({ lostAt: [lost], rebuiltAt }: Stats['portals']['p0']): boolean {
  return lost !== undefined && rebuiltAt.some((seconds) => seconds >= lost);
}

/** The ways in which this match was won. */
function featsOf({ state, setup }: Match, stats: Stats): string[] {
  const { lowestCoreHealth } = state.chronicle;
  const { c1, c2, c3, p0, p1, p2 } = state.sites;
  const feats = {
    [setup.difficulty]: true,
    [setup.players === 1 ? 'alone' : 'team']: true,
    'with-people': state.heroes.filter(({ player }) => player === 'person').length > 1,
    'no-falls': teamTotal(state, 'falls') === 0,
    'no-towers': stats.timeline.every(({ building }) => !isTower(building)),
    'nothing-lost': stats.timeline.every(({ kind }) => kind !== 'lost'),
    'core-untouched': lowestCoreHealth === 1,
    'close-call': lowestCoreHealth <= CLOSE_CALL_HEALTH,
    'whole-network': [c1, c2, c3, p0, p1, p2].every(({ building }) => building !== null),
    swift: stats.seconds <= SWIFT_SECONDS,
  };
  const heroes = setup.mode === 'expedition' ? stats.heroes : [];
  return [setup.mode, ...heroes, ...Object.keys(feats).filter((feat) => feats[feat])];
}

export function progress(match: Match): Progress {
  const { state, setup } = match;
  const won = state.phase === 'won';
  if (setup.mode === 'tutorial') return { counts: won ? { tutorials: 1 } : {}, bests: {}, unlocks: [] };
  const stats = report(match);
  const counts = countsOf(match, stats);
  if (won)
    for (const counter of ['wins', ...featsOf(match, stats).map((feat) => `wins:${feat}`)])
      counts[counter] = 1;
  const bests = {
    wave: state.waves.length,
    kills: counts.kills ?? 0,
    portals: portalsDestroyed(state),
    'struck-at-once': state.chronicle.mostStruckAtOnce,
    'towers-alone-seconds': Math.floor(stats.towers.longestAloneSeconds),
  };
  return { counts, bests, unlocks: [] };
}
