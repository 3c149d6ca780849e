/** Whether a blow reaches, and what it meets. Both sides' blows are judged before either is dealt, so a trade is fair. */
import { cos, sin } from '../../../sim/maths.ts';
import { gapBetween } from '../protocol-floor.ts';
import type { KitMove } from '../protocol-kit.ts';
import type { Wound } from '../protocol-report.ts';
import { isMove } from '../protocol-view.ts';
import type { Blow } from '../protocol.ts';
import { cleanDamage } from './damage.ts';
import { foeOf, isGuarding, isHeld, kitFor, moveInHand, note } from './fighters.ts';
import { deal, drawBlood, markBlow, type Verdict } from './impacts.ts';
import type { Fighter, Match } from './state.ts';

function reaches({ tables }: Match, attacker: Fighter, victim: Fighter, move: KitMove): boolean {
  const { radiusMetres } = tables.body;
  const { tick, ticks } = attacker.action;
  const reach = move.reachMetres * (move.thrown ? (tick + 1) / ticks : 1);
  if (gapBetween(attacker, victim) > reach + radiusMetres) return false;
  const [x, z] = [victim.x - attacker.x, victim.z - attacker.z];
  const [alongX, alongZ] = [cos(attacker.heading), sin(attacker.heading)];
  return x * alongX + z * alongZ > 0 && Math.abs(z * alongX - x * alongZ) <= move.widthMetres + radiusMetres;
}

function readOf({ action: { id, phase } }: Fighter): Blow['read'] {
  if (id === 'recoil' || id === 'parried') return 'punish';
  if (!isMove(id) || phase === 'active') return null;
  return phase === 'wind-up' ? 'counter' : 'punish';
}

function woundOf(victim: Fighter, move: KitMove, read: Blow['read']): Wound {
  if (isHeld(victim) || victim.timers.blind > 0) return 'held';
  if (read === 'punish' && !isMove(victim.action.id)) return 'bounced';
  if (read === 'punish' && victim.blow !== 'landed') return 'missed';
  if (move.kind !== 'light') return 'slow';
  return read === 'counter' ? 'interrupted' : 'open';
}

function judge(match: Match, attacker: Fighter, move: KitMove): Verdict {
  const victim = foeOf(match, attacker);
  const read = readOf(victim);
  const damage = cleanDamage(match, attacker, move, read);
  const hold = victim.timers.immune === 0 ? move.hold : null;
  const verdict = { attacker, victim, move, read, hold };
  if (!isGuarding(victim)) return { ...verdict, result: 'hit', damage, cause: woundOf(victim, move, read) };
  if (victim.timers.parry > 0)
    return {
      ...verdict,
      result: 'parried',
      hold: null,
      damage: damage * move.pastParryShare,
      cause: 'broken',
    };
  const stamina = damage * match.tables.stamina.perGuardedHp;
  if (move.kind === 'light' && (match.setup.view === 'bout' || victim.stamina >= stamina)) {
    const share = Math.min(1, kitFor(match, attacker).traits.chipShare);
    return { ...verdict, result: 'guarded', damage: damage * share, stamina, cause: 'broken' };
  }
  const { breachShare } = kitFor(match, victim);
  return { ...verdict, result: 'guard-broken', damage: damage * breachShare, stamina, cause: 'broken' };
}

/** A blow is tested on each active tick, until it has met something. */
function test(match: Match, attacker: Fighter): Verdict | null {
  const move = moveInHand(match, attacker);
  if (!move || attacker.action.phase !== 'active') return null;
  if (attacker.blow !== 'open' && attacker.blow !== 'evaded') return null;
  const victim = foeOf(match, attacker);
  const isDodging = victim.action.id === 'dodge';
  if (isDodging && gapBetween(attacker, victim) <= move.rangeMetres + match.tables.dodge.metres)
    attacker.blow = 'evaded';
  if (isDodging && victim.action.phase === 'active') return null;
  return reaches(match, attacker, victim, move) ? judge(match, attacker, move) : null;
}

export function landBlows(match: Match): void {
  const [first, second] = match.state.fighters;
  const [one, other] = [test(match, first), test(match, second)];
  if (!one && !other) return;
  const verdicts = [one, other].filter((verdict) => verdict !== null);
  for (const verdict of verdicts) markBlow(match, verdict);
  for (const verdict of verdicts) deal(match, verdict);
  for (const verdict of verdicts) drawBlood(match, verdict);
}

export function reportMiss(match: Match, attacker: Fighter, move: KitMove): void {
  const wasDodged = attacker.blow === 'evaded';
  note(match, attacker, 'whiffs');
  if (wasDodged) note(match, foeOf(match, attacker), 'dodges');
  match.emit({
    type: 'blow',
    side: attacker.side,
    move: move.id,
    result: wasDodged ? 'dodged' : 'whiffed',
    at: {
      x: attacker.x + cos(attacker.heading) * move.reachMetres,
      z: attacker.z + sin(attacker.heading) * move.reachMetres,
    },
    heightMetres: move.heightMetres,
    damage: 0,
    read: null,
    hold: null,
    lethal: false,
  });
}
