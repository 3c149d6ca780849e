/** The six relics. No two share an outline, a hue or a lightness. Each fills a cell about the origin. */
import { SIDES, type Build } from '../../../../kit/three/model.ts';
import { rosette, skin } from '../../../../kit/three/solids.ts';
import type { Vec } from '../../../../kit/three/vector.ts';
import type { RelicId } from '../../content/relics.ts';
import { bevelled, bothSides, brilliant, circle, GEM, GOLD, METAL, mirrored, stepped } from './cuts.ts';

const BARE = { ink: false };

/** A spearhead, for it strikes. */
const ruby: Build = (m) => {
  const blade = mirrored('0 -.44, .22 -.35, .38 -.13, .29 .18, 0 .57');
  m.group({ turn: [0, 0, -0.7], at: [-0.01, 0, 0] }, () => {
    m.add(bothSides(brilliant(blade, 0.68, 0.16, 0.09)), '#d80a30', { ...GEM, top: '#ff2a3c' });
    const socket = mirrored('0 -.56, .09 -.52, .08 -.44, .25 -.37, .27 -.28, 0 -.36');
    m.add(bothSides(bevelled(socket, 0.025, 0.15)), GOLD, METAL);
  });
};

/** A bow with its arrow drawn, for it shoots. */
const moon: Build = (m) => {
  const arc = (belly: number, z: number): Vec[] =>
    Array.from({ length: 11 }, (_, step): Vec => {
      const along = step / 5 - 1;
      const [angle, thick] = [along * 2.3, Math.cos((along * Math.PI) / 2) ** 0.9];
      const radius = 0.43 - belly * thick * 0.41;
      return [Math.cos(angle) * radius, Math.sin(angle) * radius, z * thick];
    });
  m.group({ turn: [0, 0, Math.PI * 1.17] }, () => {
    const rows = [arc(0, 0), arc(0.24, 0.12), arc(0.62, 0.15), arc(1, 0)];
    m.add(bothSides(skin(rows)), '#d4e2ff', { ...GEM, top: '#fbfdff', shine: 0.8 });
    const head = rosette(8, 0.42).toReversed();
    m.add(bothSides(stepped(head, '1 0, 0 .45', true)), '#c8f6ff', {
      ...GEM,
      at: [-0.22, 0, 0],
      scale: 0.19,
    });
  });
};

/** An eye in a pyramid, for it sees them all. */
const eye: Build = (m) => {
  const pyramid = mirrored('.41 -.27, .46 -.17, .07 .52');
  const almond = mirrored('0 -.115, .11 -.085, .21 0, .11 .095, 0 .125');
  m.group({ at: [0, -0.1, 0] }, () => {
    m.add(bothSides(stepped(pyramid, '1 0, .66 .16')), '#cf6cff', { ...GEM, top: '#ee98ff' });
    for (const side of SIDES) {
      m.group({ at: [0, 0.01, side * 0.165], turn: [0, side > 0 ? 0 : Math.PI, 0] }, () => {
        m.decal('#3a0d66', [0, 0, 0], almond, { scale: [1.2, 1.28, 1], glow: 1 });
        m.decal('#fff3fb', [0, 0, 0.01], almond, { glow: 1 });
        m.spot('#d02ad8', [0, 0.005, 0.02], 0.1, 0.105, { sides: 10, glow: 1 });
        m.spot('#22083e', [0, 0.005, 0.03], 0.045, 0.075, { sides: 8, glow: 1 });
        m.spot('#fffffd', [-0.04, 0.045, 0.04], 0.025, 0.025, { glow: 1 });
      });
    }
  });
};

/** Its wing cases are a shield. */
const scarab: Build = (m) => {
  const shell = mirrored('0 -.46, .22 -.33, .35 -.1, .35 .13, .24 .24');
  m.add(bothSides(stepped(shell, '1 0, .82 .12, .42 .2')), '#0c62f0', { ...GEM, top: '#1c9cff' });
  m.add(bothSides(stepped(circle(0.16, 8), '1 0, .6 .1')), '#38b0ff', { ...GEM, at: [0, 0.27, 0] });
  const limbs = [
    '.08 .36, .17 .42, .07 .48',
    '.24 .18, .38 .26, .37 .37',
    '.3 -.02, .42 -.03, .45 -.13',
    '.2 -.26, .34 -.3, .33 -.43',
  ];
  for (const yaw of [0, Math.PI]) {
    for (const limb of limbs)
      m.tube('#5cc0ff', limb, [0.04, 0.042, 0.016], { turn: [0, yaw, 0], sides: 3, glow: 0.4 });
  }
  const seams = mirrored('0 -.42, .016 -.2, .016 .02, .31 .09, .31 .125, 0 .06');
  m.decal('#0c2f8a', [0, 0, 0.21], seams, { glow: 1 });
};

const coin: Build = (m) => {
  const edge = circle(0.41, 14);
  m.add(bothSides(stepped(edge, '1 0, .97 .06, .84 .09, .74 .04')), '#ffbe1c', { ...METAL, top: '#ffe24a' });
  const star = rosette(10, 0.52).toReversed();
  m.decal('#d9800c', [0.008, -0.02, 0.045], star, { scale: 0.28, glow: 1 });
  m.add(bothSides(stepped(star, '1 .17, 0 .55', true)), '#ffe25e', { ...METAL, ...BARE, scale: 0.25 });
};

/** Its loop is a heart, for it heals. */
const ankh: Build = (m) => {
  const cross = mirrored('.17 -.45, .11 -.21, .39 -.25, .39 .02, .1 -.01, .1 .04');
  m.add(bothSides(bevelled(cross, 0.062, 0.11)), '#38e058', { ...GEM, top: '#5cf468' });
  const heart = mirrored('0 -.26, .2 -.09, .29 .07, .24 .2, .11 .235, 0 .16');
  const loop = bothSides(stepped(heart, '1 0, .74 .14, .5 .14, .34 .04', true));
  m.add(loop, '#4cec60', { ...GEM, top: '#8cff74', at: [0, 0.21, 0.02] });
  m.decal('#0b5a2c', [0, 0.21, 0.06], heart, { scale: 0.4, glow: 1 });
};

export interface RelicLook {
  readonly model: Build;
  readonly colour: string;
  /** Of its sparks and its trail. */
  readonly light: string;
}

export const RELIC_LOOKS: Record<RelicId, RelicLook> = {
  ruby: { model: ruby, colour: '#f52440', light: '#ff7a6e' },
  moon: { model: moon, colour: '#e6eeff', light: '#d8ecff' },
  eye: { model: eye, colour: '#c65cfa', light: '#e08cff' },
  scarab: { model: scarab, colour: '#1c88ff', light: '#74d4ff' },
  coin: { model: coin, colour: '#ffc526', light: '#ffe37a' },
  ankh: { model: ankh, colour: '#48e860', light: '#92ff88' },
};
