/** What only a mouse does. Its main button is a pointer like any finger. */
import type { Point } from '../../sim/maths.ts';
import { Holds, type Hold } from './holds.ts';

export interface MouseListener {
  /** It moved with the main button up. The place is in CSS pixels of the viewport. */
  hover(at: Point): void;
  pressSecondary(): Hold | null;
}

const MAIN_BUTTON = 1;
const SECONDARY_BUTTON = 2;

export class Mouse extends Holds<'secondary'> {
  constructor(surface: HTMLElement, listener: MouseListener, signal: AbortSignal) {
    super(signal);
    const follow = (event: PointerEvent): void => {
      if (event.pointerType !== 'mouse' || !this.isListening) return;
      if (event.buttons & SECONDARY_BUTTON) this.begin('secondary', () => listener.pressSecondary());
      else this.end('secondary', 'release');
      if (!(event.buttons & MAIN_BUTTON)) listener.hover({ x: event.clientX, y: event.clientY });
    };
    surface.addEventListener('pointerdown', follow, { signal });
    surface.addEventListener('pointermove', follow, { signal });
    surface.addEventListener('pointerup', follow, { signal });
  }
}
