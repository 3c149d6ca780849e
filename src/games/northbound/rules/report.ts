/** The match report and the score. */
import { scoreFactorOf } from '../../../sim/career.ts';
import type { Summary } from '../../../sim/game.ts';
import { byId } from '../../../sim/ids.ts';
import { PORTAL_IDS, type PortalId } from '../content/map.ts';
import { TICKS_PER_SECOND, ZONE_IDS } from '../content/tables.ts';
import type { Moment, SeatReport, Stats, WaveReport } from '../protocol-report.ts';
import { portalState } from './network.ts';
import type { Match, State } from './state.ts';

const seconds = (ticks: number): number => Math.round((ticks * 10) / TICKS_PER_SECOND) / 10;
const shareOf = (part: number, whole: number): number =>
  whole > 0 ? Math.round((part * 1000) / whole) / 1000 : 0;

export function teamTotal({ heroes }: State, key: keyof SeatReport): number {
  return heroes.reduce((total, { tally }) => total + tally[key], 0);
}

export function portalsDestroyed(state: State): number {
  return PORTAL_IDS.slice(1).filter((id) => portalState(state, id) !== 'enemy').length;
}

function scoreParts({ state, setup, tables }: Match): Stats['scoreParts'] {
  const { perPortal, victory, perSecondSaved, parSeconds, wholeCore } = tables.scoring;
  const won = state.phase === 'won' ? 1 : 0;
  const parts = {
    portals: Math.round(perPortal * portalsDestroyed(state)),
    victory: Math.round(won * victory),
    time: Math.round(won * perSecondSaved * Math.max(0, parSeconds - seconds(state.tick))),
    core: Math.round((won * wholeCore * state.sites.core.hp) / tables.buildings.core.hp),
  };
  const plain = parts.portals + parts.victory + parts.time + parts.core;
  const graded = Math.round(plain * tables.difficulties[setup.difficulty].scoreFactor);
  const twisted = Math.round(graded * scoreFactorOf(tables.twists, setup.twists));
  return { ...parts, difficulty: graded - plain, twists: twisted - graded };
}

function portalStory(timeline: readonly Moment[], id: PortalId): Stats['portals'][PortalId] {
  const times = (kind: Moment['kind']): number[] =>
    timeline.filter((moment) => moment.site === id && moment.kind === kind).map((moment) => moment.seconds);
  return { fellAt: times('destroyed')[0] ?? null, rebuiltAt: times('built'), lostAt: times('lost') };
}

function waveReports({ waves }: State): WaveReport[] {
  return waves.map(
    ({ startedAt, resonance, enemies, engagedAt, clearedAt, baseDamage, outpostDamage }, place) => ({
      wave: place + 1,
      startedAt: seconds(startedAt),
      resonance,
      enemies,
      clearSeconds: engagedAt === null || clearedAt === null ? null : seconds(clearedAt - engagedAt),
      baseDamage: Math.round(baseDamage),
      outpostDamage: Math.round(outpostDamage),
    }),
  );
}

function whereTimeWent({ chronicle, heroes }: State): Pick<Stats, 'zones' | 'baseSeconds' | 'frontSeconds'> {
  const perHero = (ticks: number): number => seconds(ticks / heroes.length);
  const [base = 0, ...front] = ZONE_IDS.map((id) => {
    const { fighting, walking, standing } = chronicle.zoneTicks[id];
    return fighting + walking + standing;
  });
  return {
    baseSeconds: perHero(base),
    frontSeconds: perHero(front.reduce((total, ticks) => total + ticks, 0)),
    zones: byId(ZONE_IDS, (id) => ({
      fightingSeconds: perHero(chronicle.zoneTicks[id].fighting),
      walkingSeconds: perHero(chronicle.zoneTicks[id].walking),
      standingSeconds: perHero(chronicle.zoneTicks[id].standing),
    })),
  };
}

export function report(match: Match): Stats {
  const { state, setup, tables } = match;
  const { chronicle } = state;
  const timeline = chronicle.moments.map(({ tick, ...moment }) => ({ seconds: seconds(tick), ...moment }));
  const attacks = teamTotal(state, 'attacks');
  const specials = teamTotal(state, 'specials');
  const landed = teamTotal(state, 'attacksLanded') + teamTotal(state, 'specialsLanded');
  const hitRate = shareOf(landed, attacks + specials);
  return {
    difficulty: setup.difficulty,
    players: setup.players,
    seconds: seconds(state.tick),
    coreHealth: shareOf(state.sites.core.hp, tables.buildings.core.hp),
    timeline,
    firstMarchAt: timeline.find(({ kind }) => kind === 'march')?.seconds ?? null,
    portals: byId(PORTAL_IDS, (id) => portalStory(timeline, id)),
    ...whereTimeWent(state),
    towers: {
      aloneSeconds: seconds(chronicle.towerAloneTicks),
      longestAloneSeconds: seconds(chronicle.longestAloneTicks),
      kills: chronicle.towerKills,
    },
    cutSeconds: seconds(chronicle.cutTicks),
    cuts: chronicle.cuts,
    longestLullSeconds: seconds(chronicle.longestLullTicks),
    waves: waveReports(state),
    raids: chronicle.raids.map(({ tick, ...raid }) => ({ ...raid, announcedAt: seconds(tick) })),
    seats: state.heroes.map(({ tally }) => ({
      ...tally,
      damage: Math.round(tally.damage),
      taken: Math.round(tally.taken),
    })),
    heroes: state.heroes.map(({ kind }) => kind),
    boons: state.heroes.map(({ boons }) => [...boons]),
    valley: state.valley.map(({ id }) => id),
    traits: { ...state.traits },
    attackShare: shareOf(attacks, attacks + specials),
    specialShare: shareOf(specials, attacks + specials),
    hitRate,
    mana: {
      earned: Math.round(chronicle.manaEarned),
      onSpecials: Math.round(chronicle.manaOnSpecials),
      onBuildings: Math.round(chronicle.manaOnBuildings),
    },
    loss: chronicle.loss && { ...chronicle.loss, wave: state.waves.length, hitRate },
    scoreParts: scoreParts(match),
  };
}

export function summary(match: Match): Summary {
  const { state, setup } = match;
  const stats = report(match);
  const marks = {
    mode: setup.mode,
    difficulty: setup.difficulty,
    players: setup.players,
    wave: state.waves.length,
    portals: portalsDestroyed(state),
    boss: state.sites.p3.awake ? 1 : 0,
    ...(stats.loss ? { cause: stats.loss.cause } : {}),
  };
  const score = Object.values(stats.scoreParts).reduce((total, part) => total + part, 0);
  return { score, marks, assists: [], stats };
}
