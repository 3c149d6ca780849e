import { formatClock } from '../../../kit/i18n.ts';
import { timeAttack } from '../content/systems.ts';

/** A time attack's clock shows real time: the game's, divided by its speed. */
export function raceClock(gameSeconds: number): string {
  return formatClock(gameSeconds / timeAttack.speed);
}
