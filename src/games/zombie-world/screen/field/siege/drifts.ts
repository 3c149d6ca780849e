/** Rain, snow, leaves and mist. Each speck's place follows from the clock, so none is kept. */
import { stamp, type Sprite } from '../../../../../kit/canvas/sprite.ts';
import { FIELD, segmentMiddleX, TOWER } from '../../../content/field.ts';
import type { SiegeView } from '../../../protocol-siege.ts';
import { CONDITION_LOOKS, type Drift } from '../../looks/conditions.ts';
import type { Frame } from '../frame.ts';
import type { Stock } from '../stock.ts';

/** The plastic number's two steps spread any count of points evenly over a square. */
const [STEP_ACROSS, STEP_DOWN] = [0.7549, 0.5698];

const fraction = (value: number): number => value - Math.floor(value);
const speck = (stock: Stock, { draw, bounds }: Drift): Sprite => stock.picture(draw, bounds, draw);

function drawDrift({ pen, stock, area, idleSeconds }: Frame, drift: Drift, side: number): void {
  const sprite = speck(stock, drift);
  const width = area.width + sprite.width;
  for (let one = 0; one < (drift.count * area.width) / FIELD.width; one++) {
    const travelled = idleSeconds * (0.75 + fraction(one * 0.37) / 2);
    const wobble = Math.sin(travelled * 2.4 + one) * drift.wobblePixels;
    const x = fraction(one * STEP_ACROSS + (travelled * drift.across * side) / width) * width;
    const y = fraction(one * STEP_DOWN + (travelled * drift.down) / area.height) * area.height;
    stamp(pen, sprite, area.left + sprite.left + x + wobble, area.top + y + wobble / 2);
  }
}

export function drawDrifts(frame: Frame, { conditions, forecast }: SiegeView): void {
  const { phase } = frame.view;
  if (phase !== 'rest' && phase !== 'wave') return;
  const side = Math.sign(segmentMiddleX(forecast.front) - TOWER.x);
  for (const id of conditions)
    for (const drift of CONDITION_LOOKS[id].drifts ?? []) drawDrift(frame, drift, side);
}

export function bakeDrifts(stock: Stock): void {
  for (const { drifts = [] } of Object.values(CONDITION_LOOKS))
    for (const drift of drifts) speck(stock, drift);
}
