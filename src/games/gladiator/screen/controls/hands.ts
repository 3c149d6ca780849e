/** One player's hold on a fighter, whatever the device. */
import { signal, type Signal } from '@preact/signals';
import { createRef } from 'preact';
import type { Hold } from '../../../../kit/input/holds.ts';
import { isWay, strongest } from '../../../../kit/input/steering.ts';
import { ThumbStick } from '../../../../kit/input/thumb-stick.ts';
import { byId } from '../../../../sim/ids.ts';
import type { Point } from '../../../../sim/maths.ts';
import { steer, type Input } from '../../protocol.ts';
import { CONTROLS, type Control, type Role } from './bindings.ts';

/** Where the opponent is, on this player's screen. */
export type Facing = 'left' | 'right' | 'up';

export interface Grip {
  readonly seat: number;
  readonly role: Role;
  facing(): Facing;
  send(input: Input): void;
}

const STILL: Point = { x: 0, y: 0 };

export class Hands {
  readonly stick = new ThumbStick();
  readonly buttons = byId(CONTROLS, () => createRef<HTMLDivElement>());
  /** How many fingers, keys and pad buttons are on each control. */
  readonly held: Record<Control, Signal<number>> = byId(CONTROLS, () => signal(0));
  padStick = STILL;
  /** What the rules hold. Null when that is not known, as in a restored run. */
  private sent: { forward: number; right: number; held: boolean } | null = null;
  private listening = false;

  constructor(readonly grip: Grip) {}

  listen(listening: boolean): void {
    this.listening = listening;
    this.padStick = STILL;
    if (listening) this.forget();
    else this.tell();
  }

  forget(): void {
    this.sent = null;
  }

  /** It tells the rules at once, so that a tap between two frames counts. An `early` press strikes no blow. */
  press(control: Control, early = false): Required<Pick<Hold, 'lasts' | 'release' | 'cancel'>> {
    const change = (by: number): void => {
      this.held[control].value += by;
      this.tell();
    };
    const lasts = isWay(control) || control === 'guard';
    change(1);
    if (!lasts && !early && this.listening) this.grip.send({ type: 'press', button: control });
    return { lasts, release: () => change(-1), cancel: () => change(-1) };
  }

  /** Sends the walk and the guard, each only if it has changed. */
  tell(): void {
    const { grip, sent } = this;
    const walk = this.listening ? this.walk() : steer(0);
    const held = this.listening && this.held.guard.peek() > 0;
    const isNewWalk = walk.forward !== sent?.forward || walk.right !== sent.right;
    if (!isNewWalk && held === sent.held) return;
    this.sent = { forward: walk.forward, right: walk.right, held };
    if (isNewWalk) grip.send(walk);
    if (held !== sent?.held) grip.send({ type: 'guard', held });
  }

  private walk(): ReturnType<typeof steer> {
    const way = (control: Control): number => Math.sign(this.held[control].peek());
    const keys = { x: way('right') - way('left'), y: way('down') - way('up') };
    const facing = this.grip.facing();
    if (facing !== 'up') return steer((keys.x || this.padStick.x) * (facing === 'right' ? 1 : -1));
    const { x, y } = strongest(keys, this.stick.push, this.padStick);
    return steer(-y, x);
  }
}
