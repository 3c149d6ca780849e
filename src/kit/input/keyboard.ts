/** A game's keys, by their place on the keyboard, so that every layout and input method plays alike. */
import type { About } from '../about.ts';
import { keysFor } from '../settings.ts';
import { Holds, type Press } from './holds.ts';

export class Keyboard<Action extends string> extends Holds<string> {
  constructor(game: About, actions: readonly Action[], press: Press<Action>, signal: AbortSignal) {
    super(signal);
    const actionOf = ({ code }: KeyboardEvent): Action | undefined =>
      actions.find((action) => keysFor(game, action).includes(code));

    const onDown = (event: KeyboardEvent): void => {
      const action = actionOf(event);
      if (action === undefined || isShortcut(event)) return;
      if (this.isListening) event.preventDefault();
      if (!event.repeat) this.begin(event.code, (early) => press(action, early));
    };
    const onUp = (event: KeyboardEvent): void => {
      // Letting go of Space would click whichever button has the focus.
      if (this.isListening && actionOf(event) !== undefined) event.preventDefault();
      // A Mac reports no release for a key that comes up while Command is down.
      if (event.key === 'Meta') this.cancelAll();
      this.end(event.code, 'release');
    };
    addEventListener('keydown', onDown, { signal });
    addEventListener('keyup', onUp, { signal });
  }
}

/** Control-R and its kin are the browser's. A modifier by itself can be a game's key. */
function isShortcut({ ctrlKey, metaKey, altKey, code }: KeyboardEvent): boolean {
  return (ctrlKey || metaKey || altKey) && !/^(Control|Meta|Alt)/.test(code);
}

const SIGN_CAPS: Record<string, string> = {
  ArrowLeft: '←',
  ArrowUp: '↑',
  ArrowRight: '→',
  ArrowDown: '↓',
  Comma: ',',
  Period: '.',
  Slash: '/',
  Semicolon: ';',
};

/** What to print on a picture of the action's first key: "W", "1", "Shift". Empty if it has no key. */
export function keyCap(game: About, action: string): string {
  return capOf(keysFor(game, action)[0] ?? '');
}

export function capOf(code: string): string {
  return SIGN_CAPS[code] ?? code.replace(/^(Key|Digit)|(Left|Right)$/g, '');
}
