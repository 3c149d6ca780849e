/** What the hero uses against a boss. They are in the hero's colours. */
import { BRIGHT, COAL, CREAM, DEEP, IRON, PALE_IRON } from '../../../../colosseum/cast/palette.ts';
import { SIDES, TINTED, type Modeller } from '../../../../kit/three/model.ts';
import { rosette } from '../../../../kit/three/solids.ts';
import { GOLD, METAL, NO_INK, QUARTER_TURN, WOOD } from '../../../../kit/three/toy-body.ts';

/** A capstan, which turns with the phase. Its cap takes the tint. */
export function anchor(m: Modeller): void {
  m.lathe(COAL, '.62 0, .56 .18, 0 .2', { faceted: true, top: IRON });
  m.bone('spin', [0, 0, 0], () => {
    m.lathe(IRON, '.34 .18, .24 .45, .32 .72', { sides: 6, faceted: true, top: PALE_IRON });
    m.lathe(TINTED, '.38 .7, .38 .88, 0 1.02', { sides: 6, faceted: true, glow: 0.4 });
    for (const yaw of [0, QUARTER_TURN]) m.box(WOOD, [0, 0.78, 0], [1.6, 0.11, 0.11], { turn: [0, yaw, 0] });
  });
}

/** The height of the middle of the mirror's glass, whose radius is 1. */
export const GLASS_METRES = 1.45;

export function mirror(m: Modeller): void {
  m.lathe(DEEP, '.7 0, .6 .16, .16 .28, .14 .6', { sides: 6, faceted: true });
  m.group({ at: [0, GLASS_METRES, 0] }, () => {
    m.plate(GOLD, [0, 0, 0], rosette(24, 0.88), 0.16, { scale: [1.12, 1.12, 1], ...METAL });
    for (const side of SIDES) {
      m.group({ turn: [0, side < 0 ? Math.PI : 0, 0] }, () => {
        m.spot(BRIGHT, [0, 0, 0.09], 0.86, 0.86, { sides: 12, top: CREAM, glow: 0.9 });
        const gleam = { glow: 1, ...NO_INK };
        m.decal('#fffffe', [0, 0, 0.1], '-.66 -.24, -.52 -.46, .46 .54, .22 .66', gleam);
        m.decal('#fffffe', [0, 0, 0.1], '-.3 -.6, -.2 -.66, .66 .2, .62 .32', gleam);
      });
    }
  });
}
