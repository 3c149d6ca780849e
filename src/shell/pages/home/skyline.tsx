/** The town at dusk behind the name. It is wide enough for any window, which shows its middle. */
import type { JSX } from 'preact';
import { dice } from '../../../kit/canvas/dice.ts';

const WIDTH = 1600;
const GROUND = 130;

function stars(): string {
  const roll = dice(3);
  return Array.from({ length: 170 }, () => `M${roll(0, WIDTH)} ${roll(0, 85)}h.01`).join('');
}

function town(seed: number, tallest: number): { walls: string; windows: string } {
  const roll = dice(seed);
  let walls = '';
  let windows = '';
  for (let left = 0; left < WIDTH;) {
    const width = Math.round(roll(12, 26));
    const roof = GROUND - Math.round(roll(0.45, 1) * tallest);
    const ruin = roll() < 0.4 ? roll(3, 9) : 0;
    walls += `M${left} ${GROUND}V${roof}h${width / 2}l${width / 4} ${ruin}h${width / 4}V${GROUND}Z`;
    if (roll() < 0.25) walls += `M${left + 4} ${roof}v-6h-2v-1h2v-3h1v3h2v1h-2v6Z`;
    for (let floor = roof + 10; floor < GROUND - 12; floor += 6) {
      if (roll() < 0.45) windows += `M${left + Math.round(roll(2, width - 4))} ${floor}h1.6v2.4h-1.6Z`;
    }
    left += width;
  }
  return { walls, windows };
}

export function Skyline(): JSX.Element {
  const near = town(21, 52);
  return (
    <svg
      class="home-sky"
      viewBox={`0 0 ${WIDTH} ${GROUND}`}
      preserveAspectRatio="xMidYMax slice"
      aria-hidden="true"
    >
      <linearGradient id="searchlight" x2="0" y1="1" y2="0">
        <stop stop-color="#ffd89a" stop-opacity=".4" />
        <stop offset="1" stop-color="#ffd89a" stop-opacity="0" />
      </linearGradient>
      <path d={stars()} stroke="#dfe4ff" stroke-opacity=".7" stroke-width="1.2" stroke-linecap="round" />
      <path d="M652 130 690-30h56L657 130ZM948 130 910-30h-56L943 130Z" fill="url(#searchlight)" />
      <path d={town(8, 76).walls} fill="#3a2450" />
      <path d={near.walls} fill="#14142a" />
      <path d={near.windows} fill="#ffb36a" fill-opacity=".7" />
    </svg>
  );
}
