import type { JSX, TargetedEvent, TargetedPointerEvent } from 'preact';
import { useRef } from 'preact/hooks';
import './controls.css';

interface SliderProps {
  value: number;
  min: number;
  max: number;
  step?: number;
  'aria-label'?: string;
  'aria-labelledby'?: string;
  'aria-describedby'?: string;
  'aria-valuetext': string;
  /** The knob is being dragged over this value. */
  onSlide(value: number): void;
  /** The knob was left on this value, even if that is where it began. */
  onSettle(value: number): void;
}

interface Gesture {
  kind: 'undecided' | 'slide' | 'scroll';
  startX: number;
  startY: number;
  /** Where the browser has put the knob, if it has moved it. */
  value: number | null;
}

/** A finger that has gone this far sideways means to slide. */
const SLIDE_PX = 8;

/**
 * A native range input moves its knob as a finger lands, before it is known whether the finger means to scroll.
 * This one waits until the finger slides sideways or lifts.
 */
export function Slider({ onSlide, onSettle, ...input }: SliderProps): JSX.Element {
  const { value, min, max } = input;
  const gesture = useRef<Gesture | null>(null);
  const begin = ({ pointerType, clientX, clientY }: TargetedPointerEvent<HTMLInputElement>): void => {
    const kind = pointerType === 'mouse' ? 'slide' : 'undecided';
    gesture.current = { kind, startX: clientX, startY: clientY, value: null };
  };
  const move = ({ clientX, clientY }: TargetedPointerEvent<HTMLInputElement>): void => {
    const now = gesture.current;
    if (now?.kind !== 'undecided') return;
    if (Math.abs(clientX - now.startX) < Math.max(SLIDE_PX, Math.abs(clientY - now.startY))) return;
    now.kind = 'slide';
    if (now.value !== null) onSlide(now.value);
  };
  const follow = ({ currentTarget }: TargetedEvent<HTMLInputElement>): void => {
    const now = gesture.current;
    if (!now) return onSettle(currentTarget.valueAsNumber);
    now.value = currentTarget.valueAsNumber;
    if (now.kind === 'slide') onSlide(now.value);
    else currentTarget.valueAsNumber = value;
  };
  const end = (): void => {
    const now = gesture.current;
    gesture.current = null;
    if (now && now.kind !== 'scroll' && now.value !== null) onSettle(now.value);
  };
  // The browser cancels a pointer as it starts to scroll, but goes on moving the knob until the touch ends.
  const cancel = (): void => {
    if (gesture.current?.kind === 'undecided') gesture.current.kind = 'scroll';
    else end();
  };
  return (
    <input
      {...input}
      class="control-slider"
      style={{ '--share': (value - min) / (max - min || 1) }}
      type="range"
      onPointerDown={begin}
      onPointerMove={move}
      onInput={follow}
      onPointerUp={end}
      onPointerCancel={cancel}
      onTouchEnd={end}
      onTouchCancel={end}
      onKeyDown={end}
      onBlur={end}
    />
  );
}
