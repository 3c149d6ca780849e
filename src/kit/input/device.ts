/** What the player last touched, so that hints can name the right control. `keys` includes the mouse. */
import { signal } from '@preact/signals';

export type InputDevice = 'touch' | 'keys' | 'pad';

export const inputDevice = signal<InputDevice>(
  globalThis.matchMedia?.('(pointer: coarse)').matches ? 'touch' : 'keys',
);

function notePointer({ pointerType }: PointerEvent): void {
  inputDevice.value = pointerType === 'mouse' ? 'keys' : 'touch';
}

function noteKey(): void {
  inputDevice.value = 'keys';
}

globalThis.addEventListener?.('pointerdown', notePointer, { capture: true });
globalThis.addEventListener?.('keydown', noteKey, { capture: true });

/** False at a desk, where what is said of phones and tablets is left out. */
export function hasTouchScreen(): boolean {
  return navigator.maxTouchPoints > 0;
}
