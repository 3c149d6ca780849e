/** Which action each pad button is, and which choice each action takes. */
import { actionOfButton } from '../../../kit/input/bindings.ts';
import type { PadButton } from '../../../kit/input/gamepad.ts';
import { CROSS_WAYS } from '../../../kit/input/steering.ts';
import { about, PAD_ACTIONS, type KeyedAction } from '../about.ts';

export const BUILD_ACTIONS: readonly KeyedAction[] = ['build-1', 'build-2', 'build-3', 'build-4'];
export const BOON_ACTIONS: readonly KeyedAction[] = ['boon-1', 'boon-2', 'boon-3'];

/** In a match with no boons, the cross walks, unless the player has given it other work. */
export function padActionOf(button: PadButton, hasBoons: boolean): KeyedAction | undefined {
  const action = actionOfButton(about, PAD_ACTIONS, button);
  const isIdle = !action || (!hasBoons && [...BOON_ACTIONS, 'no-boon'].includes(action));
  return isIdle ? CROSS_WAYS[button] : action;
}
