/** Gamepads in the standard mapping. All that are connected act as one, unless a game gives them out. */
import type { Point } from '../../sim/maths.ts';
import { inputDevice } from './device.ts';
import { Holds, type Hold } from './holds.ts';
import { connectedPads, DEAD_ZONE, type PadSource } from './pad-sources.ts';

/** In the standard mapping's order. Each name is also what a picture of the button says. */
export const PAD_BUTTONS = [
  'A',
  'B',
  'X',
  'Y',
  'LB',
  'RB',
  'LT',
  'RT',
  'Back',
  'Start',
  'LS',
  'RS',
  '↑',
  '↓',
  '←',
  '→',
] as const;
export type PadButton = (typeof PAD_BUTTONS)[number];

/** Sticks run from -1 to 1, with y down. */
export interface PadReading {
  readonly buttons: ReadonlySet<PadButton>;
  readonly left: Point;
  readonly right: Point;
}

/** The window hears this when Start goes down. It is watched for at the display's rate, even in a game on a slow timer. */
export const PAD_START_EVENT = 'pad-start';

const CENTRED: Point = { x: 0, y: 0 };
const AT_REST = { left: CENTRED, right: CENTRED };

/** The push grows from 0 at the dead zone's edge, so a small push stays small. */
export function stickOf(x = 0, y = 0): Point {
  const push = Math.hypot(x, y);
  if (!(push > DEAD_ZONE)) return CENTRED;
  const scale = (Math.min(push, 1) - DEAD_ZONE) / (1 - DEAD_ZONE) / push;
  return { x: x * scale, y: y * scale };
}

export function readPads(pads: readonly PadSource[] = connectedPads()): PadReading {
  const buttons = new Set<PadButton>();
  let left = CENTRED;
  let right = CENTRED;
  for (const pad of pads) {
    PAD_BUTTONS.forEach((name, index) => {
      if (pad.buttons[index]?.pressed) buttons.add(name);
    });
    if (left === CENTRED) left = stickOf(pad.axes[0], pad.axes[1]);
    if (right === CENTRED) right = stickOf(pad.axes[2], pad.axes[3]);
  }
  if (buttons.size > 0 || left !== CENTRED || right !== CENTRED) inputDevice.value = 'pad';
  return { buttons, left, right };
}

const playing = new Set<Pad>();

/** True while a game listens to the pad. Menus then leave it alone. */
export function isPadInPlay(): boolean {
  return playing.size > 0;
}

export class Pad extends Holds<PadButton> {
  private before: ReadonlySet<PadButton> = new Set();

  constructor(
    private readonly press: (button: PadButton) => Hold | null,
    signal: AbortSignal,
    /** The pads that are this player's. */
    private readonly own: () => readonly PadSource[] = connectedPads,
  ) {
    super(signal);
    addEventListener('gamepaddisconnected', () => this.cancelAll(), { signal });
  }

  override listen(listening: boolean): void {
    // The button that closed a menu is still down, and is not meant for the game.
    if (listening && !this.isListening) this.before = readPads(this.own()).buttons;
    if (listening) playing.add(this);
    else playing.delete(this);
    super.listen(listening);
  }

  /** Call once a frame. Reports presses and releases, and returns the sticks. */
  poll(): Pick<PadReading, 'left' | 'right'> {
    if (!this.isListening) return AT_REST;
    const pads = this.own();
    if (pads.length === 0 && this.before.size === 0) return AT_REST;
    const reading = readPads(pads);
    for (const button of PAD_BUTTONS) {
      if (!reading.buttons.has(button)) this.end(button, 'release');
      else if (!this.before.has(button)) this.begin(button, () => this.press(button));
    }
    this.before = reading.buttons;
    return reading;
  }
}
