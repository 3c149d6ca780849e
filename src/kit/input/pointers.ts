/** Any number of fingers on one surface. Each stays with what it took hold of, wherever it slides. */
import type { Point } from '../../sim/maths.ts';
import { Holds, type Hold } from './holds.ts';

/** Places are CSS pixels of the viewport. */
export interface Drag extends Hold {
  move?(to: Point): void;
}

/** Answers a finger, a pen or the mouse's main button, as a `Press` does. */
export type Grab = (at: Point, by: 'touch' | 'mouse', early: boolean) => Drag | null;

const placeOf = (event: PointerEvent): Point => ({ x: event.clientX, y: event.clientY });
const MAIN_BUTTON = 1;

export class Pointers extends Holds<number, Drag> {
  /** Where each pointer that is down has got to, for an early one to catch up with. */
  private readonly places = new Map<number, Point>();

  constructor(
    private readonly surface: HTMLElement,
    private readonly grab: Grab,
    signal: AbortSignal,
  ) {
    super(signal);
    const options = { signal };
    surface.style.touchAction = 'none';
    surface.addEventListener('pointerdown', (event) => this.follow(event), options);
    surface.addEventListener('pointermove', (event) => this.follow(event), options);
    surface.addEventListener('pointerup', (event) => this.end(event.pointerId, 'release'), options);
    surface.addEventListener('pointercancel', (event) => this.end(event.pointerId, 'cancel'), options);
    // A long press would otherwise open a menu, or on an iPhone the magnifier, and take the finger away.
    surface.addEventListener('contextmenu', (event) => event.preventDefault(), options);
    surface.addEventListener('touchstart', (event) => event.preventDefault(), { signal, passive: false });
    // What was under each finger has moved. WebKitGTK has no `orientation`.
    screen.orientation?.addEventListener('change', () => this.cancelAll(), options);
  }

  protected override end(pointerId: number, how: 'release' | 'cancel'): void {
    this.places.delete(pointerId);
    super.end(pointerId, how);
  }

  /** While another mouse button is down, the main one's press and release both arrive as moves. */
  private follow(event: PointerEvent): void {
    const { pointerId } = event;
    this.places.set(pointerId, placeOf(event));
    if (event.button !== 0) this.holdOf(pointerId)?.move?.(placeOf(event));
    else if (event.type === 'pointerdown' || event.buttons & MAIN_BUTTON) this.press(event);
    else this.end(pointerId, 'release');
  }

  private press(event: PointerEvent): void {
    const by = event.pointerType === 'mouse' ? 'mouse' : 'touch';
    const from = placeOf(event);
    this.begin(event.pointerId, (early) => {
      const drag = this.grab(from, by, early);
      if (early) drag?.move?.(this.places.get(event.pointerId) ?? from);
      return drag;
    });
    // A finger is captured by the browser itself.
    if (by === 'mouse' && event.isTrusted) this.surface.setPointerCapture(event.pointerId);
  }
}
