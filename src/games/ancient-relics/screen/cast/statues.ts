/** What lies under a chamber's sand: the tomb's cat or one of its guardians, carved in the stone of its depth. */
import { mix } from '../../../../kit/canvas/colour.ts';
import { Modeller, type Build, type Finish, type Place } from '../../../../kit/three/model.ts';
import type { Face } from '../../../../kit/three/solids.ts';
import { GOLD, METAL } from '../../../../kit/three/toy-body.ts';
import { channelsOf } from '../../../../kit/three/vector.ts';
import { itemAt } from '../../../../sim/ids.ts';
import type { Depth } from '../tomb/depths.ts';
import { GUARDIAN_LOOKS, type Look } from './looks.ts';
import { EBONY, LAPIS } from './parts.ts';
import { cat } from './treasures.ts';

const PLINTH_METRES = 0.3;
const FIGURE_METRES = 1.95;
export const STATUE_METRES = PLINTH_METRES + FIGURE_METRES;
/** A low, broad beast would not fit its plinth if it were made as tall as the rest. */
const MOST_SCALE = 1.15;

/** There are more of them than chambers in a depth, so no two chambers hold the same statue. */
const SUBJECTS: readonly Pick<Look, 'model' | 'metres'>[] = [
  { model: cat, metres: FIGURE_METRES },
  ...Object.values(GUARDIAN_LOOKS),
];

/** Passes a model on in shades of one stone. Its gold and its burning eyes are kept, as inlay. */
class Carver extends Modeller {
  constructor(
    private readonly into: Modeller,
    private readonly stone: Depth['statue'],
  ) {
    super({});
  }

  override group(place: Place, build: () => void): void {
    this.into.group(place, build);
  }

  override add(solid: readonly Face[], colour: string, own: Finish = {}): void {
    if (colour === GOLD || own.glow === 1) return this.into.add(solid, colour, own);
    const finish = { ...own, top: this.shadeOf(own.top ?? colour), shine: 0.5, glow: 0 };
    this.into.add(solid, this.shadeOf(colour), finish);
  }

  private shadeOf(colour: string): string {
    const [red, green, blue] = channelsOf(colour);
    return mix(...this.stone, red * 0.3 + green * 0.6 + blue * 0.1);
  }
}

export function statueOf(chamber: number, { statue }: Depth): Build {
  const { model, metres } = itemAt(SUBJECTS, (chamber - 1) % SUBJECTS.length);
  const scale = Math.min(MOST_SCALE, FIGURE_METRES / metres);
  return (m) => {
    m.box(EBONY, [0, 0.13, 0], [1.2, 0.26, 1], { top: LAPIS });
    m.box(GOLD, [0, 0.28, 0], [1.28, 0.07, 1.08], METAL);
    m.group({ at: [0, PLINTH_METRES, 0], scale }, () => model(new Carver(m, statue)));
  };
}
