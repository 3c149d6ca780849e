import type { JSX } from 'preact';

/** `share` runs from 0 to 1. */
export function ProgressBar({ label, share }: { label: string; share: number }): JSX.Element {
  const percent = Math.floor(share * 100);
  return (
    <div class="page-progress">
      <b>{label}</b>
      <div
        class="meter"
        style={{ '--full': `${percent}%` }}
        role="progressbar"
        aria-label={label}
        aria-valuenow={percent}
      />
    </div>
  );
}
