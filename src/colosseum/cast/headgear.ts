/** What names a character from any side, worn both in the crowd and close up. Each fits a head of radius 0.4. */
import { SIDES, type Modeller } from '../../kit/three/model.ts';
import * as toy from '../../kit/three/toy-body.ts';
import { GOLD, METAL, NO_INK, QUARTER_TURN } from '../../kit/three/toy-body.ts';
import type { Vec } from '../../kit/three/vector.ts';
import type { Livery } from './liveries.ts';
import { BONE, BRONZE, CREAM, CRIMSON, IRON, PALE_IRON, SCARLET, WINE } from './palette.ts';

/** A whole fish, leaping, with its tail spread across so that it shows from the front. */
export function fishCrest(m: Modeller, { cloth, shade, plume }: Livery): void {
  const back = '0 .3 .44, 0 .62 .24, 0 .74 -.1, 0 .72 -.42';
  m.tube(shade, back, [0, 0.17, 0.23, 0.2, 0.12, 0.06], { sides: 6, top: cloth });
  const tail = '-.06 0, .06 0, .42 .46, .14 .38, 0 .24, -.14 .38, -.42 .46';
  m.plate(cloth, [0, 0.7, -0.4], tail, 0.07, { turn: [-0.35, 0, 0], top: plume, glow: 0.3 });
  for (const side of SIDES) {
    m.tube(plume, `${side * 0.16} .62 .1, ${side * 0.5} .66 -.12`, [0.1, 0], { sides: 3 });
    m.ball(CREAM, [side * 0.13, 0.6, 0.35], 0.055, { sides: 4, rings: 2, ...NO_INK });
  }
}

export function seaCrown(m: Modeller, { plume, trim }: Livery): void {
  m.lathe(trim, '.51 .08, .51 .21, .4 .22', { at: [0, 0, -0.03], ...METAL });
  m.plate(CREAM, [0, 0.1, 0.47], '0 0, .17 .14, .12 .26, 0 .3, -.12 .26, -.17 .14', 0.05);
  for (const side of SIDES) {
    const fin = `0 -.1, ${side * 0.26} -.04, ${side * 0.17} .06, ${side * 0.34} .26, 0 .16`;
    m.plate(plume, [side * 0.42, 0.06, 0], fin, 0.05);
  }
}

export function turban(m: Modeller, { cloth, trim }: Livery): void {
  m.lathe(CREAM, '.42 .08, .55 .22, .5 .38, .3 .44', { turn: [-0.12, 0, 0.06] });
  m.lathe(cloth, '.42 .36, .3 .54, 0 .6', { turn: [-0.12, 0, 0] });
  m.ball(trim, [0, 0.3, 0.5], [0.12, 0.14, 0.07], { sides: 4, rings: 2, ...METAL });
}

export function wingedHelmet(m: Modeller, { cloth, plume, metal, trim }: Livery): void {
  toy.helmet(m, cloth, { top: metal });
  m.lathe(trim, '.48 .07, .45 .17', NO_INK);
  m.plate(trim, [0, 0.08, 0.45], '0 -.06, .13 .1, 0 .38, -.13 .1', 0.05, { turn: [-0.25, 0, 0] });
  for (const side of SIDES) {
    const wing = '0 -.08, .26 0, .2 .1, .42 .24, .3 .3, .46 .66, .1 .4, -.04 .14';
    const turn: Vec = [-0.2, side < 0 ? Math.PI - 0.4 : 0.4, 0];
    m.plate(CREAM, [side * 0.4, 0.14, 0], wing, 0.07, { turn, top: plume, glow: 0.3 });
  }
}

export function lampHat(m: Modeller, { cloth, shade, plume, trim }: Livery): void {
  m.group({ at: [0, 0.17, -0.03], turn: [-0.3, 0, -0.06] }, () => {
    m.lathe(shade, '0 -.03, .66 -.05, .42 .08', { sides: 10, top: cloth });
    m.lathe(CREAM, '.43 .06, .4 .28, .24 .44, 0 .48');
    m.lathe(cloth, '.46 .06, .44 .2', NO_INK);
    m.ball(trim, [0, 0.24, 0.42], [0.17, 0.17, 0.1], { rings: 3, ...METAL });
    m.spot(plume, [0, 0.24, 0.53], 0.11, 0.11, { glow: 1 });
  });
}

export function spikedHelmet(m: Modeller): void {
  m.lathe('#b9702f', '.5 .07, .41 .16, .35 .36, .08 .54, 0 .95', { ...METAL, top: GOLD });
  m.lathe(BRONZE, '.46 -.28, .43 .09', { sides: 5, gap: 2 });
  m.decal(BRONZE, [0, 0, 0.43], '-.06 .1, 0 -.14, .06 .1');
}

/** With its beard. */
export function wildHair(m: Modeller): void {
  const hair = '#e2501c';
  m.lathe(hair, '.42 .14, .28 .36, 0 .42', { at: [0, 0, -0.03], sides: 6, ...NO_INK });
  m.lathe('#b83f1c', '0 -.52, .32 -.12, 0 0', { at: [0, -0.16, 0.22], sides: 5, scale: [1, 1, 0.75] });
  for (let tuft = -3; tuft <= 3; tuft++) {
    const turn: Vec = [tuft % 2 ? -0.55 : 0.1, 0, tuft * 0.46];
    m.lathe(hair, '.26 .2, 0 .88', { sides: 4, turn, top: '#ffa235' });
  }
}

export function brimmedHelmet(m: Modeller): void {
  toy.helmet(m, PALE_IRON);
  m.lathe(IRON, '.62 .06, .42 .17', { turn: [-0.12, 0, 0] });
  const fin = '-.34 .3, -.4 .64, -.1 .76, .3 .68, .56 .34, .3 .2';
  m.plate(CRIMSON, [0, 0, 0], fin, 0.2, { turn: [0, QUARTER_TURN, 0], top: SCARLET });
}

/** `gap` is the radians of the face that its cheek guards leave open. */
export function crestedHelmet(m: Modeller, gap = 1.6): void {
  const crest = '0 0, .73 .22, .62 .44, .45 .61, .24 .72, 0 .76, -.24 .72, -.45 .61, -.62 .44, -.73 .22';
  toy.helmet(m, GOLD);
  m.lathe(GOLD, '.42 -.3, .46 .1', { sides: 5, gap, ...METAL });
  m.lathe(BRONZE, '.5 .06, .45 .17', NO_INK);
  m.plate(BONE, [0, 0.18, -0.04], crest, 0.14);
  m.plate(WINE, [0, 0.18, -0.04], crest, 0.22, { scale: [0.84, 0.84, 1], top: '#ff5a44', ...NO_INK });
}

export function bullHorns(m: Modeller, colour: string): void {
  for (const side of SIDES) {
    const horn = `${side * 0.3} .14 .06, ${side * 0.76} .22 .1, ${side * 0.96} .6 .16, ${side * 0.74} 1.08 .2`;
    m.tube(colour, horn, [0.17, 0.18, 0.17, 0.14, 0.09, 0], { sides: 6, glow: 0.45 });
  }
}
