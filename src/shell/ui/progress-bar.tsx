import type { JSX } from 'preact';

/** `share` runs from 0 to 1. */
export function ProgressBar(props: { label: string; share: number; class?: string }): JSX.Element {
  const { label, share, class: look = 'page-progress' } = props;
  const percent = Math.floor(share * 100);
  return (
    <div class={look}>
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
