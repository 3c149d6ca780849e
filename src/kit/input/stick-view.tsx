/** What two thumbs see. Neither takes events: `Pointers` on the surface below does, with `isOver`. */
import { useComputed, type ReadonlySignal } from '@preact/signals';
import type { ComponentChildren, JSX, Ref } from 'preact';
import type { Point } from '../../sim/maths.ts';
import { settings } from '../settings.ts';
import { inputDevice } from './device.ts';
import type { ThumbStick } from './thumb-stick.ts';
import './stick-view.css';

/** At rest it shows, faintly, where a thumb might go. */
export function StickView({ stick }: { stick: ThumbStick }): JSX.Element | null {
  const grip = stick.grip.value;
  if (!grip && inputDevice.value !== 'touch') return null;
  const side = settings.value.leftHanded ? 'right' : 'left';
  const place = grip ? { left: `${grip.base.x}px`, top: `${grip.base.y}px` } : undefined;
  return (
    <div class={`thumb-stick ${grip ? 'held' : `resting ${side}`}`} style={place} aria-hidden="true">
      <i style={{ translate: `${grip?.knob.x ?? 0}px ${grip?.knob.y ?? 0}px` }} />
    </div>
  );
}

interface ActionButtonProps {
  readonly label: string;
  /** Places and colours it: set `--size`, `--high` and `--low`. */
  readonly class: string;
  readonly element: Ref<HTMLDivElement>;
  /** From 0 to 1. Below 1 it is dimmed, and a clock hand shows the wait. A signal, so that only the hand follows it. */
  readonly charge?: ReadonlySignal<number> | undefined;
  /** The key or pad button that does the same. */
  readonly cap?: string;
  readonly children: ComponentChildren;
}

export function ActionButton(props: ActionButtonProps): JSX.Element {
  const { charge } = props;
  const isCharging = useComputed(() => (charge?.value ?? 1) < 1).value;
  const hand = useComputed(() => `--charge: ${charge?.value}turn`);
  return (
    <div
      ref={props.element}
      class={`action-button ${props.class} ${isCharging ? 'charging' : 'ready'}`}
      role="img"
      aria-label={props.label}
    >
      {props.children}
      {isCharging && <i class="action-wait" style={hand} />}
      {props.cap && <kbd>{props.cap}</kbd>}
    </div>
  );
}

/** A thumb in a hurry lands beside a button as often as on it. */
const SLACK_PIXELS = 18;

export function isOver(button: Element | null, at: Point): boolean {
  if (!button) return false;
  const { left, top, width, height } = button.getBoundingClientRect();
  return width > 0 && Math.hypot(at.x - left - width / 2, at.y - top - height / 2) < width / 2 + SLACK_PIXELS;
}
