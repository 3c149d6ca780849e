/** Hints for a player who starts with a real match. What the tutorial has taught is not said again. */
import { TipCoach, topical, type CoachedHint } from '../../../../kit/coach.ts';
import { controlCap } from '../../../../kit/input/bindings.ts';
import { inputDevice } from '../../../../kit/input/device.ts';
import { coachingText } from '../../../../locales/generated/northbound/coaching.ts';
import { fill } from '../../../../locales/message.ts';
import { byId, itemAt } from '../../../../sim/ids.ts';
import { about, KEYED_ACTIONS } from '../../about.ts';
import type { HeroId } from '../../content/hero.ts';
import type { LessonId } from '../../content/lessons.ts';
import type { SiteId } from '../../content/map.ts';
import { stretchAt, type Layout } from '../../protocol-map.ts';
import type { View } from '../../protocol-view.ts';
import type { Event } from '../../protocol.ts';
import { briefingOf } from './briefing.ts';

type TopicId =
  LessonId | 'goal' | 'march' | 'shield' | 'ward' | 'mend' | 'horn' | 'razed' | 'byway' | 'snare' | 'bulwark';

const TOPICAL_SECONDS = 8;
const WALK_SECONDS = 1.5;
/** The slot that the hint about towers marks. */
const FIRST_SLOT = 's0b';
const sees = ({ view }: { view: View }): boolean => view.entities.length > 0;
const plays = ({ heroes, seat }: View, kind: HeroId): boolean => heroes[seat]?.kind === kind;

const HINTS: CoachedHint<TopicId, View>[] = [
  { id: 'walk', needed: () => true },
  { id: 'attack', needed: sees, readSeconds: 10 },
  { id: 'horn', needed: ({ view }) => view.raids.length > 0, readSeconds: 9 },
  { id: 'snare', needed: ({ view }) => plays(view, 'ranger'), readSeconds: 10 },
  { id: 'bulwark', needed: ({ view }) => plays(view, 'warden'), readSeconds: 10 },
  topical('mend', 6),
  topical('ward', 5),
  topical('shield', 5),
  topical('byway', 7),
  {
    id: 'special',
    needed: (scene) =>
      sees(scene) && plays(scene.view, 'swordsman') && scene.view.mana >= scene.view.specialMana,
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
  const caps = byId(KEYED_ACTIONS, (action) => controlCap(about, action));
  return fill(words[inputDevice.value], caps);
}

export class Coach extends TipCoach<TopicId, View> {
  private walkedSeconds = 0;

  constructor(private readonly layout: Layout) {
    super(about.id, HINTS, TOPICAL_SECONDS);
  }

  hear(events: readonly Event[], { seat, heroes, portals }: View): void {
    const { hp, maxHp, y } = itemAt(heroes, seat);
    if (hp > 0 && hp < maxHp / 2) this.raise('mend');
    if (portals.p1.state === 'enemy' && stretchAt(this.layout, y)?.zone === 'p1') this.raise('byway');
    for (const event of events) {
      const isOwn = 'seat' in event && event.seat === seat;
      if (event.type === 'lesson-done') this.hints.learn(event.lesson);
      else if (event.type === 'swung' && isOwn && event.landed) this.hints.learn('attack');
      else if (event.type === 'cast' && isOwn) this.hints.learn('special');
      else if (event.type === 'built' && isOwn) this.hints.learn('tower');
      else if (event.type === 'travelled' && isOwn) this.hints.learn('travel');
      else if (event.type === 'portal-hit' && event.shielded) this.raise('shield');
      else if (event.type === 'hit' && event.warded) this.raise('ward');
    }
  }

  /** The site that the present hint speaks of. */
  get site(): SiteId | null {
    return this.hint.peek() === 'tower' ? FIRST_SLOT : null;
  }

  protected watch({ heroes, seat }: View, elapsedSeconds: number): void {
    if (heroes[seat]?.walking) this.walkedSeconds += elapsedSeconds;
    if (this.walkedSeconds > WALK_SECONDS) this.hints.learn('walk');
  }

  protected isQuiet(view: View): boolean {
    const { lesson, phase, heroes, seat, boonOffer } = view;
    // One who has skipped the tutorial must learn to walk before anything else.
    const isBriefed = this.hints.knows('walk') && briefingOf(view).length > 0;
    const isReading = lesson !== null || boonOffer !== null || isBriefed;
    return isReading || phase !== 'playing' || heroes[seat]?.hp === 0;
  }
}
