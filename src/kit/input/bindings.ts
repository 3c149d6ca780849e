/** Between a game's actions and the keys and pad buttons that the player has given them. */
import type { About } from '../about.ts';
import { buttonsFor } from '../settings.ts';
import { inputDevice } from './device.ts';
import type { PadButton } from './gamepad.ts';
import { keyCap } from './keyboard.ts';

export function actionOfButton<Action extends string>(
  game: About,
  actions: readonly Action[],
  button: PadButton,
): Action | undefined {
  return actions.find((action) => buttonsFor(game, action).includes(button));
}

/** What to print on a picture of the action's first pad button. Empty if it has none. */
export function buttonCap(game: About, action: string): string {
  return buttonsFor(game, action)[0] ?? '';
}

/** The action's key or button on the device in use. Empty for touch, or if it has none. */
export function controlCap(game: About, action: string): string {
  if (inputDevice.value === 'touch') return '';
  return inputDevice.value === 'pad' ? buttonCap(game, action) : keyCap(game, action);
}
