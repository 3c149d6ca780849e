/** The aim, drawn straight from the player's hands so that it never lags. */
import { INK } from '../../../../kit/canvas/colour.ts';
import { glow } from '../../../../kit/canvas/glow.ts';
import { fill, stroke, type Pen } from '../../../../kit/canvas/pen.ts';
import { oval } from '../../../../kit/canvas/shapes.ts';
import { around, spanning, stamp, type Sprite } from '../../../../kit/canvas/sprite.ts';
import { clamp } from '../../../../sim/maths.ts';
import { aimRadians, alongAim, FIELD, TOWER } from '../../content/field.ts';
import { CREAM, CYAN, FIRELIGHT, FROST, HAZES, VENOM } from '../art/palette.ts';
import type { Frame } from './frame.ts';
import type { Horde } from './horde.ts';
import { muzzleAt, SIGHTED_PIXELS } from './outpost.ts';
import { quarryOf } from './quarry.ts';
import { arcHeight } from './shots.ts';
import type { Stock } from './stock.ts';

const DOT_GAP = 17;
const BRACKETS_RADIUS = 26;
const CHARGED = '#ffe94a';
const FIRST_DOT = 76;

function pixelsToEdge(aim: number): number {
  const radians = aimRadians(aim);
  const toSide = FIELD.width / 2 / Math.abs(Math.sin(radians));
  return Math.min(toSide, (TOWER.y - FIELD.top + 20) / Math.cos(radians));
}

/** The dots take the colour of whatever the next hit carries. */
function dotColour({ view: { charges } }: Frame): string {
  if (charges.freeze > 0) return FROST;
  if (charges.poison > 0) return VENOM;
  return charges.chain > 0 ? CHARGED : CREAM;
}

const dot = (stock: Stock, colour: string): Sprite =>
  stock.picture(`dot ${colour}`, around(5), (pen) => {
    fill(pen, oval(0, 0, 4.2), `${INK}bb`);
    fill(pen, oval(0, 0, 2.7), colour);
  });

function drawDots(
  { pen, stock, hands, idleSeconds }: Frame,
  colour: string,
  reach: number,
  arcs: boolean,
): void {
  const sprite = dot(stock, colour);
  const [sin, cos] = [Math.sin(aimRadians(hands.aim)), Math.cos(aimRadians(hands.aim))];
  for (let pixels = FIRST_DOT + ((idleSeconds * 16) % DOT_GAP); pixels < reach; pixels += DOT_GAP) {
    const height = arcs ? arcHeight(pixels, reach) : 0;
    stamp(
      pen,
      sprite,
      TOWER.x + sin * pixels,
      TOWER.y - cos * pixels - height,
      (stock.highContrast ? 1.5 : 1) + height / 90,
    );
  }
}

function drawMarker(pen: Pen): void {
  const cross = `${oval(0, 0, 24, 13)}M-33 0h15M18 0h15M0 -19v10M0 9v10`;
  glow(pen, 0, 0, 36, HAZES.aim, 0.45, 0.55);
  stroke(pen, cross, INK, 5);
  stroke(pen, cross, CYAN, 2.6);
}

const marker = (stock: Stock): Sprite => stock.picture('marker', around(37, 23), drawMarker);

/** The pale strip is the stretch where the arrow flies low enough to hit. */
function drawLanding(frame: Frame, landingPixels: number): void {
  const { pen, stock, hands, tables } = frame;
  // A shot that would land beyond the field keeps its marker at the edge, where it can be seen.
  const shownPixels = Math.min(landingPixels, pixelsToEdge(hands.aim));
  const low = alongAim(hands.aim, clamp(landingPixels - tables.shots.lowPixels, 0, shownPixels));
  const { x, y } = alongAim(hands.aim, shownPixels);
  const strip = `M${low.x} ${low.y}L${x} ${y}`;
  pen.sketch(spanning([low, { x, y }], 7), strip, (ink) => stroke(ink, strip, '#7fe6ff48', 14));
  drawDots(frame, CYAN, shownPixels, true);
  stamp(pen, marker(stock), x, y);
}

function drawLaser({ pen, hands, view }: Frame): void {
  const points = [
    muzzleAt(hands.aim, view.weapon),
    alongAim(hands.aim, SIGHTED_PIXELS),
    alongAim(hands.aim, pixelsToEdge(hands.aim)),
  ];
  const beam = `M${points.map(({ x, y }) => `${x} ${y}`).join('L')}`;
  pen.sketch(spanning(points, 5), beam, (ink) => {
    stroke(ink, beam, '#ff2a2030', 9);
    stroke(ink, beam, '#ff3a30', 2.8);
    stroke(ink, beam, '#ffe0d8', 0.9);
  });
}

function drawPlacing({ pen, stock, hands: { placing }, tables }: Frame): void {
  if (!placing) return;
  const { item, at } = placing;
  const { radius } = tables.items[item];
  pen.sketch(spanning([at], radius + 3), 'placing', (ink) => {
    const reach = oval(at.x, at.y, radius);
    fill(ink, reach, `${FIRELIGHT}38`);
    stroke(ink, reach, INK, 5, [10, 9]);
    stroke(ink, reach, CREAM, 2.4, [10, 9]);
  });
  stamp(pen, stock.item(item), at.x, at.y, 1.2);
}

function drawBrackets(pen: Pen): void {
  const corners = 'M-30 -18v-12h12M18 -30h12v12M30 18v12h-12M-18 30h-12v-12';
  stroke(pen, corners, INK, 7);
  stroke(pen, corners, CREAM, 3.6);
}

const brackets = (stock: Stock): Sprite => stock.picture('brackets', around(35), drawBrackets);

/** The dark keeps its secrets: only a zombie that is lit gets brackets. */
function drawQuarry({ pen, stock, view, hands, tables }: Frame, horde: Horde): void {
  const zombies = horde.actors.map(({ seen }) => seen);
  for (const { id, radius } of quarryOf(zombies, hands, view.weapon, tables, view.guns[view.weapon].arcs)) {
    const actor = horde.find(id);
    if (!actor?.isInSight || actor.seen.doing === 'burrowed') continue;
    stamp(pen, brackets(stock), actor.place.x, actor.place.y, (radius + 6) / BRACKETS_RADIUS);
  }
}

export function drawSights(frame: Frame, horde: Horde): void {
  const { view, hands } = frame;
  if (view.phase === 'over' || view.phase === 'dawn') return;
  if (view.scoped) drawLaser(frame);
  else if (hands.landingPixels !== null) drawLanding(frame, hands.landingPixels);
  else drawDots(frame, dotColour(frame), pixelsToEdge(hands.aim), false);
  drawQuarry(frame, horde);
  drawPlacing(frame);
}

export function bakeSights(stock: Stock): void {
  for (const colour of [CREAM, FROST, VENOM, CHARGED, CYAN]) dot(stock, colour);
  marker(stock);
  brackets(stock);
}
