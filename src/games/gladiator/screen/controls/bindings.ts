/** What a fighter can be told, and the keys and pad buttons that tell it. */
import { buttonCap } from '../../../../kit/input/bindings.ts';
import { capOf, keyCap } from '../../../../kit/input/keyboard.ts';
import type { InputDevice } from '../../../../kit/input/device.ts';
import { connectedPads, type PadSource } from '../../../../kit/input/pad-sources.ts';
import { WAYS, type Way } from '../../../../kit/input/steering.ts';
import { keysFor } from '../../../../kit/settings.ts';
import { about, type KeyedAction } from '../../about.ts';
import { BUTTONS, type Button } from '../../protocol.ts';

export type Control = Way | Button | 'guard';
export const CONTROLS: readonly Control[] = [...WAYS, ...BUTTONS, 'guard'];

export const SECOND_KEYS: Partial<Record<Control, KeyedAction>> = {
  left: 'left-2',
  right: 'right-2',
  light: 'light-2',
  guard: 'guard-2',
  own: 'own-2',
};

export const PERK_KEYS: readonly KeyedAction[] = ['perk-1', 'perk-2', 'perk-3'];

/** Which of the people at this device a player is. */
export type Role = 'only' | 'first' | 'second';

/** With one pad between two people, the first has the keys. */
export function padsOf(role: Role, pads = connectedPads()): PadSource[] {
  if (role === 'only') return pads;
  return role === 'first' ? pads.slice(0, -1) : pads.slice(-1);
}

/** What is written on the key or the pad button that works a control. Empty for a touch. */
export function capFor(control: Control, role: Role, device: InputDevice): string {
  if (device === 'touch') return '';
  if (role === 'only' ? device === 'pad' : padsOf(role).length > 0) return buttonCap(about, control);
  if (role === 'second') return keyCap(about, SECOND_KEYS[control] ?? control);
  return role === 'first' ? capOf(keysFor(about, control).at(-1) ?? '') : keyCap(about, control);
}
