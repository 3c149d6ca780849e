/** Which key or pad button does each thing, as hints and labels name it. */
import { inputDevice } from '../../../../kit/input/device.ts';
import type { PadButton } from '../../../../kit/input/gamepad.ts';
import { keyCap } from '../../../../kit/input/keyboard.ts';
import { about, KEYED_ACTIONS, type KeyedAction } from '../../about.ts';
import type { Need } from './shooter.ts';

/** A pad has too few buttons for a key to each weapon and item, so it steps through them. */
export type Action = KeyedAction | 'previous-weapon' | 'next-item' | 'previous-item' | 'use-item';

export const PAD_ACTIONS: Partial<Record<PadButton, Action>> = {
  RT: 'fire',
  LT: 'scope',
  A: 'pull',
  Y: 'push',
  X: 'rack',
  B: 'take',
  RB: 'next-weapon',
  LB: 'previous-weapon',
  '→': 'next-item',
  '←': 'previous-item',
  '↑': 'use-item',
  '↓': 'call',
};

export const ACTION_FOR: Record<Need | 'scope', Action | null> = {
  'pull-magazine': 'pull',
  'push-magazine': 'push',
  rack: 'rack',
  'bolt-back': 'pull',
  'bolt-forward': 'push',
  recock: 'rack',
  crank: 'push',
  'load-bolt': 'rack',
  fire: 'fire',
  draw: 'fire',
  scope: 'scope',
  ammo: null,
  cool: null,
};

/** The action's key or button on the device in use. Empty for touch, or if it has none. */
export function capOf(action: Action | null): string {
  if (inputDevice.value === 'pad') {
    return Object.entries(PAD_ACTIONS).find(([, bound]) => bound === action)?.[0] ?? '';
  }
  const keyed = KEYED_ACTIONS.find((candidate) => candidate === action);
  return inputDevice.value === 'keys' && keyed ? keyCap(about, keyed) : '';
}
