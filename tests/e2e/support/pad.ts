import type { Page } from '@playwright/test';
import { PAD_BUTTONS, type PadButton } from '../../../src/kit/input/gamepad.ts';

interface Grip {
  buttons?: PadButton[];
  left?: [x: number, y: number];
  right?: [x: number, y: number];
}

/** Holds a pad like this until the next call, and waits until the page has read it. */
export function holdPad(page: Page, { buttons = [], left = [0, 0], right = [0, 0] }: Grip = {}) {
  const pad = {
    axes: [...left, ...right],
    buttons: PAD_BUTTONS.map((name) => ({ pressed: buttons.includes(name) })),
  };
  return page.evaluate(async (held) => {
    navigator.getGamepads = () => [held] as never;
    dispatchEvent(new Event('gamepadconnected'));
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
  }, pad);
}

export async function tapPad(page: Page, button: PadButton) {
  await holdPad(page, { buttons: [button] });
  await holdPad(page);
}
