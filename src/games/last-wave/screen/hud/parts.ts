import type { ReadonlySignal } from '@preact/signals';
import type { Stage } from '../../../../kit/screen.ts';
import type { LastWave } from '../../protocol.ts';
import type { Controls } from '../controls.ts';
import type { Coach } from './coach.ts';
import type { Readings } from './readings.ts';

export interface HudParts {
  readonly stage: Stage<LastWave>;
  readonly readings: Readings;
  readonly controls: Controls;
  readonly coach: Coach;
  /** From 0 to 1: the red edge of a wound. */
  readonly wound: ReadonlySignal<number>;
}
