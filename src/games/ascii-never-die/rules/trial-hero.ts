/** The hero's turn in a trial: the usual one, and what the foe's quirks make of it. */
import type { Standing } from '../protocol.ts';
import type { Blows } from './blows.ts';
import { holds } from './conditions.ts';
import { bearEffects, isBuffed, wearOff } from './effects.ts';
import { NEVER_FLEE, NO_POTIONS, takeAction } from './hero-turn.ts';
import { standingOf } from './skills.ts';
import { restore } from './trial-foe.ts';
import { lineOf, remark, type Bout } from './trial-ring.ts';
import { heal, restoreMp, wound } from './vitals.ts';

function standingsOf(bout: Bout): Standing[] {
  const { hero, seconds } = bout.state;
  let taken = false;
  return hero.rules.map((rule, place) => {
    const standing = standingOf(bout, bout.fight, rule, place);
    if (standing === 'unpaid') return standing;
    if (standing === 'idle') {
      const isCooling = (hero.skills[rule.skill]?.readyAt ?? 0) > seconds;
      return isCooling && holds(bout, bout.fight, rule) ? 'cooling' : 'idle';
    }
    if (taken) return 'outranked';
    taken = true;
    return 'fired';
  });
}

/** What is left of one hit on the foe. */
function blunt(bout: Bout, whole: number, { hits, magic }: Blows): number {
  let left = Math.round(whole);
  for (const row of bout.script.quirks) {
    const before = left;
    if (row.quirk === 'cap') left = Math.min(left, row.damage);
    if (row.quirk === 'adapt' && magic === bout.lastMagic) left = Math.round(left * (1 - row.share));
    if (left < before) remark(bout, row.quirk === 'cap' ? 'capped' : 'adapted', (before - left) * hits);
  }
  bout.lastMagic = magic;
  return left;
}

function punish(bout: Bout, why: 'trapped' | 'flagged', damage: number): void {
  remark(bout, why, damage);
  wound(bout, bout.fight, bout.state.body, damage);
}

function react(bout: Bout): void {
  const { fight, entries, tables } = bout;
  const cast = entries.some(({ type }) => type === 'cast');
  const struck = entries.some((entry) => entry.type === 'attack' && entry.skill !== null);
  const repeated = entries.some((entry) => entry.type === 'remark' && entry.remark === 'adapted');
  for (const row of bout.script.quirks) {
    if (row.quirk === 'toll' && cast) remark(bout, 'tolled', heal(fight.body, row.hp));
    if (row.quirk === 'trap' && struck && isBuffed(fight.body, tables)) punish(bout, 'trapped', row.damage);
    if (row.quirk === 'adapt' && repeated && row.cost > 0) punish(bout, 'flagged', row.cost);
  }
}

function denyInterruption(bout: Bout): void {
  const place = bout.entries.findIndex(({ type }) => type === 'interrupt');
  if (place < 0 || !lineOf(bout, bout.fight.round).root) return;
  bout.entries.splice(place, 1);
  remark(bout, 'denied');
}

export function challengerTurn(bout: Bout): Standing[] {
  const { fight, state, tables } = bout;
  let standings = state.hero.rules.map((): Standing => 'idle');
  restoreMp(state.body, state.body.sheet.focus);
  if (bearEffects(bout, fight, state.body)) {
    standings = standingsOf(bout);
    const settle = (whole: number, blows: Blows): number => blunt(bout, whole, blows);
    takeAction({ ...bout, settle }, fight, NEVER_FLEE, NO_POTIONS);
    denyInterruption(bout);
    if (fight.body.hp > 0) react(bout);
    else restore(bout);
  }
  wearOff(state.body, tables);
  return standings;
}
