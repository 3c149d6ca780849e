/** Which action each pad button is, and which choice each action takes. */
import type { PadButton } from '../../../kit/input/gamepad.ts';
import type { KeyedAction } from '../about.ts';

export const BUILD_ACTIONS: readonly KeyedAction[] = ['build-1', 'build-2', 'build-3', 'build-4'];
export const BOON_ACTIONS: readonly KeyedAction[] = ['boon-1', 'boon-2', 'boon-3'];

/** In a match with no boons, the cross walks instead. */
export const PAD_ACTIONS: Partial<Record<PadButton, KeyedAction>> = {
  A: 'attack',
  RT: 'attack',
  B: 'special',
  LT: 'special',
  X: 'build-1',
  Y: 'build-2',
  LS: 'build-3',
  RS: 'build-4',
  LB: 'defend',
  RB: 'push',
  '←': 'boon-1',
  '↑': 'boon-2',
  '→': 'boon-3',
  '↓': 'no-boon',
};
