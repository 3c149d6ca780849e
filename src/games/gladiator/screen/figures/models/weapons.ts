/** What the fighters hold. Each points up from its grip, with its edges toward +z and -z. */
import { FISH, trident } from '../../../../../colosseum/cast/arms.ts';
import { CREAM, LEATHER } from '../../../../../colosseum/cast/palette.ts';
import { SIDES, type Modeller } from '../../../../../kit/three/model.ts';
import { skin } from '../../../../../kit/three/solids.ts';
import { METAL, NO_INK, QUARTER_TURN, STEEL, WOOD } from '../../../../../kit/three/toy-body.ts';
import { pointsOf, type Vec } from '../../../../../kit/three/vector.ts';
import { TAU } from '../../../../../sim/maths.ts';
import { band, SLIM, SMALL } from './body.ts';
import type { Colours } from './outfit.ts';

/** From the grip to the point. */
export const LENGTHS = { gladius: 0.82, sica: 0.82, longsword: 1.08, trident: 1.3, pick: 0.78 };

const KNOB = { sides: 3, rings: 3, ...METAL };

/** Each point of `spine` is half the blade's width, a height, and how far it has curved forward. */
function blade(m: Modeller, spine: string, length: number): void {
  const rows = pointsOf(spine).map(([half, share, curve]): Vec[] => {
    const [y, ridge] = [share * length, Math.min(half, 0.028)];
    const edge: Vec = [0, y, curve + half];
    return [edge, [ridge, y, curve], [0, y, curve - half], [-ridge, y, curve], edge];
  });
  m.add(skin(rows), '#b9c8e2', { top: '#f6faff', faceted: true, glow: 0.35, ...METAL });
}

function hilt(m: Modeller, { trim, shade, plume }: Colours, below: number, across: number): void {
  m.tube(shade, `0 ${-below}, 0 .12`, [0.034, 0.034], { sides: 3 });
  m.ball(trim, [0, -below - 0.02, 0], 0.052, KNOB);
  m.tube(trim, `0 .16 ${-across}, 0 .12 0, 0 .16 ${across}`, [0.026, 0.045, 0.026], { sides: 3, ...METAL });
  for (const side of SIDES) m.ball(trim, [0, 0.16, side * across], 0.038, KNOB);
  m.ball(plume, [0, 0.13, 0], [0.056, 0.04, 0.036], { ...SMALL, glow: 0.6 });
}

export function gladius(m: Modeller, colours: Colours): void {
  hilt(m, colours, 0.12, 0.11);
  blade(m, '.075 .16, .062 .42, .088 .76, 0 1', LENGTHS.gladius);
}

export function sica(m: Modeller, colours: Colours): void {
  hilt(m, colours, 0.11, 0.085);
  blade(m, '.042 .16, .05 .38 .03, .068 .6 .04, .08 .78 .01, .045 .91 -.05, 0 1 -.14', LENGTHS.sica);
}

export function longsword(m: Modeller, colours: Colours): void {
  hilt(m, colours, 0.27, 0.19);
  blade(m, '.07 .12, .06 .84, 0 1', LENGTHS.longsword);
}

export function fishingSpear(m: Modeller, { shade, trim }: Colours): void {
  m.group({ at: [0, LENGTHS.trident - 1.6 * 0.68, 0], scale: 0.68, turn: [0, QUARTER_TURN, 0] }, () => {
    trident(m, shade, trim);
    m.tube(shade, '0 -1.15, 0 -.6', [0.05, 0.05]);
    for (const y of [-1.15, 0.84]) m.ball(trim, [0, y, 0], 0.095, KNOB);
    for (const y of [0.2, 0.3, 0.68]) band(m, CREAM, y, 0.062, 0.05, { sides: 3 });
  });
}

export function pick(m: Modeller, { trim, cloth }: Colours): void {
  m.lathe(WOOD, `0 -.27, .048 -.25, .034 -.15, .044 ${LENGTHS.pick}, 0 .8`, { sides: 3, top: '#b97d4b' });
  const head = '0 .54 -.3, 0 .67 -.16, 0 .7 0, 0 .66 .22, 0 .47 .44';
  m.tube('#a9bfdc', head, [0, 0.062, 0.085, 0.07, 0.045, 0], { sides: 3, top: STEEL, glow: 0.2, ...METAL });
  m.box(trim, [0, 0.69, 0], [0.17, 0.19, 0.12], METAL);
  for (const y of [0.2, 0.27, 0.52]) band(m, cloth, y, 0.052, 0.045, { sides: 3 });
}

/** It faces +z, and curves round its bearer. */
export function scutum(m: Modeller, { cloth, shade, trim }: Colours): void {
  const [radius, arc, tall] = [0.56, 1.16, 0.44];
  const at = (across: number, y: number, out = 0): Vec => {
    const angle = (across * arc) / 2;
    return [Math.sin(angle) * (radius + out), y, Math.cos(angle) * (radius + out) - radius + 0.14];
  };
  const acrosses = [-1, -0.66, -0.33, 0, 0.33, 0.66, 1];
  const row = (end: number, out = 0): Vec[] =>
    acrosses.map((across) => at(across, end * (tall - across ** 4 * 0.06), out));
  m.add(skin([row(-1), row(1)]), shade, { top: cloth, ...NO_INK });
  m.add(skin([row(1, -0.02), row(-1, -0.02)]), LEATHER, { top: WOOD, ...NO_INK });
  for (const side of SIDES) {
    const rim = { sides: 3, ...METAL };
    m.tube(trim, row(side), [0.034, 0.034, 0.034, 0.034], rim);
    m.tube(trim, [at(side, 0.06 - tall), at(side, tall - 0.06)], [0.034, 0.034], rim);
    for (const end of SIDES) m.ball(trim, at(side, end * (tall - 0.06)), 0.052, KNOB);
    for (const y of [-0.26, 0, 0.26]) m.ball(trim, at(side * 0.76, y), 0.026, SMALL);
  }
  m.plate(CREAM, [0, 0, 0.135], FISH, 0.04, { turn: [0, 0, -QUARTER_TURN], glow: 0.4, ...NO_INK });
  m.spot(shade, [0.02, 0.17, 0.16], 0.028);
  m.box(LEATHER, [0, 0, 0.06], [0.36, 0.07, 0.04], NO_INK);
}

export function pouch(m: Modeller, colour: string, cord: string, at: Vec, size: number): void {
  m.group({ at, scale: size }, () => {
    m.lathe(colour, '0 -.2, .09 -.18, .115 -.1, .045 0, .075 .06, 0 .04', SLIM);
    band(m, cord, 0, 0.058, 0.03);
  });
}

/** Cords that cross over a round shape. `profile` is radius and height, and the weights hang at its end. */
export function netting(m: Modeller, profile: string, cord: string, weight: string, gauge: number): void {
  const [rings, count] = [pointsOf(profile), 9];
  for (let strand = 0; strand < count; strand++) {
    for (const hand of SIDES) {
      const path = rings.map(([radius, y], ring): Vec => {
        const angle = ((strand + (hand * ring) / 2) / count) * TAU;
        return [Math.sin(angle) * radius, y, Math.cos(angle) * radius];
      });
      path.slice(1).forEach((to, ring) => {
        m.tube(cord, [path[ring] ?? to, to], [gauge, gauge], {
          sides: 3,
          faceted: true,
          glow: 0.3,
          ...NO_INK,
        });
        if (hand > 0 && ring === rings.length - 2)
          m.ball(weight, to, gauge * 2.6, { ...KNOB, sides: 2, rings: 2 });
      });
    }
  }
}
