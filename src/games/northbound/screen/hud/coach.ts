/** Hints for a player who starts with a real match. What the tutorial has taught is not said again. */
import { signal } from '@preact/signals';
import { Hints, type Hint } from '../../../../kit/hints.ts';
import { inputDevice } from '../../../../kit/input/device.ts';
import { keyCap } from '../../../../kit/input/keyboard.ts';
import { coachingText } from '../../../../locales/generated/northbound/coaching.ts';
import { fill } from '../../../../locales/message.ts';
import { byId } from '../../../../sim/ids.ts';
import { about, KEYED_ACTIONS } from '../../about.ts';
import type { LessonId } from '../../content/lessons.ts';
import type { SiteId } from '../../content/map.ts';
import type { View } from '../../protocol-view.ts';
import type { Event } from '../../protocol.ts';

type TopicId = LessonId | 'goal' | 'march' | 'shield' | 'ward' | 'mend';

interface Scene {
  readonly view: View;
  /** What the last few seconds' events have made worth saying. */
  readonly isFresh: (id: TopicId) => boolean;
}

const FRESH_SECONDS = 8;
const WALK_SECONDS = 1.5;
/** The slot that the hint about towers marks. */
const FIRST_SLOT = 's0b';
const sees = ({ view }: Scene): boolean => view.entities.length > 0;
const when = (id: TopicId, readSeconds: number): Hint<TopicId, Scene> => ({
  id,
  readSeconds,
  needed: ({ isFresh }) => isFresh(id),
});

const HINTS: Hint<TopicId, Scene>[] = [
  { id: 'walk', needed: () => true },
  { id: 'attack', needed: sees, readSeconds: 10 },
  when('mend', 6),
  when('ward', 5),
  when('shield', 5),
  {
    id: 'special',
    needed: (scene) => sees(scene) && scene.view.mana >= scene.view.specialMana,
    readSeconds: 9,
  },
  { id: 'rebuild', needed: ({ view }) => view.portals.p1.state === 'ruined', readSeconds: 10 },
  { id: 'travel', needed: ({ view }) => view.portals.p1.south === 'open', readSeconds: 9 },
  { id: 'goal', needed: () => true, readSeconds: 6 },
  {
    id: 'tower',
    needed: ({ view }) => view.wave === 0 && !view.sites[FIRST_SLOT].building,
    readSeconds: 12,
  },
  { id: 'march', needed: () => true, readSeconds: 8 },
];

export function wordsOf(id: TopicId): string {
  const words = coachingText().topics[id];
  if (typeof words === 'string') return words;
  const caps = byId(KEYED_ACTIONS, (action) => keyCap(about, action));
  return fill(words[inputDevice.value], caps);
}

export class Coach {
  readonly hint = signal<TopicId | null>(null);
  private readonly hints = new Hints(about.id, HINTS);
  private readonly heardAt = new Map<TopicId, number>();
  private walkedSeconds = 0;

  constructor(private readonly fullHp: number) {}

  hear(events: readonly Event[], { seat, seconds, heroes }: View): void {
    const hp = heroes[seat]?.hp ?? 0;
    if (hp > 0 && hp < this.fullHp / 2) this.heardAt.set('mend', seconds);
    for (const event of events) {
      const isOwn = 'seat' in event && event.seat === seat;
      if (event.type === 'lesson-done') this.hints.learn(event.lesson);
      else if (event.type === 'swung' && isOwn && event.landed) this.hints.learn('attack');
      else if (event.type === 'cast' && isOwn) this.hints.learn('special');
      else if (event.type === 'built' && isOwn) this.hints.learn('tower');
      else if (event.type === 'travelled' && isOwn) this.hints.learn('travel');
      else if (event.type === 'portal-hit' && event.shielded) this.heardAt.set('shield', seconds);
      else if (event.type === 'hit' && event.warded) this.heardAt.set('ward', seconds);
    }
  }

  advance(view: View, elapsedSeconds: number): void {
    if (view.heroes[view.seat]?.walking) this.walkedSeconds += elapsedSeconds;
    if (this.walkedSeconds > WALK_SECONDS) this.hints.learn('walk');
    const isFresh = (id: TopicId): boolean =>
      view.seconds - (this.heardAt.get(id) ?? -Infinity) < FRESH_SECONDS;
    const quiet = view.lesson !== null || view.phase !== 'playing' || view.heroes[view.seat]?.hp === 0;
    this.hint.value = quiet ? null : this.hints.advance({ view, isFresh }, elapsedSeconds);
  }

  /** The site that the present hint speaks of. */
  get site(): SiteId | null {
    return this.hint.peek() === 'tower' ? FIRST_SLOT : null;
  }

  skip(): void {
    this.hints.skipAll();
    this.hint.value = null;
  }
}
