/** What the match notes down, as it goes, for its report. */
import { zoneAt } from '../protocol-map.ts';
import { ticks, type Hero, type Match, type Moment, type State } from './state.ts';

/** A hero counts as fighting for this long after a blow given or taken. */
const FIGHTING_SECONDS = 2;
/** A match that is tuned never to end must not grow without end. */
const MOST_MOMENTS = 2000;
const EVENTFUL: readonly Moment['kind'][] = ['cleared', 'destroyed', 'built', 'phase'];

export function markEventful(state: State): void {
  state.chronicle.eventfulAt = state.tick;
}

export function markFighting(state: State, hero: Hero): void {
  hero.fightingUntil = state.tick + ticks(FIGHTING_SECONDS);
  markEventful(state);
}

export function note(
  { state }: Match,
  kind: Moment['kind'],
  { site = null, building = null, seat = null }: Partial<Moment> = {},
): void {
  const { moments } = state.chronicle;
  if (EVENTFUL.includes(kind)) markEventful(state);
  if (moments.length >= MOST_MOMENTS) return;
  moments.push({ tick: state.tick, kind, site, building, seat, wave: state.waves.length });
}

/** The first ending of a tick stands. */
export function end(match: Match, phase: 'won' | 'lost'): void {
  if (match.state.phase !== 'playing') return;
  match.state.phase = phase;
  note(match, phase === 'won' ? 'victory' : 'defeat');
  match.emit({ type: phase });
}

/** True while an allied portal stands north of a ruin. */
export function isCut({ sites }: State): boolean {
  const { p0, p1, p2 } = sites;
  return (p1.building !== null && !p0.building) || (p2.building !== null && !p1.building && !p1.hostile);
}

function followHero(match: Match, hero: Hero): void {
  const { chronicle, tick } = match.state;
  const zone = zoneAt(match.tables, hero.y);
  const walking = hero.stick.x !== 0 || hero.stick.y !== 0;
  chronicle.zoneTicks[zone][tick < hero.fightingUntil ? 'fighting' : walking ? 'walking' : 'standing']++;
  if (chronicle.marched || zone === 'base') return;
  chronicle.marched = true;
  note(match, 'march', { seat: hero.seat });
}

export function keepChronicle(match: Match): void {
  const { state, tables } = match;
  const { chronicle } = state;
  for (const hero of state.heroes) if (hero.hp > 0) followHero(match, hero);
  if (isCut(state)) chronicle.cutTicks++;
  chronicle.longestLullTicks = Math.max(chronicle.longestLullTicks, state.tick - chronicle.eventfulAt);
  const coreHealth = state.sites.core.hp / tables.buildings.core.hp;
  chronicle.lowestCoreHealth = Math.min(chronicle.lowestCoreHealth, coreHealth);
}
