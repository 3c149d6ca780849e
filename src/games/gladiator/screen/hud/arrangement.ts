/** How the screen is shared out. */
import { signal } from '@preact/signals';
import { inputDevice } from '../../../../kit/input/device.ts';
import type { Seats } from '../../../../sim/game.ts';

/**
 * Two people who touch one screen each hold an end of it. `upright`: the first seat has the bottom half, and the second
 * the top. `sideways`: the first has the left half, and the second the right. A half's foot is its outer edge.
 */
export type Arrangement = 'whole' | 'upright' | 'sideways';

const landscape = globalThis.matchMedia?.('(orientation: landscape)');
const isLandscape = signal(landscape?.matches ?? false);
landscape?.addEventListener('change', ({ matches }) => (isLandscape.value = matches));

export function arrangementOf({ seats, watching }: { seats: Seats; watching: boolean }): Arrangement {
  if (seats.length === 1 || watching || inputDevice.value !== 'touch') return 'whole';
  return isLandscape.value ? 'sideways' : 'upright';
}
