/** Turning, walking, stepping in, sliding, and keeping bodies apart. Neither side goes first. */
import { atan2, clamp, wrapAngle } from '../../../sim/maths.ts';
import { TICKS_PER_SECOND } from '../content/tables.ts';
import { gapBetween, keepInside, shift, walk, type Place } from '../protocol-floor.ts';
import { isFree } from '../protocol-view.ts';
import { foeOf, kitFor, lastingTicks, moveInHand } from './fighters.ts';
import type { Fighter, Match } from './state.ts';

const SETTLED_METRES = 0.005;

/** The ticks at the end of this wind-up in which its fighter steps in; 0 at any other time. */
function committedTicks({ tables }: Match, { action }: Fighter): number {
  const ticks = Math.min(action.ticks, lastingTicks(tables.blows.commitSeconds));
  return action.phase === 'wind-up' && action.ticks - action.tick <= ticks ? ticks : 0;
}

function turn(match: Match, fighter: Fighter): void {
  const { phase, tick } = fighter.action;
  const isCommitted = phase !== 'wind-up' || (tick > 0 && committedTicks(match, fighter) > 0);
  if (moveInHand(match, fighter) && isCommitted) return;
  const foe = foeOf(match, fighter);
  const most = match.tables.body.turnRadiansPerSecond / TICKS_PER_SECOND;
  const wanted = wrapAngle(atan2(foe.z - fighter.z, foe.x - fighter.x) - fighter.heading);
  fighter.heading = wrapAngle(fighter.heading + clamp(wanted, -most, most));
}

function stride(match: Match, fighter: Fighter, gap: number): void {
  const { setup, tables, state } = match;
  const { id, phase, tick, ticks } = fighter.action;
  const move = moveInHand(match, fighter);
  if (isFree(id) && state.phase === 'fight') {
    const { metresPerSecond } = kitFor(match, fighter);
    walk(
      fighter,
      state.hands[fighter.side],
      { view: setup.view, metresPerSecond, guarding: id === 'guard' },
      tables,
    );
  } else if (id === 'dodge' && phase === 'active') {
    // Fastest at first: these shares add up to 1.
    const metres = (tables.dodge.metres * (2 * (ticks - tick) - 1)) / (ticks * ticks);
    shift(fighter, setup.view, fighter.way.forward * metres, fighter.way.right * metres);
  } else if (move && committedTicks(match, fighter) > 0) {
    const room = Math.max(
      0,
      gap - Math.max(tables.body.closestMetres, move.reachMetres + tables.blows.shortMetres),
    );
    shift(fighter, setup.view, Math.min(room, move.stepMetres / committedTicks(match, fighter)), 0);
  }
}

function slide({ tables }: Match, fighter: Fighter): void {
  const { slide: left } = fighter;
  const share = Math.abs(left.x) + Math.abs(left.z) < SETTLED_METRES ? 1 : tables.body.slideShare;
  fighter.x += left.x * share;
  fighter.z += left.z * share;
  left.x -= left.x * share;
  left.z -= left.z * share;
}

/** From the first place to the second, with a length of 1. On a Bout's line, sides never change. */
export function wayBetween({ setup }: Match, from: Fighter, to: Fighter): Place {
  const gap = gapBetween(from, to);
  if (setup.view === 'bout' || gap === 0) return { x: to.side - from.side, z: 0 };
  return { x: (to.x - from.x) / gap, z: (to.z - from.z) / gap };
}

/** Each gives way by half, and then whoever has room by the rest. */
function keepApart(match: Match): void {
  const { setup, tables, state } = match;
  const [first, second] = state.fighters;
  for (const share of [0.5, 1]) {
    keepInside(first, setup.view, tables);
    keepInside(second, setup.view, tables);
    const way = wayBetween(match, first, second);
    const gap = (second.x - first.x) * way.x + (second.z - first.z) * way.z;
    const metres = (tables.body.closestMetres - gap) * share;
    if (metres <= 1e-9) return;
    first.x -= way.x * metres;
    first.z -= way.z * metres;
    second.x += way.x * metres;
    second.z += way.z * metres;
  }
  for (const fighter of state.fighters) keepInside(fighter, setup.view, tables);
}

export function moveFighters(match: Match): void {
  const { fighters } = match.state;
  const gap = gapBetween(fighters[0], fighters[1]);
  if (match.setup.view === 'duel') for (const fighter of fighters) if (fighter.hp > 0) turn(match, fighter);
  for (const fighter of fighters) {
    stride(match, fighter, gap);
    slide(match, fighter);
  }
  keepApart(match);
}
