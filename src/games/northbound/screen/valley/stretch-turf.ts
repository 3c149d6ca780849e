/** Paints what a stretch adds to its ground: the safe way, its floor, its pools and the shade of its banks. */
import { withAlpha } from '../../../../kit/canvas/colour.ts';
import { dice } from '../../../../kit/canvas/dice.ts';
import { fill, stroke, type Pen } from '../../../../kit/canvas/pen.ts';
import { blob, polyline, type Corner } from '../../../../kit/canvas/shapes.ts';
import type { Point } from '../../../../sim/maths.ts';
import type { Stretch } from '../../protocol-valley.ts';
import { paintPools, paintShores } from './pools.ts';
import { STRETCH_LANDS } from './stretch-lands.ts';
import { xAlong, type Survey } from './survey.ts';

function paintByway(pen: Pen, survey: Survey, { id, south, north, byway }: Stretch): void {
  const roll = dice(6);
  const onRoad = (y: number): Point => ({ x: survey.roadX(y), y });
  const line = [onRoad(south), ...byway, onRoad(north)];
  for (let y = south; y > north; y -= 0.4)
    fill(pen, blob(roll, xAlong(line, y), y, 0.85, 0.6, 7), withAlpha(STRETCH_LANDS[id].road, 0.6));
}

export function paintStretch(pen: Pen, survey: Survey, stretch: Stretch): void {
  const { floor, pool } = STRETCH_LANDS[stretch.id];
  if (stretch.byway.length > 0) paintByway(pen, survey, stretch);
  const pools = survey.poolsOf(stretch);
  if (pool) paintShores(pen, pools, pool);
  const [origin, unit] = [stretch.pointOf([0, 0]), stretch.pointOf([1, 1])];
  pen.save();
  pen.transform(unit.x, 0, 0, unit.y - origin.y, 0, origin.y);
  floor(pen, dice(9));
  pen.restore();
  if (pool) paintPools(pen, pools, pool);
  for (const { kind, from, to, radius } of stretch.obstacles) {
    const line = [from, to].map(({ x, y }, end): Corner => [x + 0.25, y + end * 0.01]);
    if (kind === 'bank') stroke(pen, polyline(line), '#241c5440', radius * 2 + 0.4);
  }
}
