/** Keys and a pad, which move a cursor. Unlike an action game's, these keys repeat, and leave a focused button alone. */
import { actionOfButton } from '../../../../kit/input/bindings.ts';
import { Pad, type PadButton } from '../../../../kit/input/gamepad.ts';
import type { Hold } from '../../../../kit/input/holds.ts';
import { keysFor } from '../../../../kit/settings.ts';
import { isIdOf } from '../../../../sim/ids.ts';
import { about, KEYED_ACTIONS, PAD_ACTIONS, type KeyedAction } from '../../about.ts';
import type { Hand } from './hand.ts';
import { wayOf, WAYS, type Way } from './ways.ts';

const STICK_PUSH = 0.5;
const FIRST_REPEAT_SECONDS = 0.35;
const REPEAT_SECONDS = 0.12;

/** Null for any other key, and for the browser's own shortcuts. */
export function actionOf({ code, ctrlKey, metaKey, altKey }: KeyboardEvent): KeyedAction | null {
  if (ctrlKey || metaKey || altKey) return null;
  return KEYED_ACTIONS.find((action) => keysFor(about, action).includes(code)) ?? null;
}

export interface Menus {
  openGuide(): void;
  /** Gives the focus to the cursor's cell. */
  focusGrid(): void;
}

export class Buttons {
  private readonly pad: Pad;
  private stick: { way: Way; hold: Hold } | null = null;

  constructor(
    private readonly hand: Hand,
    private readonly menus: Menus,
    signal: AbortSignal,
  ) {
    this.pad = new Pad((button) => this.pressPad(button), signal);
    addEventListener('keydown', (event) => this.pressKey(event), { signal });
  }

  listen(listening: boolean): void {
    this.pad.listen(listening);
  }

  poll(elapsedSeconds: number): void {
    const { left } = this.pad.poll();
    const way = Math.hypot(left.x, left.y) > STICK_PUSH ? wayOf(left) : null;
    if (way === this.stick?.way) this.stick.hold.keep?.(elapsedSeconds);
    else this.stick = way && { way, hold: this.hold(way) };
    this.pad.keep(elapsedSeconds);
  }

  private pressKey(event: KeyboardEvent): void {
    const action = this.pad.isListening ? actionOf(event) : null;
    if (!action || (action === 'select' && event.target instanceof HTMLButtonElement)) return;
    event.preventDefault();
    if (!event.repeat || isIdOf(WAYS, action)) this.act(action);
  }

  private pressPad(button: PadButton): Hold | null {
    const action = actionOfButton(about, PAD_ACTIONS, button);
    if (action !== 'let-go') return action ? this.hold(action) : null;
    this.hand.letGo();
    return null;
  }

  private hold(action: KeyedAction): Hold {
    let dueSeconds = isIdOf(WAYS, action) ? FIRST_REPEAT_SECONDS : Infinity;
    this.act(action);
    return {
      keep: (elapsedSeconds) => {
        dueSeconds -= elapsedSeconds;
        if (dueSeconds > 0) return;
        dueSeconds = REPEAT_SECONDS;
        this.act(action);
      },
    };
  }

  private act(action: KeyedAction): void {
    const { hand } = this;
    if (action === 'guide') return this.menus.openGuide();
    if (action === 'select') hand.press(hand.cursor.peek());
    else if (action === 'power') hand.togglePower();
    else if (action === 'next-swap') hand.findSwap();
    else hand.step(action);
    hand.pointAt(hand.cursor.peek());
    this.menus.focusGrid();
  }
}
