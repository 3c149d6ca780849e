/** Works any menu with a gamepad: the stick or the cross moves the focus, A presses, and B goes back. */
import type { Point } from '../../sim/maths.ts';
import { isPadInPlay, PAD_START_EVENT, readPads, type PadButton, type PadReading } from './gamepad.ts';
import { nearestToward } from './nearest.ts';
import { mayHavePad } from './pad-sources.ts';

const CONTROLS = 'a[href], button, input, select, textarea, summary, [tabindex="0"]';
/** What a closed `details` holds still has a box, but cannot take the focus. */
const OUT_OF_REACH = ':disabled, [inert], details:not([open]) > :not(summary)';
const FIRST_REPEAT_MS = 400;
const REPEAT_MS = 130;
const STICK_PUSH = 0.5;
const SCROLL_PIXELS = 120;
const WAYS: Partial<Record<PadButton, Point>> = {
  '↑': { x: 0, y: -1 },
  '↓': { x: 0, y: 1 },
  '←': { x: -1, y: 0 },
  '→': { x: 1, y: 0 },
};

function topDialog(): Element | undefined {
  const last = (selector: string): Element | undefined => [...document.querySelectorAll(selector)].at(-1);
  return last('dialog[open]') ?? last('[role="dialog"]');
}

function reachableControls(): HTMLElement[] {
  return [...(topDialog() ?? document).querySelectorAll<HTMLElement>(CONTROLS)].filter(
    (control) => control.getClientRects().length > 0 && !control.closest(OUT_OF_REACH),
  );
}

/** A checkbox or a radio button is often hidden inside the label that the player sees. */
function boxOf(control: HTMLElement): DOMRect {
  return (control.closest('label') ?? control).getBoundingClientRect();
}

function focus(control: HTMLElement): void {
  // Without the hint, a browser shows no ring unless a key was the last thing pressed.
  const options = { preventScroll: true, focusVisible: true };
  control.focus(options);
  control.scrollIntoView({ block: 'nearest' });
}

/** A menu is entered at the main thing to do in it. */
function focusFirst(controls: HTMLElement[]): void {
  const first = controls.find((control) => control.matches('.on, :has(.on)')) ?? controls[0];
  if (first) focus(first);
}

function slide(slider: HTMLInputElement, steps: number): void {
  slider.stepUp(steps);
  for (const type of ['input', 'change']) slider.dispatchEvent(new Event(type, { bubbles: true }));
}

/** The nearest box that has more to show up (-1) or down (1). */
function scrollerAround(element: Element | null, way: number): Element | null {
  if (!element) return null;
  const { scrollTop, scrollHeight, clientHeight } = element;
  const room = way < 0 ? scrollTop : scrollHeight - clientHeight - scrollTop;
  const scrolls = room > 1 && getComputedStyle(element).overflowY === 'auto';
  return scrolls ? element : scrollerAround(element.parentElement, way);
}

function move(from: HTMLElement, controls: HTMLElement[], way: Point): void {
  if (way.x !== 0 && from instanceof HTMLInputElement && from.type === 'range') return slide(from, way.x);
  const next = controls[nearestToward(boxOf(from), controls.map(boxOf), way)];
  const scroller = way.y === 0 ? null : scrollerAround(from.parentElement, way.y);
  // A box that scrolls is read to its end before the focus leaves it.
  if (scroller && !(next && scroller.contains(next))) scroller.scrollBy(0, way.y * SCROLL_PIXELS);
  else if (next) focus(next);
  // Past the last control there may still be text to read.
  else (topDialog() ?? window).scrollBy(0, way.y * SCROLL_PIXELS);
}

function goBack(): void {
  const dialog = topDialog();
  if (dialog instanceof HTMLDialogElement) {
    if (dialog.dispatchEvent(new Event('cancel', { cancelable: true }))) dialog.close();
  } else if (location.hash.length > '#/'.length) history.back();
}

function act(button: PadButton): void {
  if (button === 'B') return goBack();
  const way = WAYS[button];
  if (!way && button !== 'A') return;
  const controls = reachableControls();
  const focused = controls.find((control) => control === document.activeElement);
  if (focused && way) move(focused, controls, way);
  else if (focused) focused.click();
  else focusFirst(controls);
}

function withStickAsCross({ buttons, left }: PadReading): Set<PadButton> {
  const down = new Set(buttons);
  if (Math.hypot(left.x, left.y) < STICK_PUSH) return down;
  if (Math.abs(left.x) > Math.abs(left.y)) return down.add(left.x < 0 ? '←' : '→');
  return down.add(left.y < 0 ? '↑' : '↓');
}

let captor: ((button: PadButton) => void) | null = null;

/** Until the returned function is called, each button that goes down is given to `take`, and does nothing else. */
export function captureButtons(take: (button: PadButton) => void): () => void {
  captor = take;
  return () => {
    if (captor === take) captor = null;
  };
}

/** Polls only while a pad is connected. Returns a function that stops it. */
export function startMenuPad(): () => void {
  /** When each button that is down acts again. */
  const dueMs = new Map<PadButton, number>();
  let frame = 0;

  const poll = (nowMs: number): void => {
    frame = mayHavePad() ? requestAnimationFrame(poll) : 0;
    const reading = readPads();
    const down = withStickAsCross(reading);
    for (const button of dueMs.keys()) if (!down.has(button)) dueMs.delete(button);
    for (const button of down) {
      if (captor && reading.buttons.has(button)) {
        if (!dueMs.has(button)) captor(button);
        dueMs.set(button, Infinity);
      }
      if (button === 'Start' && !dueMs.has(button)) dispatchEvent(new Event(PAD_START_EVENT));
      // A button that was pressed for the game stays the game's until it is let go.
      if (isPadInPlay()) dueMs.set(button, Infinity);
      const due = dueMs.get(button);
      if (due !== undefined && nowMs < due) continue;
      const gapMs = due === undefined ? FIRST_REPEAT_MS : REPEAT_MS;
      dueMs.set(button, button in WAYS ? nowMs + gapMs : Infinity);
      act(button);
    }
  };
  const wake = (): void => {
    if (frame === 0 && mayHavePad()) frame = requestAnimationFrame(poll);
  };

  addEventListener('gamepadconnected', wake);
  wake();
  return () => {
    removeEventListener('gamepadconnected', wake);
    cancelAnimationFrame(frame);
  };
}
