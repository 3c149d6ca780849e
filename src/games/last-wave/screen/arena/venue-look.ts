/** What makes one arena a different place from another. */
import type * as masonry from '../../../../colosseum/masonry.ts';
import type { Pen } from '../../../../kit/canvas/pen.ts';
import type { Steps } from '../../../../kit/jobs.ts';
import type { Light } from '../../../../kit/three/lighting.ts';
import type { Track } from '../../../../kit/three/tracks.ts';
import type { Vec } from '../../../../kit/three/vector.ts';
import type { Tables } from '../../content/tables.ts';
import type { Event, View } from '../../protocol.ts';
import type { Arena } from '../field/pictures.ts';

/** What stands or moves on an arena's floor. It is drawn before all that fights there. */
export interface Furniture {
  answer?(event: Event): void;
  draw(view: View, hero: Track, elapsedSeconds: number): void;
}

export type Walls = Pick<typeof masonry, 'tallGate' | 'tallSection' | 'lowGate' | 'lowSection'>;

/** `lateness` runs from 0 in the first wave to 1 in the last. `radius` is that of the walls. */
export interface VenueLook {
  /** The colour of the lights' fog, into which the stands fade. */
  readonly backdrop: string;
  /** The light passes from `first` to `turning`, and on to `last`. */
  readonly first: Light;
  readonly turning: Light;
  readonly last: Light;
  readonly turningLateness: number;
  /** The way to the sun, or to the moon. */
  readonly sunAt: (lateness: number) => Vec;
  readonly walls: Walls;
  /** The colours of the foot and the seat of each tier of the stands. */
  readonly tiers: readonly [string, string];
  /** Whether each section of wall has a fire, as each gate has. */
  readonly wallTorches: boolean;
  readonly tunics: readonly string[];
  paintFloor(pen: Pen, radius: number, tables: Tables): Steps;
  /** In the colours of a mask. */
  paintShade(pen: Pen, radius: number, lateness: number, tables: Tables): void;
  furnish?(arena: Arena, tables: Tables): Furniture;
}
