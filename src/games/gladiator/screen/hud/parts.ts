import type { Stage } from '../../../../kit/screen.ts';
import type { Side } from '../../protocol-view.ts';
import type { Gladiator } from '../../protocol.ts';
import type { Controls } from '../controls/controls.ts';
import type { Coach } from './coach.ts';
import type { Herald } from './herald.ts';
import type { Readings } from './readings.ts';

export interface HudParts {
  readonly stage: Stage<Gladiator>;
  readonly readings: Readings;
  readonly controls: Controls;
  readonly coach: Coach;
  readonly herald: Herald;
}

/** What a part is given that shows one side, or the fight as one side sees it. */
export interface SideParts extends HudParts {
  readonly side: Side;
}
