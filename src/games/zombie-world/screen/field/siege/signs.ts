/** A Siege's warnings: the night's front, a surge, and a boss's weak moment. */
import { INK } from '../../../../../kit/canvas/colour.ts';
import { glow } from '../../../../../kit/canvas/glow.ts';
import { fill, placed, stroke, type Pen } from '../../../../../kit/canvas/pen.ts';
import { star } from '../../../../../kit/canvas/shapes.ts';
import { around, stamp, type Sprite } from '../../../../../kit/canvas/sprite.ts';
import { clamp, TAU, type Point } from '../../../../../sim/maths.ts';
import { segmentMiddleX, wallY } from '../../../content/field.ts';
import type { Tables } from '../../../content/tables.ts';
import type { WeaponId } from '../../../content/weapons.ts';
import type { BossView, SiegeView } from '../../../protocol-siege.ts';
import { ALARM, BRASS, CREAM, CYAN, HAZES } from '../../art/palette.ts';
import { WEAPON_LOOKS } from '../../looks/weapons.ts';
import type { Actor } from '../actor.ts';
import type { Frame } from '../frame.ts';
import { drawChargeLane } from '../horde.ts';
import type { Stock } from '../stock.ts';

const ARROW_GAP = 38;
const SPOT_RADIUS = 23;
const ICON_UNITS = 512;

function drawArrow(pen: Pen, scale: number, colour: string): void {
  placed(pen, { scale }, () => {
    const arrow = 'M-40 -20L0 0L40 -20V-2L0 19L-40 -2Z';
    fill(pen, arrow, colour);
    stroke(pen, arrow, INK, 3);
  });
}

const surgeArrow = (stock: Stock): Sprite =>
  stock.picture('surge', around(43, 23), (pen) => drawArrow(pen, 1, ALARM));
const frontArrows = (stock: Stock): Sprite =>
  stock.picture('front', around(24, 22), (pen) => {
    for (const y of [-8, 8]) placed(pen, { y }, () => drawArrow(pen, 0.52, '#ff8a5c'));
  });
const dizzyStar = (stock: Stock): Sprite =>
  stock.picture('dizzy', around(12), (pen) => {
    fill(pen, star(0, 0, 10, 5, 0.5), BRASS);
    stroke(pen, star(0, 0, 10, 5, 0.5), INK, 1.6);
  });
/** It bears the gun that suits, and lies on the boss's own body, so that it covers no other zombie. */
const weakSpot = (stock: Stock, weapon: WeaponId): Sprite =>
  stock.picture(`weak spot ${weapon}`, around(SPOT_RADIUS + 2), (pen) => {
    const burst = star(0, 0, SPOT_RADIUS, 12, 0.8);
    fill(pen, burst, BRASS);
    stroke(pen, burst, INK, 2);
    placed(pen, { x: -15, y: -15, scale: 30 / ICON_UNITS }, () => fill(pen, WEAPON_LOOKS[weapon].icon, INK));
  });

/** A ring that is drawn for a `share` of its way round, from the top. */
export function drawRing(
  { pen }: Frame,
  { x, y }: Point,
  radius: number,
  share: number,
  colour: string,
): void {
  pen.sketch(around(radius + 5, radius + 5, x, y), colour + share, (ink) => {
    ink.lineCap = 'round';
    ink.beginPath();
    ink.arc(x, y, radius, -TAU / 4, TAU * (share - 0.25));
    ink.strokeStyle = INK;
    ink.lineWidth = 6.5;
    ink.stroke();
    ink.strokeStyle = colour;
    ink.lineWidth = 3.6;
    ink.stroke();
  });
}

/** These lie on the ground, under the zombies. */
export function drawFront({ pen, stock, view, idleSeconds }: Frame, { forecast, surge }: SiegeView): void {
  if (view.phase !== 'rest' && view.phase !== 'wave') return;
  // The first surge comes with the night itself.
  const segment = view.phase === 'rest' ? forecast.front : surge?.segment;
  const frontX = segmentMiddleX(forecast.front);
  if (segment !== forecast.front) stamp(pen, frontArrows(stock), frontX, wallY(frontX) - 48);
  if (segment === undefined) return;
  const x = segmentMiddleX(segment);
  glow(pen, x, wallY(x) - 110, 90, ALARM, 0.4, 1.6);
  for (let arrow = 0; arrow < 4; arrow++) {
    const along = arrow + ((idleSeconds * 2) % 1);
    pen.globalAlpha = Math.min(1, along, 4 - along);
    stamp(pen, surgeArrow(stock), x, wallY(x) - 36 - (4 - along) * ARROW_GAP);
  }
  pen.globalAlpha = 1;
}

/** Where the attack will fall, unless the boss is staggered. */
export function drawThreat(frame: Frame, { boss }: BossView, actor: Actor): void {
  const { pen, view, tables } = frame;
  const { doing, progress } = actor.seen;
  if (doing !== 'exposed') return;
  if (tables.bosses[boss].rams) drawChargeLane(frame, actor);
  if (!tables.bosses[boss].spits) return;
  const least = Math.min(...view.walls.map(({ hp }) => (hp > 0 ? hp : Infinity)));
  const weakest = view.walls.findIndex(({ hp }) => hp === least);
  const x = segmentMiddleX(weakest);
  if (weakest >= 0) glow(pen, x, wallY(x) - 14, 90, HAZES.bile, 0.3 + progress * 0.7, 0.6);
}

/** The outer ring closes as the moment passes, and the inner one fills toward a stagger. */
export function drawWeakMoment(frame: Frame, { boss, stagger }: BossView, actor: Actor): void {
  const { pen, stock, tables, idleSeconds } = frame;
  const { place, feet, seen } = actor;
  if (seen.doing === 'staggered') {
    const top = feet.y - actor.puppet.height * actor.scale * 0.88;
    for (let one = 0; one < 4; one++) {
      const radians = idleSeconds * 5 + (one * TAU) / 4;
      stamp(pen, dizzyStar(stock), feet.x + Math.cos(radians) * 36, top + Math.sin(radians) * 10);
    }
  }
  if (stagger === null) return;
  const spot = { x: place.x, y: place.y + seen.radius * 0.5 };
  glow(pen, spot.x, spot.y, 52, HAZES.gold, 0.75);
  stamp(
    pen,
    weakSpot(stock, tables.bosses[boss].suits),
    spot.x,
    spot.y,
    1 + Math.sin(idleSeconds * 9) * 0.08,
  );
  drawRing(frame, spot, SPOT_RADIUS + 6 + (1 - seen.progress) * seen.radius * 1.2, 1, CREAM);
  if (stagger > 0) drawRing(frame, spot, SPOT_RADIUS + 3, clamp(stagger, 0, 1), CYAN);
}

export function bakeSigns(stock: Stock, { bosses }: Tables): void {
  for (const picture of [surgeArrow, frontArrows, dizzyStar]) picture(stock);
  for (const { suits } of Object.values(bosses)) weakSpot(stock, suits);
}
