/** A played tutorial: one hint at a time, only while it is needed, and never again once it is learned. */
import { kitText } from '../locales/generated/kit.ts';
import { changeSettings, settings } from './settings.ts';

/** The label of the button that calls `skipAll`. */
export const skipAllLabel = (): string => kitText().skipTips;

export interface Hint<Id extends string, Scene> {
  readonly id: Id;
  needed(scene: Scene): boolean;
  /** For a hint that only tells: it counts as learned once it has shown for this long. */
  readonly readSeconds?: number;
}

/** The quiet between two hints, so that the player sees that one is done. */
const BREATH_SECONDS = 0.6;

export class Hints<Id extends string, Scene> {
  private showing: Hint<Id, Scene> | undefined;
  private seconds = BREATH_SECONDS;

  /** `hints` are in order of urgency: an earlier one takes the place of a later one. */
  constructor(
    private readonly gameId: string,
    private readonly hints: readonly Hint<Id, Scene>[],
  ) {}

  /** The hint to show now. Call it once a frame while the game runs. */
  advance(scene: Scene, elapsedSeconds: number): Id | null {
    this.seconds += elapsedSeconds;
    const { showing } = this;
    if (showing && this.seconds >= (showing.readSeconds ?? Infinity)) this.learn(showing.id);
    if (!this.showing && this.seconds < BREATH_SECONDS) return null;
    const next = this.hints.find((hint) => !this.knows(hint.id) && hint.needed(scene));
    if (next !== this.showing) this.show(next);
    return next?.id ?? null;
  }

  knows(id: Id): boolean {
    return settings.value.learned.includes(`${this.gameId}/${id}`);
  }

  /** Doing the thing counts, whether or not its hint has shown. */
  learn(...ids: Id[]): void {
    const fresh = ids.filter((id) => !this.knows(id));
    if (fresh.length === 0) return;
    changeSettings({ learned: [...settings.value.learned, ...fresh.map((id) => `${this.gameId}/${id}`)] });
    if (this.showing && fresh.includes(this.showing.id)) this.show(undefined);
  }

  skipAll(): void {
    this.learn(...this.hints.map(({ id }) => id));
  }

  private show(hint: Hint<Id, Scene> | undefined): void {
    this.showing = hint;
    this.seconds = 0;
  }
}
