import type { JSX } from 'preact';

/** A row of lamps, of which the first `lit` are lit. */
export function Pips({ lit, count, label }: { lit: number; count: number; label: string }): JSX.Element {
  return (
    <span class="glad-pips" role="img" aria-label={label}>
      {Array.from({ length: count }, (_, place) => (
        <i class={place < lit ? 'won' : ''} />
      ))}
    </span>
  );
}
