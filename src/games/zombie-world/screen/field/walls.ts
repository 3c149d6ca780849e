/** The four segments, with their bars, the shield, and what Fortify adds to them. */
import { INK } from '../../../../kit/canvas/colour.ts';
import { glow } from '../../../../kit/canvas/glow.ts';
import { blended, clipped, fill, stroke, type Pen } from '../../../../kit/canvas/pen.ts';
import { box, polygon, polyline, type Corner } from '../../../../kit/canvas/shapes.ts';
import { around, stamp, type Bounds, type Sprite } from '../../../../kit/canvas/sprite.ts';
import type { Steps } from '../../../../kit/jobs.ts';
import { fieldText } from '../../../../locales/generated/zombie-world/field.ts';
import type { Point } from '../../../../sim/maths.ts';
import { FIELD, SEGMENT_WIDTH, segmentMiddleX, WALL_SEGMENTS } from '../../content/field.ts';
import type { Tables } from '../../content/tables.ts';
import {
  drawPillar,
  drawStretch,
  drawWallSpikes,
  drawWire,
  PILLAR_HEIGHT,
  WALL_HEIGHT,
  wallFoot,
} from '../art/masonry.ts';
import { CYAN, FIRELIGHT } from '../art/palette.ts';
import { WALL_BAR, wallBarX } from '../viewport.ts';
import type { Frame } from './frame.ts';
import { barBounds, drawBar, drawCapsule, healthColour } from './gauges.ts';
import type { Stock } from './stock.ts';

/** A multiple of three, so that the stonework changes colour when the bar does. */
const WEAR_STAGES = 6;
const SHUDDER_SECONDS = 0.22;
const PILLARS = Array.from({ length: WALL_SEGMENTS + 1 }, (_, index) => index * SEGMENT_WIDTH);

export const TORCHES: readonly Point[] = [1, 3].map((index) => {
  const x = index * SEGMENT_WIDTH;
  return { x, y: wallFoot(x) - PILLAR_HEIGHT };
});

export function segmentMiddle(segment: number): Point {
  const x = segmentMiddleX(segment);
  return { x, y: wallFoot(x) - WALL_HEIGHT / 2 };
}

function boundsOf(segment: number): Bounds {
  return {
    left: segment * SEGMENT_WIDTH - 6,
    top: segmentMiddle(segment).y - 54,
    width: SEGMENT_WIDTH + 12,
    height: 108,
  };
}

function stonework(stock: Stock, segment: number, share: number): Sprite {
  const health = Math.ceil(share * WEAR_STAGES) / WEAR_STAGES;
  return stock.picture(`wall ${segment} ${health}`, boundsOf(segment), (pen) =>
    drawStretch(pen, segment * SEGMENT_WIDTH, health, health > 0 ? healthColour(health) : undefined),
  );
}

function spikes(stock: Stock, segment: number): Sprite {
  return stock.picture(`spikes ${segment}`, boundsOf(segment), (iron) =>
    drawWallSpikes(iron, segment * SEGMENT_WIDTH),
  );
}

const breachLabel = (stock: Stock, mending: boolean): Sprite =>
  stock.keptWords(mending ? fieldText().rebuilding : fieldText().breach, 14, '#ffffff');

const pillar = (stock: Stock): Sprite => stock.fitted(stock.figure(drawPillar));

/** The new wall grows out of the rubble. */
function drawRebuilding({ pen, stock, tables }: Frame, segment: number, rebuilt: number): void {
  const sprite = stonework(stock, segment, tables.defences.rebuiltHp / tables.defences.wallHp);
  const [left, right] = [sprite.left, sprite.left + sprite.width];
  const level = (x: number): Corner => [x, wallFoot(x) - rebuilt * (WALL_HEIGHT + 4)];
  const built = polygon([level(left), level(right), [right, FIELD.bottom], [left, FIELD.bottom]]);
  pen.sketch(sprite, `rebuilt ${rebuilt}`, (ink) =>
    clipped(ink, built, () => blended(ink, 'source-over', 0.8, () => stamp(ink, sprite))),
  );
}

export class Walls {
  private readonly shudders = new Map<number, number>();

  shudder(segment: number): void {
    this.shudders.set(segment, SHUDDER_SECONDS);
  }

  draw(frame: Frame): void {
    const { pen, stock, view, tables, seconds } = frame;
    view.walls.forEach(({ hp, rebuilt }, segment) => {
      const shudder = Math.max(0, (this.shudders.get(segment) ?? 0) - seconds);
      this.shudders.set(segment, shudder);
      if (hp > 0 && view.upgrades.includes('wall-spikes')) stamp(pen, spikes(stock, segment));
      stamp(
        pen,
        stonework(stock, segment, hp / tables.defences.wallHp),
        0,
        Math.sin(shudder * 60) * shudder * 12,
      );
      if (hp <= 0 && rebuilt > 0) drawRebuilding(frame, segment, rebuilt);
    });
    for (const x of PILLARS) stamp(pen, pillar(stock), x, wallFoot(x));
  }
}

function wire(stock: Stock, tables: Tables): Sprite {
  const { depthPixels } = tables.upgrades['barbed-wire'];
  const bounds = { left: -10, top: 490 - depthPixels, width: FIELD.width + 20, height: depthPixels + 50 };
  return stock.picture('wire', bounds, (coil) => {
    for (const share of [0.85, 0.35]) drawWire(coil, depthPixels * share);
  });
}

export function drawBarbedWire({ pen, stock, view, tables }: Frame): void {
  if (view.upgrades.includes('barbed-wire')) stamp(pen, wire(stock, tables));
}

export function drawTorches({ pen, stock, idleSeconds }: Frame, darkness: number): void {
  TORCHES.forEach(({ x, y }, torch) => {
    glow(pen, x, y - 8, 36, FIRELIGHT, darkness * 0.55);
    stamp(pen, stock.flame(idleSeconds * 1.5 + torch / 2), x, y + 1, darkness * 0.9);
  });
}

function arcAboveWall(lift: number): Corner[] {
  const across = Array.from({ length: 21 }, (_, step) => (step * FIELD.width) / 20);
  return across.map((x) => [x, wallFoot(x) - lift]);
}

function drawForceField(pen: Pen): void {
  fill(pen, polygon([...arcAboveWall(58), ...arcAboveWall(0).reverse()]), '#2f9fe048');
  stroke(pen, polyline(arcAboveWall(56)), '#2f9fe066', 10);
  stroke(pen, polyline(arcAboveWall(58)), CYAN, 2.5);
  stroke(pen, polyline(arcAboveWall(46)), '#7fe6ff88', 2, [18, 12]);
}

function forceField(stock: Stock): Sprite {
  const bounds = { left: -6, top: wallFoot(FIELD.width / 2) - 64, width: FIELD.width + 12, height: 110 };
  return stock.picture('force field', bounds, drawForceField);
}

export function drawShield({ pen, stock, view, idleSeconds }: Frame): void {
  if (view.shieldSeconds <= 0) return;
  const strength = Math.min(1, view.shieldSeconds) * (0.88 + 0.12 * Math.sin(idleSeconds * 6));
  blended(pen, 'lighter', strength, () => stamp(pen, forceField(stock)));
}

/** One picture for each field pixel of its length. */
function wallBar(stock: Stock, share: number): Sprite {
  const { width, height } = WALL_BAR;
  const [length, colour] = [Math.round(share * width), healthColour(share)];
  return stock.picture(`bar ${length}${colour}`, barBounds(0, 0, width, height), (pen) =>
    drawBar(pen, 0, 0, width, height, Math.max(length, 0.1) / width, colour),
  );
}

/** A breach's sign fades while a zombie is behind it. */
export function drawWallBars({ pen, stock, view, tables }: Frame, zombies: readonly Point[]): void {
  view.walls.forEach(({ hp, rebuilt }, segment) => {
    const x = wallBarX(segment);
    const { y } = WALL_BAR;
    if (hp > 0) return stamp(pen, wallBar(stock, hp / tables.defences.wallHp), x, y);
    const hides = zombies.some((zombie) => Math.abs(zombie.x - x) < 54 && Math.abs(zombie.y - y) < 36);
    pen.globalAlpha = hides ? 0.35 : 1;
    const mending = rebuilt > 0 && !view.intruder;
    pen.sketch(around(42, 11, x, y + 4), `breach ${mending} ${rebuilt}`, (ink) => {
      fill(ink, box(x - 42, y - 6, 84, 20, 7), INK);
      fill(ink, box(x - 40, y - 4, 80, 16, 5), mending ? '#1d6580' : '#e0322c');
      if (rebuilt > 0) drawCapsule(ink, x - 36, y + 13, 72 * rebuilt, 3.5, CYAN);
    });
    stamp(pen, breachLabel(stock, mending), x, y + 3.5);
    pen.globalAlpha = 1;
  });
}

export function* bakeWalls(stock: Stock, tables: Tables): Steps {
  for (let segment = 0; segment < WALL_SEGMENTS; segment++) {
    spikes(stock, segment);
    for (let stage = 0; stage <= WEAR_STAGES; stage++) {
      stonework(stock, segment, stage / WEAR_STAGES);
      yield;
    }
  }
  for (let length = 0; length <= WALL_BAR.width; length++) wallBar(stock, length / WALL_BAR.width);
  yield;
  for (const mending of [false, true]) breachLabel(stock, mending);
  pillar(stock);
  wire(stock, tables);
  forceField(stock);
}
