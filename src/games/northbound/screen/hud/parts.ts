import type { Stage } from '../../../../kit/screen.ts';
import type { Layout } from '../../protocol-map.ts';
import type { Northbound } from '../../protocol.ts';
import type { Controls } from '../controls.ts';
import type { Coach } from './coach.ts';
import type { Herald } from './herald.ts';
import type { Names } from './names.ts';
import type { Readings } from './readings.ts';

/** What every part of the HUD is given. */
export interface HudParts {
  readonly stage: Stage<Northbound>;
  readonly layout: Layout;
  readonly readings: Readings;
  readonly controls: Controls;
  readonly coach: Coach;
  readonly names: Names;
  readonly herald: Herald;
}
