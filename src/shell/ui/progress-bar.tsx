import type { JSX } from 'preact';
import { useId } from 'preact/hooks';

/** `share` runs from 0 to 1. */
export function ProgressBar({ label, share }: { label: string; share: number }): JSX.Element {
  const id = useId();
  const percent = Math.floor(share * 100);
  return (
    <div class="page-progress">
      <b id={id}>{label}</b>
      <div
        class="meter"
        style={{ '--full': `${percent}%` }}
        role="progressbar"
        aria-labelledby={id}
        aria-valuenow={percent}
      />
    </div>
  );
}
