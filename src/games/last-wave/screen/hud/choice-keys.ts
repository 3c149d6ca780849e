/** Gives the keys to a screen of choices, for as long as it is open. */
import type { RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { inputDevice } from '../../../../kit/input/device.ts';
import type { CardKey, Controls } from '../controls.ts';

const CARD_KEYS: readonly CardKey[] = ['card-1', 'card-2', 'card-3'];
const FOCUS_STEPS: Partial<Record<CardKey, number>> = { up: -1, left: -1, down: 1, right: 1 };

function moveFocus(within: HTMLElement | null, step: number): void {
  const buttons = [...(within?.querySelectorAll<HTMLElement>('button:enabled') ?? [])];
  const now = buttons.findIndex((button) => button === document.activeElement);
  buttons.at(now < 0 ? 0 : (now + step) % buttons.length)?.focus();
}

/** Once the screen is `ready`, keys or a pad find the focus on its first button. */
export function useChoiceKeys(
  controls: Controls,
  element: RefObject<HTMLElement | null>,
  ready: boolean,
  acts: { choose(place: number): void; reroll?(): void },
): void {
  useLayoutEffect(() => {
    controls.onCardKey = (key) => {
      if (key === 'reroll') acts.reroll?.();
      else if (CARD_KEYS.includes(key)) acts.choose(CARD_KEYS.indexOf(key));
      else moveFocus(element.current, FOCUS_STEPS[key] ?? 0);
    };
    return () => void (controls.onCardKey = null);
  });
  useLayoutEffect(() => {
    const focusIsFree =
      !element.current?.contains(document.activeElement) && !document.querySelector('dialog[open]');
    if (ready && focusIsFree && inputDevice.peek() !== 'touch') moveFocus(element.current, 0);
  }, [ready, element]);
}
