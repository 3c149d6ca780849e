/** The line of light along the network that has been won. */
import { smoothstep } from '../../../../kit/easing.ts';
import { lerp, type Point } from '../../../../sim/maths.ts';
import { CYAN, FROST, WARNING } from '../cast/palette.ts';
import type { Span } from '../network.ts';
import type { Survey } from '../valley/survey.ts';
import type { Framing } from './framing.ts';
import type { Scene } from './pictures.ts';

const STEP_METRES = 1.5;
/** A line to an outpost leaves the road this far before it. */
const SPUR_METRES = 8;
const PULSE = { gapMetres: 4.5, metresPerSecond: 5 };

export function drawLightLine(
  { floor, sprites, lighting }: Scene,
  framing: Framing,
  survey: Survey,
  span: Span,
): void {
  const [from, to] = [survey.layout.sites[span.from], survey.layout.sites[span.to]];
  const placeAt = (y: number): Point => {
    const aside = to.kind === 'crystal' ? smoothstep(to.y + SPUR_METRES, to.y, y) : 0;
    return { x: lerp(survey.roadX(y), to.x, aside), y };
  };
  const start = from.y - from.radius;
  const end = Math.max(to.y + (to.kind === 'crystal' ? 1 : to.radius), framing.north);
  const skipped = Math.max(0, Math.floor((start - framing.south) / STEP_METRES));
  for (let step = skipped; start - step * STEP_METRES > end; step++) {
    const tail = placeAt(start - step * STEP_METRES);
    const head = placeAt(tail.y - STEP_METRES);
    const heading = Math.atan2(head.y - tail.y, head.x - tail.x);
    const length = Math.hypot(head.x - tail.x, head.y - tail.y) + 0.03;
    if (!span.broken) floor.in('#14b4ff').streak(head.x, head.y, heading, length, 0.42, 0);
    else if (step % 2 === 0) sprites.in(WARNING, 0.7).add('confetti', head.x, 0, head.y, 0.55, -heading);
  }
  if (span.broken) return;
  const run = (lighting.uniforms.seconds.value * PULSE.metresPerSecond) % PULSE.gapMetres;
  for (let y = start - run; y > end; y -= PULSE.gapMetres) {
    if (y > framing.south) continue;
    floor.in(CYAN, 0.7).pool(placeAt(y).x, y, 1.5);
    floor.in(FROST).ring(placeAt(y).x, y, 0.34, 1);
  }
}
