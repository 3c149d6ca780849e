/** A mind feels its own body now, and sees the foe as they were: this turns the two into what it takes to be so. */
import { clamp, hypot, lerp } from '../../sim/maths.ts';
import { fraction } from '../../sim/random.ts';
import type { Temper } from './content/minds.ts';
import { TICKS_PER_SECOND, type Tables } from './content/tables.ts';
import { gapBetween, wallMetres } from './protocol-floor.ts';
import { kitOf, ticksOf, type Kit, type KitMove } from './protocol-kit.ts';
import { BEAT_TICKS, LAG_TICKS, type Glimpse, type Mind } from './protocol-mind-state.ts';
import {
  isFree,
  isMove,
  otherSide,
  type Action,
  type FighterView,
  type Side,
  type Sight,
} from './protocol-view.ts';

export interface Scene {
  readonly tables: Tables;
  readonly temper: Temper;
  readonly inDuel: boolean;
  readonly clockTicks: number;
  readonly me: FighterView;
  readonly kit: Kit;
  /** Until it can act. */
  readonly busyTicks: number;
  /** How far it can back away. */
  readonly roomMetres: number;
  readonly foe: Glimpse;
  readonly foeKit: Kit;
  readonly foeGuards: boolean;
  readonly gapMetres: number;
  /** How much the foe's walk narrows the gap in a tick. */
  readonly closingMetres: number;
  /** The blow that the foe is seen to be making, until it is spent. */
  readonly threat: { readonly move: KitMove; readonly inTicks: number } | null;
  /** For how long the foe is seen to be unable to guard. */
  readonly openTicks: number;
}

const MOST_REPEATS = 4;
const FLURRY_SECONDS = 6;
/** What is left of the surprise for a blow repeated that often. */
const EXPECTED_SHARE = 0.4;
/** What a blow comes to is watched for, and so noticed sooner. */
const OUTCOME_SHARE = 0.65;
const STANDING: Action = { id: 'stand', phase: 'active', tick: 0, ticks: 0 };

function glimpseOf({ x, z, hp, forward, blindTicks, immuneTicks, action }: FighterView): Glimpse {
  return { x, z, hp, forward, blindTicks, immuneTicks, action: { ...action } };
}

/** Until the move and all that follow it by themselves are over. */
function ticksLeftOf({ id, phase, tick, ticks }: Action, kit: Kit, tables: Tables): number {
  if (isFree(id)) return 0;
  let left = ticks - tick;
  if (id === 'dodge' && phase === 'active') left += ticksOf(tables.dodge.recoverySeconds);
  if (!isMove(id)) return left;
  const move = kit.moves[id];
  if (phase === 'wind-up') left += move.activeTicks;
  if (phase !== 'recovery') left += move.recoveryTicks;
  for (let { next } = move; next !== null; { next } = kit.moves[next]) {
    const { windUpTicks, activeTicks, recoveryTicks } = kit.moves[next];
    left += windUpTicks + activeTicks + recoveryTicks;
  }
  return left;
}

/** Counts a blow among the foe's repeats, and returns how much it was expected, from 0 to 1. */
function countBlow(mind: Mind, { kind }: KitMove, { memory }: Temper): number {
  const { repeats } = mind;
  if (kind === 'light') mind.flurry++;
  repeats.times = kind === repeats.kind ? Math.min(MOST_REPEATS, repeats.times + 1) : 0;
  repeats.kind = kind;
  return (memory * repeats.times) / MOST_REPEATS;
}

function secondsToNotice(mind: Mind, { id }: Action, foeKit: Kit, temper: Temper): number {
  const expected = isMove(id) ? countBlow(mind, foeKit.moves[id], temper) : 0;
  const surprise = temper.surpriseSeconds * lerp(1, EXPECTED_SHARE, expected) * fraction(mind.random);
  return (temper.reactionSeconds + surprise) * (isMove(id) || isFree(id) ? 1 : OUTCOME_SHARE);
}

/** The foe's action, or a plain stand until it has been noticed. */
function notice(mind: Mind, action: Action, foeKit: Kit, temper: Temper): Action {
  const { id, phase } = action;
  mind.flurry *= 1 - BEAT_TICKS / ticksOf(FLURRY_SECONDS);
  if (id !== mind.heed.id || (phase === 'wind-up' && mind.heed.phase !== phase)) {
    const seconds = secondsToNotice(mind, action, foeKit, temper);
    mind.heed = { id, phase, waitTicks: ticksOf(seconds) - LAG_TICKS, answered: false, punished: false };
  } else {
    mind.heed.phase = phase;
    mind.heed.waitTicks -= BEAT_TICKS;
  }
  return mind.heed.waitTicks > 0 ? STANDING : action;
}

function threatOf(action: Action, foeKit: Kit): Scene['threat'] {
  if (!isMove(action.id) || action.phase === 'recovery') return null;
  const move = foeKit.moves[action.id];
  const inTicks = (action.phase === 'wind-up' ? action.ticks : 0) - action.tick - LAG_TICKS;
  return inTicks + move.activeTicks > 0 || move.next !== null ? { move, inTicks } : null;
}

/** The part of a blow's step that is taken by `inTicks` before it lands. */
export function steppedShare(inTicks: number, { blows }: Tables): number {
  return clamp(1 - inTicks / Math.max(1, ticksOf(blows.commitSeconds)), 0, 1);
}

/** The gap after this part of a blow's step, which stops at arm's length. */
export function gapAfterStep(gapMetres: number, move: KitMove, share: number, { blows }: Tables): number {
  return clamp(move.reachMetres + blows.shortMetres, gapMetres - share * move.stepMetres, gapMetres);
}

/** The gap, after what the foe has stepped into a blow since the glimpse. */
function gapNow(seenMetres: number, { id, phase, tick, ticks }: Action, foeKit: Kit, tables: Tables): number {
  if (!isMove(id) || phase !== 'wind-up') return seenMetres;
  const share = steppedShare(ticks - tick - LAG_TICKS, tables) - steppedShare(ticks - tick, tables);
  return gapAfterStep(seenMetres, foeKit.moves[id], share, tables);
}

/** The gap that a walk closes in a tick, with the stick this far forward. */
export function paceOf(kit: Kit, forward: number, guarding: boolean, { body }: Tables): number {
  const factor = (forward < 0 ? body.backwardFactor : 1) * (guarding ? body.guardingFactor : 1);
  return (forward * factor * kit.metresPerSecond) / TICKS_PER_SECOND;
}

/** The way to the wall, straight back from the foe. */
function roomBehind(me: FighterView, foe: Glimpse, wall: number): number {
  const outward = (me.x * (me.x - foe.x) + me.z * (me.z - foe.z)) / (gapBetween(me, foe) || 1);
  const out = hypot(me.x, me.z);
  return Math.sqrt(Math.max(0, outward * outward + wall * wall - out * out)) - outward;
}

/** Null in the first moment of a round, when nothing has been seen yet. */
export function look(mind: Mind, sight: Sight, side: Side, temper: Temper, tables: Tables): Scene | null {
  const me = sight.fighters[side];
  const foeKit = kitOf(tables, sight.fighters[otherSide(side)]);
  mind.glimpses.push(glimpseOf(sight.fighters[otherSide(side)]));
  const foe = mind.glimpses.length > LAG_TICKS / BEAT_TICKS ? mind.glimpses.shift() : undefined;
  if (!foe) return null;

  const kit = kitOf(tables, me);
  const action = notice(mind, foe.action, foeKit, temper);
  const guarding = action.id === 'guard' || action.id === 'guard-hit' || action.id === 'parry';
  const forward = isFree(foe.action.id) ? foe.forward * temper.reading : 0;
  const closingMetres = paceOf(foeKit, forward, guarding, tables);
  const gapMetres = gapNow(gapBetween(me, foe) - closingMetres * LAG_TICKS, action, foeKit, tables);
  const helplessTicks = guarding ? 0 : ticksLeftOf(action, foeKit, tables);
  return {
    tables,
    temper,
    inDuel: sight.view === 'duel',
    clockTicks: sight.clockTicks,
    me,
    kit,
    busyTicks: ticksLeftOf(me.action, kit, tables),
    roomMetres: roomBehind(me, foe, wallMetres(sight.view, tables)),
    foe,
    foeKit,
    foeGuards: guarding,
    gapMetres: Math.max(tables.body.closestMetres, gapMetres + mind.offMetres),
    closingMetres,
    threat: threatOf(action, foeKit),
    openTicks: Math.max(helplessTicks, foe.blindTicks) - LAG_TICKS,
  };
}
