/** What the tomb raider finds: a golden urn, brimming, on a mound of dug sand. */
import { BRIGHT, CREAM, TEAL } from '../../../../colosseum/cast/palette.ts';
import { SIDES, type Modeller } from '../../../../kit/three/model.ts';
import { rosette } from '../../../../kit/three/solids.ts';
import { GOLD, METAL, NO_INK } from '../../../../kit/three/toy-body.ts';

export function treasure(m: Modeller): void {
  const gilt = { ...METAL, glow: 0.55 };
  m.lathe('#a9764a', '.74 0, .5 .16, 0 .2', { sides: 7, faceted: true, top: '#e8cc9a' });
  m.lathe('#e09a1f', '.2 .1, .46 .45, .44 .7, .24 .9, .38 1.06', { ...gilt, top: '#ffe98a' });
  m.lathe(TEAL, '.475 .48, .46 .66', { ...NO_INK, glow: 0.6 });
  m.lathe(GOLD, '.36 1.04, 0 1.22', { sides: 6, ...gilt });
  m.ball(BRIGHT, [0, 1.34, 0], [0.17, 0.24, 0.17], {
    sides: 4,
    rings: 2,
    faceted: true,
    glow: 0.8,
    top: CREAM,
  });
  for (const side of SIDES) {
    m.tube(GOLD, `${side * 0.3} .98, ${side * 0.66} .92, ${side * 0.44} .55`, [0.05, 0.06, 0.06, 0.05], gilt);
  }
  for (const [x, z] of rosette(5))
    m.ball(GOLD, [x * 0.62, 0.13, z * 0.62], [0.15, 0.06, 0.15], { rings: 2, ...gilt });
}
