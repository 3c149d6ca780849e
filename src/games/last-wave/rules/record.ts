/** What a run leaves behind: its score, its figures, and what it adds to a lifetime. */
import { scoreFactorOf } from '../../../sim/career.ts';
import type { Progress, Summary } from '../../../sim/game.ts';
import { idsOf } from '../../../sim/ids.ts';
import { HIGHEST_DANGER } from '../content/dangers.ts';
import { ENEMY_IDS, EVOLUTION_IDS } from '../content/tables.ts';
import { DANGER_BY_LOOK, HAZARD_BY_HERO, unlockId } from '../content/unlocks.ts';
import { TOP_LEVEL, type EvolutionId } from '../content/weapons.ts';
import { OTHER_HARMS, type Stats, type TourStats } from '../protocol.ts';
import { waveIdOf } from './schedule.ts';
import { TICK_SECONDS, type Arena, type Weapon } from './state.ts';
import type { Tour } from './tour/state.ts';

export function killsOf({ state }: Arena): number {
  return Object.values(state.kills).reduce((total, kills) => total + kills, 0);
}

export function damageOf({ state: { damage } }: Arena, { id, arm }: Weapon): number {
  return Math.round((damage[id] ?? 0) + (arm === id ? 0 : (damage[arm] ?? 0)));
}

function scorePartsOf(world: Arena): Stats['scoreParts'] {
  const { state, setup } = world;
  const { scoring, tour, twists } = world.tables;
  const { waves: cleared = 0, demands = 0, 'fierce-gates': fierce = 0 } = state.counts;
  const showmanship = fierce * tour.fierce.score + demands * tour.demandScore;
  const { slain } = state.king;
  const kills = Math.round(killsOf(world) * scoring.perKill);
  const waves = Math.round(cleared * scoring.perWave + (slain ? scoring.forTheKing : 0) + showmanship);
  const saved = slain ? Math.max(0, scoring.kingParSeconds - state.king.ticks * TICK_SECONDS) : 0;
  const speed = Math.round(saved * scoring.perSecondSaved);
  const bonus = setup.danger * scoring.perDanger + (setup.hazard ? scoring.forAHazard : 0);
  const twisted = (1 + bonus) * (scoreFactorOf(twists, setup.twists) - 1);
  return { kills, waves, speed, danger: Math.round((kills + waves + speed) * (bonus + twisted)) };
}

function totalOf({ kills, waves, speed, danger }: Stats['scoreParts']): number {
  return kills + waves + speed + danger;
}

export function scoreOf(world: Arena): number {
  return totalOf(scorePartsOf(world));
}

function evolutionsOf({ state }: Arena): EvolutionId[] {
  return EVOLUTION_IDS.filter((id) => state.weapons.some(({ arm }) => arm === id));
}

function tourStatsOf({ state: { relics, counts, gold } }: Arena, { route, arena, boss }: Tour): TourStats {
  return {
    route: [...route],
    arena,
    boss,
    relics: [...relics],
    fierceGates: counts['fierce-gates'] ?? 0,
    demandsMet: counts.demands ?? 0,
    demandsMissed: counts['demands-missed'] ?? 0,
    goldLeft: gold,
  };
}

function statsOf(world: Arena): Stats {
  const { state, setup } = world;
  const damageByWeapon: Record<string, number> = {};
  for (const weapon of state.weapons) damageByWeapon[weapon.id] = damageOf(world, weapon);
  for (const other of [...OTHER_HARMS, setup.hazard]) {
    if (other && state.damage[other]) damageByWeapon[other] = Math.round(state.damage[other]);
  }
  return {
    wave: state.wave,
    hero: setup.hero,
    danger: setup.danger,
    level: state.level,
    kills: killsOf(world),
    peakEnemies: state.peakEnemies,
    damageByWeapon,
    damageTaken: state.counts['damage-taken'] ?? 0,
    weapons: state.weapons.map(({ id, arm, level }) => ({ id, arm, level })),
    ranks: state.build.raised,
    evolutions: evolutionsOf(world),
    picks: state.counts.picks ?? 0,
    goldEarned: state.counts.gold ?? 0,
    kingSeconds: Math.round(state.king.ticks * TICK_SECONDS),
    scoreParts: scorePartsOf(world),
    ...(state.tour && tourStatsOf(world, state.tour)),
  };
}

export function summary(world: Arena): Summary {
  const { wave, cause, tour } = world.state;
  const { mode, hero, danger } = world.setup;
  const venue = tour && { arena: tour.arena, boss: tour.boss };
  const marks = { mode, hero, danger, wave, waveId: waveIdOf(world), ...venue, ...(cause ? { cause } : {}) };
  const stats = statsOf(world);
  return { score: totalOf(stats.scoreParts), marks, assists: [], stats };
}

function winnings({ state, tables, setup: { hero, danger } }: Arena): string[] {
  const mastered = state.weapons.filter(
    ({ id, level }) => level === TOP_LEVEL && tables.cards[id].role !== 'support',
  );
  const looks = idsOf(DANGER_BY_LOOK).filter((look) => danger >= DANGER_BY_LOOK[look]);
  return [
    ...(danger < HIGHEST_DANGER ? [unlockId.danger(danger + 1)] : []),
    unlockId.hazard(HAZARD_BY_HERO[hero]),
    ...mastered.map(({ id }) => unlockId.weapon(id)),
    ...looks.map((look) => unlockId.look(hero, look)),
  ];
}

/** The names of the counters are listed in docs/last-wave.md. Slaying the king is a win in Endless too. */
export function progress(world: Arena): Progress {
  const { state, setup } = world;
  const evolutions = evolutionsOf(world).length;
  const counts: Record<string, number> = { ...state.counts, kills: killsOf(world), evolutions };
  const bests: Record<string, number> = {
    wave: state.wave,
    level: state.level,
    kills: killsOf(world),
    evolutions,
    'peak-enemies': state.peakEnemies,
    'hardest-hit': Math.round(state.hardestHit),
    'flawless-waves': state.counts['flawless-waves'] ?? 0,
  };
  for (const id of ENEMY_IDS) {
    if (state.kills[id]) counts[`kills:${id}`] = state.kills[id];
  }
  for (const { id, level } of state.weapons) bests[`level:${id}`] = level;
  for (const id of [setup.hero, state.tour?.arena])
    if (id && counts.waves) counts[`waves:${id}`] = counts.waves;
  if (!state.king.slain) return { counts, bests, unlocks: [] };
  const wins = ['wins', `wins:${setup.hero}`, `wins:danger-${setup.danger}`];
  if (state.tour) wins.push('wins:tour', `wins:${state.tour.arena}`, `wins:${state.tour.boss}`);
  if (setup.hazard) wins.push(`wins:${setup.hazard}`);
  if (!state.counts.dodges) wins.push('wins:no-dodge');
  if (state.weapons.length === 1) wins.push('wins:one-weapon');
  for (const counter of wins) counts[counter] = 1;
  bests.danger = setup.danger;
  bests[`danger:${setup.hero}`] = setup.danger;
  bests['speed-score'] = scorePartsOf(world).speed;
  return { counts, bests, unlocks: winnings(world) };
}
