/** Connects fingers, mouse, keys, pads and the gyro to the player's hands. */
import { actionOfButton } from '../../../../kit/input/bindings.ts';
import { Pad } from '../../../../kit/input/gamepad.ts';
import { watchGyro } from '../../../../kit/input/gyro.ts';
import type { Hold } from '../../../../kit/input/holds.ts';
import { Keyboard } from '../../../../kit/input/keyboard.ts';
import { Mouse } from '../../../../kit/input/mouse.ts';
import { Pointers, type Drag } from '../../../../kit/input/pointers.ts';
import { gameOption } from '../../../../kit/settings.ts';
import type { Point } from '../../../../sim/maths.ts';
import { about, KEYED_ACTIONS, PAD_ACTIONS, type KeyedAction } from '../../about.ts';
import type { Action } from './bindings.ts';
import { press } from './buttons.ts';
import { controlAt, Touch, type Reach } from './touch.ts';
import type { Tray } from './tray.ts';

const STICK_RADIANS_PER_SECOND = 2.2;
/** The right stick points only when it is pushed well over, so that letting go leaves the aim alone. */
const POINTING_PUSH = 0.7;
/** A wrist turns about a quarter as far as the dial does. */
const GYRO_GAIN = 2;
const AIMING: readonly Action[] = ['aim-left', 'aim-right'];

export interface Wiring extends Reach {
  readonly surface: HTMLElement;
  readonly tray: Tray;
  /** The HUD's own buttons. A second finger makes no click, so they are pressed from here. */
  readonly taps: Readonly<Record<string, () => void>>;
}

/** A finger that slides off the button before it lifts has changed its mind. */
function tapping(from: Point, tap: () => void): Drag {
  const button = controlAt(from);
  let last = from;
  return { move: (to) => (last = to), release: () => controlAt(last) === button && tap() };
}

export class Devices {
  private readonly pointers: Pointers;
  private readonly mouse: Mouse;
  private readonly keyboard: Keyboard<KeyedAction>;
  private readonly pad: Pad;
  private gyro: AbortController | null = null;
  private inPlay = false;

  constructor(
    private readonly wiring: Wiring,
    signal: AbortSignal,
  ) {
    const { surface, shooter, tray, taps } = wiring;
    const touch = new Touch(wiring);
    const act = (action: Action | undefined, early = false): Hold | null =>
      action && (!early || AIMING.includes(action)) ? press(shooter, tray, action) : null;
    this.pointers = new Pointers(
      surface,
      (at, by) => {
        const tap = taps[controlAt(at) ?? ''];
        if (tap) return tapping(at, tap);
        return this.inPlay ? touch.grab(at, by) : null;
      },
      signal,
    );
    this.mouse = new Mouse(surface, touch, signal);
    this.keyboard = new Keyboard(about, KEYED_ACTIONS, act, signal);
    this.pad = new Pad((button) => act(actionOfButton(about, PAD_ACTIONS, button)), signal);
    signal.addEventListener('abort', () => this.gyro?.abort());
    this.pointers.listen(true);
  }

  /** Out of play, whatever is held is let go, and keys and pads are left to the menus. */
  listen(inPlay: boolean): void {
    if (inPlay === this.inPlay) return;
    this.inPlay = inPlay;
    this.pointers.cancelAll();
    for (const device of [this.mouse, this.keyboard, this.pad]) device.listen(inPlay);
    this.gyro?.abort();
    // Watching the sensor asks for a permission, so it is left alone unless the player chose it.
    this.gyro = inPlay && gameOption(about, 'gyro') ? new AbortController() : null;
    if (this.gyro) watchGyro((radians) => this.wiring.shooter.turn(radians * GYRO_GAIN), this.gyro.signal);
  }

  poll(elapsedSeconds: number): void {
    if (!this.inPlay) return;
    const { shooter } = this.wiring;
    const { left, right } = this.pad.poll();
    shooter.turn(left.x * Math.abs(left.x) * STICK_RADIANS_PER_SECOND * elapsedSeconds);
    if (Math.hypot(right.x, right.y) > POINTING_PUSH) shooter.pointAlong(Math.atan2(right.x, -right.y));
    for (const device of [this.pointers, this.mouse, this.keyboard, this.pad]) device.keep(elapsedSeconds);
    shooter.sendAim();
  }
}
