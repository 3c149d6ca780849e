/** The name, built like a castle wall. */
import type { JSX } from 'preact';

const RING = 'M8 0H28L36 8V46L28 54H8L0 46V8ZM15 12 13 14V40L15 42H21L23 40V14L21 12Z';

/** Each letter's left edge, and its outline. The first and last carry battlements. */
const LETTERS: [left: number, outline: string][] = [
  [0, 'M0-6H4V-2H6V-6H9V-2H11V-6H14V21H22V-6H25V-2H27V-6H30V-2H32V-6H36V54H22V33H14V54H0Z'],
  [40.5, RING],
  [81, 'M0 0H13V42H30V54H0Z'],
  [115, 'M0 0H27L36 9V45L27 54H0ZM13 12V42H20L23 39V15L20 12Z'],
  [155.5, RING],
  [196, 'M0 0H13V40L15 42H21L23 40V0H36V46L28 54H8L0 46Z'],
  [236.5, 'M0-6H6V-2H10V-6H16V-2H20V-6H26V-2H30V-6H36V12H25V54H11V12H0Z'],
];
const CRACKS = 'M134 0l-4 8 5 4M47 32l-5 5 3 5-4 6M232 14l-6 5 3 6';
const DEPTHS = [6, 4.5, 3, 1.5];

export function Wordmark(): JSX.Element {
  const letters = LETTERS.map(([left, outline]) => (
    <path key={left} d={outline} transform={`translate(${left})`} fill-rule="evenodd" />
  ));
  return (
    <svg viewBox="-4 -10 281 75" role="img" aria-label="Holdout" stroke-linejoin="round">
      <defs>
        <g id="word">{letters}</g>
        <linearGradient id="word-face" gradientUnits="userSpaceOnUse" x2="0" y1="-6" y2="54">
          <stop stop-color="#fffbe8" />
          <stop offset=".5" stop-color="#ffe08a" />
          <stop offset="1" stop-color="#ff9f2a" />
        </linearGradient>
        <pattern id="word-bricks" patternUnits="userSpaceOnUse" y="29" width="16" height="60">
          <path d="M0 1H16M0 9H16M0 17H16M5 1V9M13 9V17M5 17V25" stroke="#b8500f" stroke-opacity=".45" />
        </pattern>
      </defs>
      {[0, 3, 7].map((drop) => (
        <use key={drop} href="#word" y={drop} stroke="#171021" stroke-width="6.5" />
      ))}
      {DEPTHS.map((drop) => (
        <use key={drop} href="#word" y={drop} fill={drop > 4 ? '#7c2827' : '#b4481e'} />
      ))}
      <use href="#word" fill="url(#word-face)" stroke="#fff" stroke-opacity=".55" stroke-width=".7" />
      <use href="#word" fill="url(#word-bricks)" />
      <path d={CRACKS} fill="none" stroke="#5a2214" stroke-width="1.4" />
    </svg>
  );
}
