import { Hints } from '../../../kit/hints.ts';
import { about } from '../about.ts';
import type { View } from '../protocol.ts';
import type { Desk, HintId } from './desk.ts';

/** Points at one tab at a time, when there is first something to do there. Opening the tab learns it. */
export class Tutorial {
  private readonly hints = new Hints<HintId, View>(about.id, [
    { id: 'watch', needed: () => true, readSeconds: 12 },
    { id: 'gear', needed: ({ gear }) => gear.bag.length > 0 },
    { id: 'skills', needed: ({ skills }) => skills.length > 2 },
    { id: 'hero', needed: ({ hero }) => hero.level >= 4 },
    { id: 'world', needed: ({ hero }) => hero.level >= 6 },
  ]);

  advance({ view, tab }: Desk, elapsedSeconds: number): HintId | null {
    if (tab.value !== 'fight' && tab.value !== 'quests') this.hints.learn(tab.value);
    return view.value.story.prologueRead ? this.hints.advance(view.value, elapsedSeconds) : null;
  }

  skip(): void {
    this.hints.skipAll();
  }
}
