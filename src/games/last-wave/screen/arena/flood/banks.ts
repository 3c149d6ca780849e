/** The flood's floor: an island of sand, the bed of the channel, its bridges, and a deck of planks all round. */
import {
  anyOf,
  arcOf,
  encircle,
  everywhere,
  paintFrieze,
  paveRing,
  repeat,
  rings,
  RUNNING_WAVE,
  scattering,
} from '../../../../../colosseum/paving.ts';
import { dice, type Roll } from '../../../../../kit/canvas/dice.ts';
import { haze } from '../../../../../kit/canvas/glow.ts';
import { fill, placed, stroke, type Pen } from '../../../../../kit/canvas/pen.ts';
import { box, oval, star } from '../../../../../kit/canvas/shapes.ts';
import type { Steps } from '../../../../../kit/jobs.ts';
import { TAU } from '../../../../../sim/maths.ts';
import type { Tables } from '../../../content/tables.ts';

/** A river's green, since teal is the hero's and blue the gems'. */
export const WATER = { shallow: '#93b79a', deep: '#47715c', foam: '#e9f5ea' };
const PLANKS = ['#b99d7c', '#b29574', '#c0a584', '#ad9274', '#b8a083'];
const BRIDGE_PLANKS = ['#d9bd92', '#d2b488', '#dfc59c'];
const KERB = ['#cfc8b6', '#c4bdac', '#d8d1bf'];
const GAP = '#6e5a4a';
const PLANK_METRES = 0.62;
const SHELL = 'M0 .14L-.17 -.04Q0 -.26 .17 -.04Z';

function* paintDeck(pen: Pen, roll: Roll, from: number, radius: number): Steps {
  fill(pen, everywhere(radius), GAP);
  for (let inner = from; inner < radius + 1; inner += PLANK_METRES) {
    placed(pen, { turn: roll(0, TAU) }, () =>
      paveRing(pen, roll, inner + 0.045, inner + PLANK_METRES, Math.round(inner * 1.7), PLANKS),
    );
  }
  yield;
  repeat(Math.round(radius * 28), (grain) => {
    const [reach, start] = [roll(from, radius), roll(0, TAU)];
    stroke(
      pen,
      arcOf(reach, start, start + roll(0.6, 2) / reach),
      grain % 2 ? '#6e5a4a2c' : '#f0e0c030',
      0.04,
    );
  });
  yield;
  scattering(
    pen,
    roll,
    radius,
  )(Math.round(radius * 4), (patch) =>
    haze(pen, 0, 0, roll(0.8, 2), patch % 2 ? '#5d5648' : '#6f8468', 0.3, 0.6),
  );
  encircle(pen, radius - 1.3, 10, () => {
    for (const coil of [0.16, 0.32, 0.48]) {
      stroke(pen, oval(0, 0, coil), '#6e5a4a88', 0.18);
      stroke(pen, oval(0, 0, coil), '#d8c7a2', 0.11);
    }
  });
}

function paintIsland(pen: Pen, roll: Roll, radius: number): void {
  fill(
    pen,
    oval(0, 0, radius),
    rings(pen, radius * 0.4, radius, ['#ece0c2', '#e6d7b4', '#dccba6', '#b3a482']),
  );
  repeat(90, () => {
    const [reach, start] = [roll(radius * 0.5, radius * 0.96), roll(0, TAU)];
    stroke(pen, arcOf(reach, start, start + roll(1, 3) / reach), '#a8977038', 0.07);
  });
  scattering(
    pen,
    roll,
    radius * 0.68,
  )(46, (find) => {
    if (find % 3) fill(pen, oval(0, 0, roll(0.06, 0.14), 0.07), '#a89c88');
    else fill(pen, find % 2 ? SHELL : star(0, 0, 0.22, 5, 0.42), find % 2 ? '#f8f1e2' : '#cfae8c');
  });
  const rose = radius * 0.42;
  fill(pen, oval(0, 0, rose + 0.6), '#a89c88');
  paveRing(pen, roll, 0.02, rose - 0.55, 16, KERB);
  paveRing(pen, roll, rose - 0.5, rose + 0.54, 20, ['#93a592', '#8c9f8c']);
  paintFrieze(pen, rose, RUNNING_WAVE, '#ece6d4');
  placed(pen, { turn: Math.PI / 4 }, () => fill(pen, star(0, 0, rose * 0.55, 4, 0.3), '#93a592'));
  fill(pen, star(0, 0, rose * 0.76, 4, 0.24), '#f1ead8');
}

/** It runs along +x. */
function paintBridge(pen: Pen, roll: Roll, from: number, to: number, half: number): void {
  fill(pen, box(from, -half, to - from, half * 2), GAP);
  for (let along = from; along < to - 0.2; along += 0.5) {
    fill(pen, box(along + 0.025, -half, 0.45, half * 2, 0.05), anyOf(roll, BRIDGE_PLANKS));
  }
  for (const edge of [-half, half - 0.26]) {
    fill(pen, box(from, edge, to - from, 0.26), '#7d6248');
    for (let along = from + 0.25; along < to; along += 1)
      fill(pen, oval(along, edge + 0.13, 0.06), '#d8c7a2');
  }
}

export function* paintBanks(pen: Pen, radius: number, { arena, arenas: { flood } }: Tables): Steps {
  const roll = dice(33);
  const [inner, outer] = [flood.innerShare * arena.radiusMetres, flood.outerShare * arena.radiusMetres];
  yield* paintDeck(pen, roll, outer, radius);
  yield;
  fill(pen, oval(0, 0, outer + 0.65), GAP);
  paveRing(pen, roll, outer, outer + 0.6, Math.round(outer * 5), KERB);
  fill(pen, oval(0, 0, outer), rings(pen, inner, outer, [WATER.shallow, WATER.deep, WATER.deep]));
  paintIsland(pen, roll, inner);
  yield;
  const { count, turn } = flood.bridges;
  repeat(count, (bridge) =>
    placed(pen, { turn: (turn + bridge / count) * TAU }, () =>
      paintBridge(pen, roll, inner - 0.9, outer + 0.9, flood.bridgeHalfMetres),
    ),
  );
  yield;
}
