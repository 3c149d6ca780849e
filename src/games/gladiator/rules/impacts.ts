/** What a blow that has met its victim does to both. */
import type { Hold } from '../content/moves.ts';
import { keepInside } from '../protocol-floor.ts';
import { ticksOf, type KitMove } from '../protocol-kit.ts';
import type { Wound } from '../protocol-report.ts';
import type { StateId } from '../protocol-view.ts';
import type { Blow } from '../protocol.ts';
import { leech, wound } from './damage.ts';
import { act, isHeld, isReeling, kitFor, lastingTicks, note, spendStamina } from './fighters.ts';
import { wayBetween } from './footwork.ts';
import { scoreRead } from './score.ts';
import type { Fighter, Match } from './state.ts';

export interface Verdict extends Pick<Blow, 'read' | 'hold' | 'damage'> {
  attacker: Fighter;
  victim: Fighter;
  move: KitMove;
  result: 'hit' | 'guarded' | 'guard-broken' | 'parried';
  /** What it costs a guard. */
  stamina?: number;
  cause: Wound | null;
}

const KIND_DEEDS = { light: 'lights', heavy: 'heavies', own: 'owns' } as const;

function countLanding(match: Match, { attacker, victim, move, result, read, hold, cause }: Verdict): void {
  const tally = match.state.tallies[attacker.side];
  tally.longestStreak = Math.max(tally.longestStreak, ++attacker.streak);
  note(match, attacker, 'hits');
  if (move === kitFor(match, attacker).buttons[move.kind]) note(match, attacker, KIND_DEEDS[move.kind]);
  if (result === 'guard-broken') note(match, attacker, 'guard-breaks');
  if (hold) note(match, attacker, 'holds');
  if (read) note(match, attacker, read === 'counter' ? 'counters' : 'punishes');
  if (read) scoreRead(match, attacker);
  if (cause === 'missed') note(match, attacker, 'whiff-punishes');
  if (move.kind === 'light' && result === 'hit') victim.bleedHp += kitFor(match, attacker).traits.bleedHp;
}

/** The first of three passes over a tick's blows: each is spent, and counted. */
export function markBlow(match: Match, verdict: Verdict): void {
  const { attacker, victim, result } = verdict;
  attacker.blow = result === 'guarded' ? 'bounced' : result === 'parried' ? 'parried' : 'landed';
  if (attacker.blow === 'landed') return countLanding(match, verdict);
  note(match, victim, result === 'parried' ? 'parries' : 'guards');
  if (result === 'parried') scoreRead(match, victim);
}

/** Never cuts a longer reel or a hold short, and never keeps a fighter helpless beyond the limit. */
function reel({ tables }: Match, victim: Fighter, id: StateId, seconds: number): void {
  const left = isReeling(victim) ? victim.action.ticks - victim.action.tick : 0;
  const ticks = Math.min(ticksOf(seconds), ticksOf(tables.reels.longestSeconds) - victim.helplessTicks);
  if (ticks > left) act(victim, id, ticks);
}

function takeHold({ tables: { reels } }: Match, victim: Fighter, hold: Hold, { holdSeconds }: KitMove): void {
  const ticks = lastingTicks(holdSeconds);
  act(victim, hold, ticks);
  if (hold === 'blinded') victim.timers.blind = ticks + ticksOf(reels.blindSeconds);
  victim.timers.immune = Math.max(ticks, victim.timers.blind) + ticksOf(reels.immuneSeconds);
}

/** What the wall leaves no room for pushes the attacker back instead, so that nobody is pinned there. */
function push(match: Match, { attacker, victim, result }: Verdict, metres: number): void {
  const way = wayBetween(match, attacker, victim);
  const end = { x: victim.x + way.x * metres, z: victim.z + way.z * metres };
  const beyond = keepInside(end, match.setup.view, match.tables);
  victim.slide.x += end.x - victim.x;
  victim.slide.z += end.z - victim.z;
  attacker.slide.x -= way.x * beyond;
  attacker.slide.z -= way.z * beyond;
  if (beyond < 1e-9 || result === 'guarded') return;
  const damage = kitFor(match, attacker).traits.wallHp;
  wound(match, victim, damage, 'wall');
  note(match, attacker, 'wall-hits');
  match.emit({ type: 'wall-hit', side: victim.side, damage, at: end });
}

function shrugsOff(match: Match, { victim, move, read }: Verdict): boolean {
  if (move.kind !== 'light' || read !== 'counter' || victim.poise < 1) return false;
  victim.poise--;
  match.emit({ type: 'effect', side: victim.side, effect: 'poise', hp: 0 });
  return true;
}

function strike(match: Match, verdict: Verdict): void {
  const { victim, move, result, hold } = verdict;
  const { reels } = match.tables;
  victim.streak = 0;
  if (shrugsOff(match, verdict)) return;
  if (!isHeld(victim)) push(match, verdict, move.pushMetres);
  if (hold) takeHold(match, victim, hold, move);
  else if (result === 'guard-broken') reel(match, victim, result, reels.staggerSeconds);
  else if (move.kind === 'light' || move.next || move.thrown)
    reel(match, victim, 'flinch', reels.flinchSeconds);
  else reel(match, victim, 'stagger', reels.staggerSeconds);
}

/** The second pass: the victim takes it. */
export function deal(match: Match, verdict: Verdict): void {
  const { attacker, victim, move, result, damage, read, hold, stamina, cause } = verdict;
  const { reels, guard, body } = match.tables;
  wound(match, victim, damage, cause);
  if (stamina !== undefined) spendStamina(match, victim, stamina);
  if (result === 'parried') act(victim, 'parry', lastingTicks(reels.parrySeconds));
  else if (result === 'guarded') {
    act(victim, 'guard-hit', lastingTicks(reels.guardHitSeconds));
    push(match, verdict, move.pushMetres * guard.pushFactor);
  } else strike(match, verdict);
  const way = wayBetween(match, attacker, victim);
  match.emit({
    type: 'blow',
    side: attacker.side,
    move: move.id,
    result,
    at: { x: victim.x - way.x * body.radiusMetres, z: victim.z - way.z * body.radiusMetres },
    heightMetres: move.heightMetres,
    damage,
    read,
    hold,
    lethal: victim.hp === 0,
  });
}

/** The third: what comes back to the attacker. */
export function drawBlood(match: Match, { attacker, victim, move, result, damage }: Verdict): void {
  leech(match, attacker, damage);
  const hp = kitFor(match, victim).traits.thornsHp;
  if (hp === 0 || result === 'hit' || move.thrown) return;
  wound(match, attacker, hp, 'bounced');
  match.emit({ type: 'effect', side: attacker.side, effect: 'thorns', hp });
}
