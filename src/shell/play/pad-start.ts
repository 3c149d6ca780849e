import { connectedPads, PAD_BUTTONS } from '../../kit/input/gamepad.ts';

const START_BUTTON = PAD_BUTTONS.indexOf('Start');

/** Returns a poll that calls back when a gamepad's Start button goes down. */
export function watchPadStart(onPress: () => void): () => void {
  // The press that started or resumed the run may still be held.
  let wasDown = true;
  return () => {
    const down = connectedPads().some((pad) => pad.buttons[START_BUTTON]?.pressed);
    const pressed = down && !wasDown;
    wasDown = down;
    if (pressed) onPress();
  };
}
