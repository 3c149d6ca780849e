import type { Bounds } from '../../../../kit/canvas/sprite.ts';

/** The style that puts an element on a part of the layout. */
export function boxOf({ left, top, width, height }: Bounds): Record<string, string> {
  return { left: `${left}px`, top: `${top}px`, width: `${width}px`, height: `${height}px` };
}
