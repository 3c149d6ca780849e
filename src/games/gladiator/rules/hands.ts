/** What a player holds and has pressed, and the actions that come of it. */
import { hypot } from '../../../sim/maths.ts';
import { ticksOf } from '../protocol-kit.ts';
import { isFree } from '../protocol-view.ts';
import type { Button, Input } from '../protocol.ts';
import { beginMove } from './actions.ts';
import { act, kitFor, lastingTicks, moveInHand, note, spendStamina } from './fighters.ts';
import type { Fighter, Hands, Match } from './state.ts';

export function emptyHands(): Hands {
  return { forward: 0, right: 0, guard: false, guardPressed: false, press: null };
}

export function takeInput({ setup, tables }: Match, hands: Hands, input: Input): void {
  const isDuel = setup.view === 'duel';
  if (input.type === 'steer') {
    hands.forward = input.forward;
    hands.right = isDuel ? input.right : 0;
  } else if (input.type === 'guard') {
    hands.guardPressed ||= input.held && !hands.guard;
    hands.guard = input.held;
    // The last word counts: a blow that was still waiting is no longer wanted.
    if (input.held) hands.press = null;
  } else if (isDuel || input.button === 'light' || input.button === 'own') {
    hands.press = { button: input.button, ticks: ticksOf(tables.blows.bufferSeconds) };
  }
}

function feint(match: Match, fighter: Fighter): void {
  const { blows } = match.tables;
  const { phase, tick } = fighter.action;
  const move = moveInHand(match, fighter);
  if (!move || move.kind === 'light' || move !== kitFor(match, fighter).buttons[move.kind]) return;
  if (phase !== 'wind-up' || tick > ticksOf(blows.feintSeconds)) return;
  act(fighter, 'stand');
  fighter.timers.feinted = ticksOf(blows.afterFeintSeconds);
  note(match, fighter, 'feints');
  match.emit({ type: 'feinted', side: fighter.side });
}

function lackOf(match: Match, fighter: Fighter, button: Button): 'stamina' | 'cooldown' | null {
  if (button === 'own' && fighter.timers.cooldown > 0) return 'cooldown';
  const { stamina } = button === 'dodge' ? match.tables.dodge : kitFor(match, fighter).buttons[button];
  return match.setup.view === 'duel' && fighter.stamina < stamina ? 'stamina' : null;
}

function beginDodge(match: Match, fighter: Fighter, { forward, right }: Hands): void {
  const { dodge } = match.tables;
  const length = hypot(forward, right);
  fighter.way =
    length === 0 ? { forward: -1, right: 0 } : { forward: forward / length, right: right / length };
  spendStamina(match, fighter, dodge.stamina);
  act(fighter, 'dodge', lastingTicks(dodge.safeSeconds));
  match.emit({ type: 'dodged', side: fighter.side });
}

/** Returns whether the press has begun something. */
function tryPress(match: Match, fighter: Fighter, hands: Hands): boolean {
  if (!hands.press) return false;
  const { button, ticks } = hands.press;
  const lacks = lackOf(match, fighter, button);
  if (lacks === 'cooldown' && fighter.timers.cooldown <= ticks) return false;
  hands.press = null;
  if (lacks) match.emit({ type: 'refused', side: fighter.side, button, lacks });
  else if (button === 'dodge') beginDodge(match, fighter, hands);
  else beginMove(match, fighter, kitFor(match, fighter).buttons[button]);
  return !lacks;
}

function holdGuard(match: Match, fighter: Fighter, { guardPressed }: Hands): void {
  const { timers } = fighter;
  if (fighter.action.id !== 'guard') {
    act(fighter, 'guard');
    // A guard that was only held through something else has not been timed.
    if (guardPressed && timers.rearm === 0) timers.parry = kitFor(match, fighter).parryTicks;
    if (guardPressed) match.emit({ type: 'guard-raised', side: fighter.side });
  }
  timers.rearm = ticksOf(match.tables.guard.rearmSeconds);
}

function choose(match: Match, fighter: Fighter, hands: Hands): void {
  if (tryPress(match, fighter, hands)) return;
  // A tap of the guard keeps it up for as long as it can parry.
  const wantsGuard =
    hands.guard || hands.guardPressed || (fighter.action.id === 'guard' && fighter.timers.parry > 0);
  if (wantsGuard && fighter.timers.blind === 0) return holdGuard(match, fighter, hands);
  const id = hands.forward === 0 && hands.right === 0 ? 'stand' : 'walk';
  if (fighter.action.id !== id) act(fighter, id);
}

export function obeyHands(match: Match, fighter: Fighter): void {
  const hands = match.state.hands[fighter.side];
  if (hands.guardPressed) feint(match, fighter);
  if (isFree(fighter.action.id)) choose(match, fighter, hands);
}

/** Presses grow stale, in a fight and out of one. */
export function agePresses({ state }: Match): void {
  for (const hands of state.hands) {
    hands.guardPressed = false;
    if (hands.press && hands.press.ticks-- === 0) hands.press = null;
  }
}
