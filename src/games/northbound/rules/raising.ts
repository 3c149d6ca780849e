/** An ally's raising of a fallen hero. */
import { distance } from '../../../sim/maths.ts';
import { perked } from '../protocol-kit.ts';
import { note } from './chronicle.ts';
import { modeOf } from './pressure.ts';
import { kitFor, ticks, type Hero, type Match } from './state.ts';

/** Null unless the hero lies fallen and someone could raise it. */
export function raisedShare(match: Match, hero: Hero): number | null {
  if (hero.hp > 0 || !modeOf(match).raising) return null;
  return match.state.heroes.some(({ hp, player }) => hp > 0 && player !== 'nobody') ? hero.raised : null;
}

function raise(match: Match, hero: Hero, helper: Hero): void {
  hero.hp = kitFor(match, hero).hero.hp * match.tables.raising.hpShare;
  helper.tally.raises++;
  note(match, 'raised', { seat: hero.seat });
  match.emit({ type: 'hero-raised', seat: hero.seat, by: helper.seat });
}

/** What has been done is kept, so a helper can break off to strike. The way home waits while one works. */
export function raiseFallen(match: Match): void {
  const { state, tables } = match;
  const { reachMetres, seconds } = tables.raising;
  for (const hero of state.heroes) {
    if (raisedShare(match, hero) === null) continue;
    const helper = state.heroes.find(
      (ally) => ally.hp > 0 && state.tick >= ally.poseUntil && distance(ally, hero) <= reachMetres,
    );
    if (!helper) continue;
    hero.raised = Math.min(1, hero.raised + perked(1, kitFor(match, helper).perks.raising) / ticks(seconds));
    hero.returnAt++;
    if (hero.raised === 1) raise(match, hero, helper);
  }
}
