/** Keeps the tip that a HUD shows, and what has lately happened that a tip is about. */
import { signal } from '@preact/signals';
import { Hints, type Hint } from './hints.ts';

interface Topics<Id> {
  readonly topics: { has(id: Id): boolean };
}

export type CoachedHint<Id extends string, View> = Hint<Id, Topics<Id> & { readonly view: View }>;

/** A hint that is needed for a while after its topic is raised. */
export function topical<Id extends string>(id: Id, readSeconds: number): Hint<Id, Topics<Id>> {
  return { id, readSeconds, needed: ({ topics }) => topics.has(id) };
}

export abstract class TipCoach<Id extends string, View> {
  readonly hint = signal<Id | null>(null);
  protected readonly hints;
  /** The seconds for which each topic stays fresh. */
  private readonly topics = new Map<Id, number>();

  constructor(
    gameId: string,
    hints: readonly CoachedHint<Id, View>[],
    private readonly topicSeconds: number,
  ) {
    this.hints = new Hints(gameId, hints);
  }

  /** Call it once a frame while the game runs. */
  advance(view: View, elapsedSeconds: number): void {
    const { topics } = this;
    this.watch(view, elapsedSeconds);
    topics.forEach((seconds, id) => {
      if (seconds > elapsedSeconds) topics.set(id, seconds - elapsedSeconds);
      else topics.delete(id);
    });
    this.hint.value = this.isQuiet(view) ? null : this.hints.advance({ view, topics }, elapsedSeconds);
  }

  readonly skip = (): void => {
    this.hints.skipAll();
    this.hint.value = null;
  };

  protected raise(topic: Id): void {
    this.topics.set(topic, this.topicSeconds);
  }

  /** Learns from what the player is seen to do. */
  protected abstract watch(view: View, elapsedSeconds: number): void;
  /** Whether this is no time for a tip. */
  protected abstract isQuiet(view: View): boolean;
}
