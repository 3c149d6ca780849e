/** The map: ten islands on one winding road, from the foot of the picture to its head. */
import { mix } from '../../../../kit/canvas/colour.ts';
import { idsOf, itemAt } from '../../../../sim/ids.ts';
import { area, moved, oval, scaled, text, wire, type Drawing } from '../ascii/shapes.ts';
import { CELL_HEIGHT, NIGHT } from '../ascii/typeset.ts';
import { BONE, IRON } from './inks.ts';
import { LANDS } from './lands.ts';

export const ATLAS_ROWS = 52;
const SQUARE = { width: 26, height: (ATLAS_ROWS / 4) * CELL_HEIGHT };

/** A region's square in a grid of three by four, counted from the lower left. The last has the top row alone. */
export function squareOf(index: number): { across: number; up: number } {
  const up = Math.floor(index / 3);
  return { across: up === 3 ? 1 : up % 2 ? 2 - (index % 3) : index % 3, up };
}

function middleOf(index: number): [x: number, y: number] {
  const { across, up } = squareOf(index);
  return [(across - 1) * SQUARE.width, up * SQUARE.height + 6.3];
}

/** `open` counts the regions that the hero may enter. */
export function drawAtlas(open: number): Drawing {
  const lands = idsOf(LANDS).map((id) => LANDS[id]);
  const roads = lands
    .slice(1)
    .map((_, index) =>
      wire(
        index + 1 < open ? BONE : mix(IRON, NIGHT, 0.3),
        `${middleOf(index).join()} ${middleOf(index + 1).join()}`,
      ),
    );
  const islands = lands.map(({ tone, lamp, props }, index) => {
    const [colour, light] = index < open ? [tone, lamp] : [mix(mix(tone, IRON, 0.5), NIGHT, 0.4), IRON];
    return moved(...middleOf(index), [
      area('waves', mix(colour, NIGHT, 0.35), oval(0, -0.5, 11, 3.4)),
      moved(4, 0, scaled(0.55, itemAt(props, 1 % props.length)(mix(colour, NIGHT, 0.3), light, 19.8))),
      moved(-3, 0, scaled(0.6, itemAt(props, 0)(colour, light, 19.8))),
    ]);
  });
  return [text(IRON, -26, 88, 'N'), text(IRON, -26, 85, 'W -+- E'), text(IRON, -26, 83, 'S'), roads, islands];
}
