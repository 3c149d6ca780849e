/** Capes, sashes, plumes and hair. */
import type { Modeller } from '../../../../../kit/three/model.ts';
import { skin, type Face } from '../../../../../kit/three/solids.ts';
import { NO_INK } from '../../../../../kit/three/toy-body.ts';
import { pointsOf, type Vec } from '../../../../../kit/three/vector.ts';
import { itemAt } from '../../../../../sim/ids.ts';
import type { Flowing } from '../rig/flow.ts';
import type { Colours } from './outfit.ts';

const PLEATS = 12;

/** `metres` is its length. */
export function cape({ cloth, shade, trim }: Colours, metres: number, bulk: number): Flowing {
  const row = (down: number, inset = 0): Vec[] =>
    Array.from({ length: PLEATS + 1 }, (_, pleat) => {
      const angle = (pleat / PLEATS - 0.5) * 2.3;
      const radius = (0.21 + down ** 0.3 * 0.16) * bulk + down * (pleat % 2 ? 0.07 : 0.02) - inset;
      return [-Math.sin(angle) * radius, 0.48 - down * metres, -Math.cos(angle) * radius * 0.9 - down * 0.06];
    });
  const sheet = (downs: number[], inset = 0): Face[] => skin(downs.map((down) => row(down, inset)));
  return {
    on: 'chest',
    root: [0, 0.45, -0.16],
    tip: [0, 0.45 - metres, -0.38],
    limp: 1,
    lies: -1,
    build: (m) => {
      m.add(sheet([0.92, 0.7, 0.5, 0.3, 0.12, 0.04, 0]), shade, { top: cloth });
      m.add(sheet([1, 0.92]), trim);
      m.add(sheet([0, 0.04, 0.12, 0.3, 0.5, 0.7, 0.92, 1], 0.012), shade, NO_INK);
    },
  };
}

/** A cloth that hangs from the front of the belt. */
export function apron({ cloth, shade, trim }: Colours, bulk: number, metres = 0.4): Flowing {
  const root: Vec = [0, 0.05, 0.2 * bulk];
  const outline = '-.085 0, .085 0, .095 -.4, .105 -.8, 0 -1, -.105 -.8, -.095 -.4';
  return {
    on: 'hips',
    root,
    tip: [0, 0.05 - metres, root[2] + 0.08],
    limp: 1,
    lies: 1,
    build: (m) =>
      m.group({ at: root, turn: [-0.2, 0, 0], scale: [1, metres, 1] }, () => {
        m.plate(trim, [0, 0, 0], outline, 0.02);
        m.plate(shade, [0, 0, 0.004], outline, 0.03, { scale: [0.74, 0.9, 1], top: cloth, ...NO_INK });
      }),
  };
}

export interface Tress {
  readonly path: string;
  readonly radii: readonly number[];
  readonly colours: readonly [low: string, high: string];
  readonly limp: number;
  /** How far to each side the tips of its strands lie. It has one strand unless told. */
  readonly strands?: readonly number[];
}

/** A plume, a scarf or a tail of hair, rooted where its path begins. */
export function tress(on: Flowing['on'], { path, radii, colours, limp, strands = [0] }: Tress): Flowing {
  const points = pointsOf(path);
  const build = (m: Modeller): void => {
    for (const aside of strands) {
      const splayed = points.map(([x, y, z], index): Vec => {
        const share = index / (points.length - 1);
        return [x + aside * share, y + aside * share * 0.5, z];
      });
      m.tube(colours[0], splayed, radii, { sides: 3, top: colours[1] });
    }
  };
  return { on, root: itemAt(points, 0), tip: itemAt(points, points.length - 1), limp, build };
}
