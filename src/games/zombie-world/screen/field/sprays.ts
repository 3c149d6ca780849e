/** The field's kinds of particle, and how each is drawn. */
import { cel } from '../../../../kit/canvas/cel.ts';
import { glow, haze } from '../../../../kit/canvas/glow.ts';
import { fill } from '../../../../kit/canvas/pen.ts';
import { box, star } from '../../../../kit/canvas/shapes.ts';
import { around, stamp, stampTurned, type Sprite } from '../../../../kit/canvas/sprite.ts';
import type { Particle, Spray } from '../../../../kit/particles.ts';
import { BRASS, CREAM, CYAN, FROST, GOLD_GLINT, HAZES, HEALTHY, STONE } from '../art/palette.ts';
import type { Frame } from './frame.ts';
import type { Stock } from './stock.ts';

export interface Speck {
  readonly shape: 'shard' | 'chunk' | 'glint' | 'ember' | 'smoke';
  readonly colour: string;
}

type Motion = Omit<Spray<Speck>, 'look'>;

const spray =
  (shape: Speck['shape'], motion: Motion) =>
  (colour: string): Spray<Speck> => ({ look: { shape, colour }, ...motion });

const THROWN = { gravity: 760, spin: 14, lift: [70, 230] } as const;

export const shards = spray('shard', { ...THROWN, seconds: [0.5, 1], size: [0.6, 1.4], speed: [40, 170] });
export const sparks = spray('glint', { seconds: [0.15, 0.4], size: [0.4, 0.9], speed: [90, 330], drag: 6 });
export const glints = spray('glint', { seconds: [0.5, 0.8], size: [0.6, 1.2], lift: [8, 36] });
export const embers = spray('ember', { seconds: [0.5, 1.1], size: [4, 8], speed: [0, 22], lift: [30, 80] });
export const fireball = spray('ember', {
  seconds: [0.3, 0.6],
  size: [22, 42],
  speed: [60, 260],
  lift: [0, 60],
  drag: 5,
});
export const smoke = spray('smoke', {
  seconds: [0.6, 1.3],
  size: [14, 28],
  speed: [10, 90],
  lift: [8, 34],
  drag: 3,
});
const chunks = spray('chunk', { ...THROWN, seconds: [0.6, 1.1], size: [0.5, 1.3], speed: [30, 130] });

export const DUST = smoke(HAZES.dust);
export const SOOT = smoke(HAZES.soot);
export const BRICKS = chunks(STONE);
export const CLODS = { ...chunks('#6b5a43'), size: [0.4, 0.8], speed: [15, 70] } as const;
export const CASING = { ...chunks(BRASS), size: [0.55, 0.55], speed: [50, 100] } as const;

const MOST_IN_A_CROWD = 24;
const SOLIDS = { shard: 'M-4 3L0 -5L5 3Z', chunk: box(-5, -3, 10, 6, 1) };

const GLINT_COLOURS = [CREAM, BRASS, CYAN, HEALTHY, FROST, GOLD_GLINT];

const speck = (stock: Stock, shape: 'glint' | keyof typeof SOLIDS, colour: string): Sprite =>
  stock.picture(shape + colour, around(7), (pen) =>
    shape === 'glint' ? fill(pen, star(0, 0, 7), colour) : cel(pen, SOLIDS[shape], colour, 1.2),
  );

/** `colours` are those of the dead. */
export function bakeDebris(stock: Stock, colours: readonly string[]): void {
  for (const colour of colours) speck(stock, 'shard', colour);
  for (const colour of GLINT_COLOURS) speck(stock, 'glint', colour);
  for (const { look } of [BRICKS, CLODS, CASING]) speck(stock, 'chunk', look.colour);
}

/** A soft patch that is copied, where a `glow` is stretched and blended. */
export const patch = (stock: Stock, colour: string, radius: number, squash = 1): Sprite =>
  stock.picture(`patch ${radius}${colour}`, around(radius, radius * squash), (pen) =>
    haze(pen, 0, 0, radius, colour, 1, squash),
  );

function drawPlainly({ pen, stock }: Frame, { spray: { look }, x, y, height, age }: Particle<Speck>): void {
  const { shape, colour } = look;
  const isSoft = shape === 'smoke' || shape === 'ember';
  pen.globalAlpha = shape === 'smoke' ? 0.6 * (1 - age) : Math.min(1, (1 - age) * 3);
  stamp(
    pen,
    isSoft ? patch(stock, colour, shape === 'smoke' ? 22 : 6) : speck(stock, shape, colour),
    x,
    y - height,
  );
  pen.globalAlpha = 1;
}

/** In a crowd only the newest are drawn. */
export function drawParticles(frame: Frame, live: readonly Particle<Speck>[]): void {
  const [draw, first] = frame.isCrowded ? [drawPlainly, live.length - MOST_IN_A_CROWD] : [drawParticle, 0];
  live.forEach((particle, index) => index >= first && draw(frame, particle));
}

function drawParticle({ pen, stock }: Frame, particle: Particle<Speck>): void {
  const { x, age, size, turn } = particle;
  const { shape, colour } = particle.spray.look;
  const y = particle.y - particle.height;
  if (shape === 'smoke') return haze(pen, x, y, size * (0.6 + age), colour, 0.6 * (1 - age));
  if (shape === 'ember') return glow(pen, x, y, size * (1 - age * 0.5), colour, 1.6 * (1 - age));
  const sprite = speck(stock, shape, colour);
  if (shape === 'glint') stamp(pen, sprite, x, y, size * Math.sin(Math.sqrt(age) * Math.PI));
  else stampTurned(pen, sprite, x, y, turn, size * Math.min(1, (1 - age) * 4));
}
