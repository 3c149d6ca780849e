import type { JSX } from 'preact';

/** Takes the text's colour, and its size from `--icon`. Without a label it is decoration. */
export function Icon({ path, label }: { path: string; label?: string }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 512 512" role="img" aria-label={label} aria-hidden={label === undefined}>
      <path d={path} />
    </svg>
  );
}
