import { Hints } from '../../../kit/hints.ts';
import { idsOf } from '../../../sim/ids.ts';
import { about } from '../about.ts';
import { systems } from '../content/systems.ts';
import type { View } from '../protocol.ts';
import type { Desk } from './desk.ts';
import { PLACES, type HintId } from './places.ts';
import { isRich } from './to-do.ts';

/** A tip shows where these calls do, and after them. One that is not in sight must not count as read. */
function isCrowdedOut({ story, task, foe }: View): boolean {
  return (
    !story.prologueRead ||
    story.waiting !== null ||
    story.finale === 'ready' ||
    task.id === 'dead' ||
    foe?.rank === 'boss'
  );
}

/** Points at one place at a time, when there is first something to do there. Going there learns it. */
export class Tutorial {
  private readonly hints = new Hints<HintId, View>(about.id, [
    { id: 'watch', needed: () => true, readSeconds: 12 },
    { id: 'gear', needed: ({ gear }) => gear.bag.length > 0 },
    { id: 'skills', needed: ({ skills }) => skills.length > 2 },
    // A desktop has no Hero tab to go to.
    { id: 'hero', needed: ({ hero }) => hero.level >= 4, readSeconds: 45 },
    { id: 'world', needed: ({ hero }) => hero.level >= 6 },
    ...idsOf(systems).map((id) => ({ id, needed: ({ open }: View) => open.includes(id), readSeconds: 45 })),
    { id: 'riches', needed: isRich },
  ]);

  advance({ view, tab, parts, report }: Desk, elapsedSeconds: number): HintId | null {
    if (isCrowdedOut(view.value) || report.value) return null;
    const hint = this.hints.advance(view.value, elapsedSeconds);
    if (!hint || hint === 'watch') return hint;
    const [place, part] = PLACES[hint];
    if (tab.value === place && (!part || parts.value[place] === part)) this.hints.learn(hint);
    return hint;
  }

  skip(): void {
    this.hints.skipAll();
  }
}
