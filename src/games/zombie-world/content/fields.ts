/** The grounds that a Siege is fought on. The wall and the tower are the same on each. */
import type { Point } from '../../../sim/maths.ts';

export interface FieldRow {
  hordeTimes: number;
  /** Down to `endY` the horde keeps between these rails, with water on both sides. Then it fans out. */
  span?: { left: number; right: number; endY: number };
  /** This share of the horde rises from the graves, and takes `slowSeconds` longer to do so. */
  graves?: { share: number; slowSeconds: number; places: readonly Point[] };
}

const at = (x: number, y: number): Point => ({ x, y });

const rows = {
  road: { hordeTimes: 1 },
  bridge: { hordeTimes: 1.19, span: { left: 185, right: 355, endY: 350 } },
  graveyard: {
    hordeTimes: 0.92,
    graves: {
      ...{ share: 0.45, slowSeconds: 1.5 },
      places: [
        ...[at(50, 330), at(105, 400), at(165, 300), at(225, 375)],
        ...[at(315, 310), at(370, 385), at(435, 320), at(490, 405)],
      ],
    },
  },
} satisfies Record<string, FieldRow>;

export type FieldId = keyof typeof rows;
export const fields: Record<FieldId, FieldRow> = rows;
