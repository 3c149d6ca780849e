/** Tips for a player who starts with a real fight. What the Drill has taught is not said again. */
import { TipCoach, topical, type CoachedHint } from '../../../../kit/coach.ts';
import type { Stage } from '../../../../kit/screen.ts';
import { about } from '../../about.ts';
import type { LessonId } from '../../content/lessons.ts';
import { gapBetween } from '../../protocol-floor.ts';
import { kitOf } from '../../protocol-kit.ts';
import type { View } from '../../protocol-view.ts';
import type { Blow, Event, Gladiator } from '../../protocol.ts';

export type TopicId = LessonId | 'stamina';

const TOPICAL_SECONDS = 7;
const WALK_SECONDS = 0.5;
const NEAR_METRES = 2.4;

const HINTS: CoachedHint<TopicId, View>[] = [
  topical('guard', 6),
  topical('own', 6),
  { id: 'attack', needed: ({ view }) => gapBetween(...view.fighters) < NEAR_METRES, readSeconds: 8 },
  { id: 'walk', needed: () => true, readSeconds: 8 },
  topical('interrupt', 6),
  topical('punish', 6),
  topical('stamina', 6),
  topical('dodge', 5),
  topical('parry', 5),
];

export class Coach extends TipCoach<TopicId, View> {
  private walkedSeconds = 0;

  constructor(private readonly stage: Stage<Gladiator>) {
    super(about.id, HINTS, TOPICAL_SECONDS);
  }

  hear(events: readonly Event[], view: View): void {
    for (const event of events) {
      const isOwn = 'side' in event && event.side === view.side;
      if (event.type === 'lesson-done') this.hints.learn(event.lesson);
      else if (event.type === 'blow' && isOwn) this.hearOwn(event);
      else if (event.type === 'blow') this.hearTheirs(event, view);
      else if (event.type === 'refused' && isOwn && event.lacks === 'stamina') this.raise('stamina');
    }
  }

  protected watch({ fighters, side }: View, elapsedSeconds: number): void {
    if (this.walkedSeconds > WALK_SECONDS || fighters[side].action.id !== 'walk') return;
    this.walkedSeconds += elapsedSeconds;
    if (this.walkedSeconds > WALK_SECONDS) this.hints.learn('walk');
  }

  /** Two people at one screen would have to share a tip, and have the buttons' names to go by. */
  protected isQuiet({ phase, drill }: View): boolean {
    return phase !== 'fight' || drill !== null || this.stage.seats.length > 1;
  }

  private hearOwn({ move, result, read }: Blow): void {
    const { kind } = this.stage.tables.moves[move];
    if (result === 'whiffed') return;
    if (kind !== 'heavy') this.hints.learn(kind === 'light' ? 'attack' : 'own');
    if (result === 'guarded') this.raise('own');
    if (read === 'punish') this.hints.learn('punish');
  }

  private hearTheirs({ move, result }: Blow, view: View): void {
    const { tables } = this.stage;
    if (result === 'whiffed') return;
    if (result === 'parried' || result === 'dodged')
      this.hints.learn(result === 'parried' ? 'parry' : 'dodge');
    else if (tables.moves[move].kind !== 'light') {
      this.raise('interrupt');
      if (view.view === 'duel') this.raise('dodge');
    } else if (result === 'hit') this.raise('guard');
    else {
      this.hints.learn('guard');
      this.raise('punish');
      if (kitOf(tables, view.fighters[view.side]).parryTicks > 0) this.raise('parry');
    }
  }
}
