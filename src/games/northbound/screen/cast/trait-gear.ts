/** What a trait's enemies wear, over their own models: a small likeness of their portal's outline. */
import { SIDES, type Build, type Modeller } from '../../../../kit/three/model.ts';
import { METAL } from '../../../../kit/three/toy-body.ts';
import { DUSK, GALE, IRON, LEECH, MIST, WINE } from './palette.ts';
import { egg, flame } from './trait-portals.ts';

/** It is built on both shoulders, and moves with the trunk. */
function shouldered(build: (m: Modeller, side: number) => void): Build {
  return (m) =>
    m.bone('body', [0, 0.45, 0], () => {
      for (const side of SIDES) build(m, side);
    });
}

export const plates = shouldered((m, side) => {
  m.box('#68748c', [side * 0.56, 0.62, 0.2], [0.4, 0.8, 0.4], {
    ...METAL,
    top: IRON,
    turn: [0, 0, side * 0.08],
  });
});

export const wings = shouldered((m, side) => {
  const wing = '0 0, .55 .05, .45 .2, .85 .38, .66 .48, .95 1, .2 .5';
  m.plate(DUSK, [side * 0.2, 0.7, -0.25], wing, 0.05, {
    turn: [-0.2, side < 0 ? Math.PI : 0, 0],
    top: GALE,
    glow: 0.8,
  });
});

export const eggs = shouldered((m, side) => egg(m, [side * 0.46, 1.05, -0.15], 0.28));

export const flames = shouldered((m, side) => flame(m, [side * 0.66, 1, -0.05], 0.7));

export const clouds = shouldered((m, side) => {
  m.ball(MIST, [side * 0.36, 0.26, 0.1], [0.48, 0.28, 0.45], { top: '#fbf8ff', glow: 0.7 });
});

export const feelers = shouldered((m, side) => {
  const coil = `${side * 0.25} .7 -.2, ${side * 0.6} .95 -.1, ${side * 0.85} .7, ${side * 0.7} .25 .1`;
  m.tube(LEECH, coil, [0.1, 0.13, 0.12, 0.1, 0], { top: WINE, glow: 0.7 });
});
