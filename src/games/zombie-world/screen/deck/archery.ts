/** What the bow and the crossbow share: the string, the arrows and the gauge of their range. */
import { cel, tube } from '../../../../kit/canvas/cel.ts';
import { INK } from '../../../../kit/canvas/colour.ts';
import { stroke } from '../../../../kit/canvas/pen.ts';
import { spanning } from '../../../../kit/canvas/sprite.ts';
import { playText } from '../../../../locales/generated/zombie-world/play.ts';
import { FULL_TENSION } from '../../protocol.ts';
import { picture, type Easel, type Picture } from './easel.ts';
import { AMBER, CORD, LABEL, metal, UNLIT } from './metal.ts';

/** It points up, with its nock at (0, 0). */
export function arrowPicture(length: number, fletching: string): Picture {
  return picture(-9, -length - 3, 19, length + 9, (pen) => {
    tube(pen, `M0 ${14 - length}V-2`, 2.6, '#f0dcae');
    cel(pen, 'M0 -20l6 8v12l-6 -6l-6 6v-12Z', fletching, 1.4);
    metal(pen, `M0 ${-length}l6 18l-6 -3l-6 3Z`, -length, 18 - length, ['#ffffff', '#8b95ac']);
  });
}

export function drawString({ pen }: Easel, reach: number, tipY: number, nockY: number): void {
  const bounds = spanning(
    [
      { x: -reach, y: tipY },
      { x: reach, y: nockY },
    ],
    2,
  );
  pen.sketch(bounds, `string ${nockY > tipY}`, (ink) => {
    const line = new Path2D(`M${-reach} ${tipY}L0 ${nockY}L${reach} ${tipY}`);
    stroke(ink, line, INK, 3.6);
    stroke(ink, line, CORD, 1.7);
  });
}

const BAR_PITCH = 8.5;

/** Bars that rise from `bottom` in the bay, wider as the range grows. */
export function drawRangeGauge(easel: Easel, tension: number, bottom: number): void {
  const bars = Math.floor((bottom - 32) / BAR_PITCH);
  const lit = Math.ceil((tension / FULL_TENSION) * bars);
  easel.pen.sketch({ left: 17, top: 32, width: 52, height: bottom - 32 }, `range ${lit}`, (pen) => {
    for (let bar = 0; bar < bars; bar++) {
      const width = 18 + (34 * bar) / (bars - 1);
      pen.fillStyle = bar < lit ? AMBER : UNLIT;
      pen.fillRect(43 - width / 2, bottom - (bar + 1) * BAR_PITCH, width, BAR_PITCH - 2.5);
    }
  });
  easel.write(playText().far, 43, 23, { size: 11, colour: LABEL });
}
