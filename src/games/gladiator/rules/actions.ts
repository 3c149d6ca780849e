/** How an action begins and runs its course, and what runs down meanwhile. */
import { TICKS_PER_SECOND } from '../content/tables.ts';
import { ticksOf, type KitMove } from '../protocol-kit.ts';
import { reportMiss } from './blows.ts';
import { bonusOf } from './damage.ts';
import {
  act,
  isGuarding,
  isReeling,
  kitFor,
  lastingTicks,
  moveInHand,
  note,
  spendStamina,
} from './fighters.ts';
import { TIMERS, type Fighter, type Match } from './state.ts';

function windUp(match: Match, fighter: Fighter, move: KitMove): void {
  act(fighter, move.id, move.windUpTicks, 'wind-up');
  fighter.blow = 'open';
  spendStamina(match, fighter, move.stamina);
  match.emit({ type: 'wound-up', side: fighter.side, move: move.id });
}

export function beginMove(match: Match, fighter: Fighter, move: KitMove): void {
  fighter.bonusShare = bonusOf(match, fighter);
  fighter.poise = move.kind === 'light' ? 0 : kitFor(match, fighter).traits.poise;
  fighter.waitedTicks = fighter.timers.feinted = 0;
  windUp(match, fighter, move);
}

/** A move's cooldown starts only now, so a feint or an interrupted wind-up does not use it up. */
function swing(match: Match, fighter: Fighter, move: KitMove): void {
  act(fighter, move.id, move.activeTicks);
  fighter.timers.cooldown = Math.max(fighter.timers.cooldown, move.cooldownTicks);
  note(match, fighter, 'swings');
  match.emit({ type: 'swung', side: fighter.side, move: move.id });
}

function followThrough(match: Match, fighter: Fighter, move: KitMove): void {
  const { reels } = match.tables;
  if (fighter.blow === 'bounced') return act(fighter, 'recoil', lastingTicks(reels.recoilSeconds));
  // What is thrown leaves nothing in the hand to be knocked away.
  if (fighter.blow === 'parried' && !move.thrown)
    return act(fighter, 'parried', lastingTicks(reels.parriedSeconds));
  if (fighter.blow === 'open' || fighter.blow === 'evaded') reportMiss(match, fighter, move);
  act(fighter, move.id, move.recoveryTicks, 'recovery');
}

function endPhase(match: Match, fighter: Fighter): void {
  const { id, phase } = fighter.action;
  const move = moveInHand(match, fighter);
  if (move && phase === 'wind-up') swing(match, fighter, move);
  else if (move && phase === 'active') followThrough(match, fighter, move);
  else if (move?.next && match.state.phase === 'fight')
    windUp(match, fighter, kitFor(match, fighter).moves[move.next]);
  else if (id === 'dodge' && phase === 'active')
    act(fighter, id, lastingTicks(match.tables.dodge.recoverySeconds), 'recovery');
  else act(fighter, isGuarding(fighter) ? 'guard' : 'stand');
}

export function advanceAction(match: Match, fighter: Fighter): void {
  const { action } = fighter;
  fighter.helplessTicks = isReeling(fighter) ? fighter.helplessTicks + 1 : 0;
  if (++action.tick >= action.ticks && action.ticks > 0) endPhase(match, fighter);
}

export function runDownTimers(match: Match, fighter: Fighter): void {
  const { stamina, blows } = match.tables;
  const { timers } = fighter;
  for (const timer of TIMERS) if (timers[timer] > 0) timers[timer]--;
  fighter.waitedTicks = Math.min(fighter.waitedTicks + 1, ticksOf(blows.patientSeconds));
  const isBusy = fighter.action.id === 'dodge' || moveInHand(match, fighter) !== null;
  if (timers.rest > 0 || isBusy) return;
  const perSecond = stamina.perSecond * (isGuarding(fighter) ? stamina.guardingFactor : 1);
  fighter.stamina = Math.min(stamina.most, fighter.stamina + perSecond / TICKS_PER_SECOND);
}
