/** How each field looks: its ground, and what stands on it. */
import type { Pen } from '../../../../kit/canvas/pen.ts';
import type { Bounds } from '../../../../kit/canvas/sprite.ts';
import type { Steps } from '../../../../kit/jobs.ts';
import type { FieldId, FieldRow } from '../../content/fields.ts';
import { drawBridge } from '../art/bridge.ts';
import { drawGraveyard } from '../art/graveyard.ts';
import { drawGround } from '../art/ground.ts';
import type { PropId } from '../art/props.ts';

export type Placed = readonly [prop: PropId, x: number, y: number, scale: number];

export interface FieldLook {
  /** `area` starts at the horizon. */
  ground(pen: Pen, area: Bounds, row: FieldRow): Steps;
  /** Zombies walk over these, so most keep to the edges. */
  props(row: FieldRow): readonly Placed[];
  /** What is strewn beyond the fences. */
  readonly country: readonly PropId[];
}

// prettier-ignore
const BY_THE_WALL: readonly Placed[] = [
  ['barrier', 14, 486, 1.25], ['barrier', 528, 476, 1.25], ['crate', 196, 606, 1.2],
  ['barrel', 174, 612, 1.2], ['barrel', 346, 604, 1.2], ['crate', 512, 622, 1.1],
];

// prettier-ignore
export const FIELD_LOOKS: Record<FieldId, FieldLook> = {
  road: {
    ground: drawGround,
    props: () => [
      ['ash', 404, 72, 0.7], ['oak', 84, 68, 0.62], ['oak', 6, 138, 1.25], ['elm', 538, 190, 1.3],
      ['sign', 164, 104, 1.1], ['grave', 478, 88, 0.9], ['grave', 500, 100, 1], ['grave', 456, 98, 0.8],
      ['grave', 16, 240, 1.25], ['blue-wreck', 508, 262, 1.05], ['pale-wreck', 8, 372, 1.15],
      ...BY_THE_WALL,
    ],
    country: ['oak', 'elm', 'ash', 'oak', 'elm', 'grave', 'grave', 'blue-wreck', 'pale-wreck'],
  },
  bridge: {
    ground: (pen, area, { span }) => (span ? drawBridge(pen, area, span) : drawGround(pen, area)),
    props: () => [
      ['sign', 128, 392, 1.2], ['blue-wreck', 500, 404, 1.1], ['elm', 12, 410, 1.2], ['barrel', 404, 384, 1.2],
      ...BY_THE_WALL,
    ],
    country: ['elm', 'ash', 'barrel', 'crate', 'pale-wreck'],
  },
  graveyard: {
    ground: (pen, area, { graves }) => drawGraveyard(pen, area, graves?.places ?? []),
    props: ({ graves }) => [
      ['chapel', 270, 84, 0.95], ['yew', 196, 84, 0.7], ['yew', 346, 86, 0.75], ['yew', 14, 200, 1.3],
      ['yew', 528, 222, 1.4], ['oak', 70, 92, 0.8], ['elm', 470, 96, 0.85], ['cross', 96, 150, 0.8],
      ['grave', 140, 128, 1], ['headstone', 176, 190, 0.65], ['grave', 60, 206, 1.2], ['cross', 440, 178, 0.85],
      ['headstone', 386, 140, 0.6], ['grave', 352, 204, 1.2], ['grave', 488, 142, 1],
      ...(graves?.places ?? []).map(({ x, y }, grave): Placed => [grave % 3 ? 'headstone' : 'cross', x, y, 1.05]),
      ...BY_THE_WALL,
    ],
    country: ['yew', 'oak', 'cross', 'headstone', 'grave', 'cross', 'headstone'],
  },
};
