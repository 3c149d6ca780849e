/** Each medal has an outline and a sign of its own, so that colour never has to tell them apart. */
import type { JSX } from 'preact';
import type { Medal } from '../../../sim/medals.ts';
import './medal.css';

const SHAPES: Record<Medal, { rim: string; sign: string }> = {
  gold: {
    rim: 'M20 1l4 4.1 5.5-1.6L31 9l5.5 1.5-1.6 5.5L39 20l-4.1 4 1.6 5.5L31 31l-1.5 5.5-5.5-1.6L20 39l-4-4.1-5.5 1.6L9 31l-5.5-1.5L5.1 24 1 20l4.1-4-1.6-5.5L9 9l1.5-5.5L16 5.1Z',
    sign: 'M20 10.5l2.8 6.1 6.6.8-4.9 4.5 1.3 6.6-5.8-3.3-5.8 3.3 1.3-6.6-4.9-4.5 6.6-.8Z',
  },
  silver: {
    rim: 'M20 1.5 36 10.7v18.6L20 38.5 4 29.3V10.7Z',
    sign: 'M20 11l7 5v4.5l-7-5-7 5V16Zm0 7.5 7 5V28l-7-5-7 5v-4.5Z',
  },
  bronze: {
    rim: 'M20 3.5a16.5 16.5 0 1 0 0 33 16.5 16.5 0 0 0 0-33Z',
    sign: 'M20 14l7 5v5.5l-7-5-7 5V19Z',
  },
};

/** It is decoration: words beside it name the medal. */
export function MedalIcon({ medal }: { medal: Medal }): JSX.Element {
  const { rim, sign } = SHAPES[medal];
  return (
    <svg class={`medal ${medal}`} viewBox="0 0 40 40" aria-hidden="true">
      <path class="medal-rim" d={rim} />
      <circle class="medal-face" cx="20" cy="20" r="12.5" />
      <path class="medal-shine" d="M9.5 23a11 11 0 0 1 17-12Z" />
      <path class="medal-sign" d={sign} />
    </svg>
  );
}
