import type { ReadonlySignal, Signal } from '@preact/signals';
import type { Hand } from '../input/hand.ts';
import type { Layout } from '../tomb/layout.ts';
import type { Coach } from './coach.ts';
import type { Herald } from './herald.ts';
import type { Narrator } from './narrator.ts';
import type { Readings } from './readings.ts';

/** What the guide is open at: everything, the charms, the hero's power, or the guardian with this id. */
export type Topic = 'all' | 'charms' | 'power' | number;

/** What each piece of the HUD is given. */
export interface Parts {
  readonly readings: Readings;
  readonly layout: ReadonlySignal<Layout>;
  readonly hand: Hand;
  readonly coach: Coach;
  readonly herald: Herald;
  readonly narrator: Narrator;
  readonly topic: Signal<Topic | null>;
  /** False while the run is paused, watched or over. */
  readonly inHand: ReadonlySignal<boolean>;
  focusGrid(): void;
}
