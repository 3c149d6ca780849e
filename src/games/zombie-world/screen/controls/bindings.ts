/** Which key or pad button does each thing, as hints and labels name it. */
import { controlCap } from '../../../../kit/input/bindings.ts';
import { about, type KeyedAction, type PAD_ACTIONS } from '../../about.ts';
import type { Need } from './shooter.ts';

export type Action = KeyedAction | (typeof PAD_ACTIONS)[number];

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
  return action ? controlCap(about, action) : '';
}
