import { Hints } from '../../../kit/hints.ts';
import { idsOf } from '../../../sim/ids.ts';
import { about } from '../about.ts';
import { systems } from '../content/systems.ts';
import type { View } from '../protocol.ts';
import type { Desk } from './desk.ts';
import { PLACES, type HintId } from './places.ts';

/** A hero who could pay for this many tries at the weapon's next plus has gold to spare. */
const RICH_TRIES = 100;

function isRich({ open, hero, gear }: View): boolean {
  return (
    open.includes('enhancing') && hero.gold > RICH_TRIES * (gear.worn.weapon?.enhance?.price ?? Infinity)
  );
}

/** Points at one place at a time, when there is first something to do there. Going there learns it. */
export class Tutorial {
  private readonly hints = new Hints<HintId, View>(about.id, [
    { id: 'watch', needed: () => true, readSeconds: 12 },
    { id: 'gear', needed: ({ gear }) => gear.bag.length > 0 },
    { id: 'skills', needed: ({ skills }) => skills.length > 2 },
    { id: 'hero', needed: ({ hero }) => hero.level >= 4 },
    { id: 'world', needed: ({ hero }) => hero.level >= 6 },
    ...idsOf(systems).map((id) => ({ id, needed: ({ open }: View) => open.includes(id), readSeconds: 45 })),
    { id: 'riches', needed: isRich },
  ]);

  advance({ view, tab, parts }: Desk, elapsedSeconds: number): HintId | null {
    if (!view.value.story.prologueRead) return null;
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
