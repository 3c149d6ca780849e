/** A thumb on the buttons: it presses the nearest as it lands, and another as it slides onto it. */
import type { Drag } from '../../../../kit/input/pointers.ts';
import { isWay } from '../../../../kit/input/steering.ts';
import type { Point } from '../../../../sim/maths.ts';
import { CONTROLS, type Control } from './bindings.ts';
import type { Hands } from './hands.ts';

interface Target extends Point {
  readonly hands: Hands;
  readonly control: Control;
  readonly radius: number;
}

/** A thumb that watches the fight lands this far outside a button. */
const SLACK_PIXELS = 36;
/** A thumb that slides has to be this far inside the next one, so that a wobble presses nothing. */
const INSET_PIXELS = 4;

function targetsOf(hands: Hands): Target[] {
  return CONTROLS.flatMap((control) => {
    const box = hands.buttons[control].current?.getBoundingClientRect();
    if (!box?.width) return [];
    const radius = box.width / 2;
    return [{ hands, control, radius, x: box.left + radius, y: box.top + radius }];
  });
}

function nearest(targets: readonly Target[], at: Point, withinPixels: number): Target | undefined {
  const gapTo = ({ x, y, radius }: Target): number => Math.hypot(at.x - x, at.y - y) - radius;
  return targets.filter((target) => gapTo(target) < withinPixels).sort((a, b) => gapTo(a) - gapTo(b))[0];
}

/** Null if no button is near. A walking thumb never slides onto a blow, nor one player's onto the other's buttons. */
export function grabButton(
  players: readonly Hands[],
  at: Point,
  by: 'touch' | 'mouse',
  early: boolean,
): Drag | null {
  const targets = players.flatMap(targetsOf);
  const first = nearest(targets, at, by === 'touch' ? SLACK_PIXELS : 0);
  if (!first) return null;
  const { hands } = first;
  const fellows = targets.filter(
    (other) => other.hands === hands && isWay(other.control) === isWay(first.control),
  );
  let pressed = first;
  let hold = hands.press(first.control, early);
  return {
    lasts: true,
    move(to) {
      const next = nearest(fellows, to, -INSET_PIXELS);
      if (!next || next === pressed) return;
      hold.release();
      pressed = next;
      hold = hands.press(next.control);
    },
    release: () => hold.release(),
    cancel: () => hold.cancel(),
  };
}
