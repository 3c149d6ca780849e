/** Who holds which seat of a run that is played on one device. */
import type { Seats } from '../sim/game.ts';
import { botDriver, type Driver } from './drivers.ts';
import type { Run } from './run.ts';

/** The seats of this device's people. They follow from the setup, so a save or a replay need not list them. */
export function localSeatsOf({ game, world }: Run): Seats {
  return game.localSeats?.(world.setup) ?? [0];
}

export function seatPeople(run: Run): void {
  for (const seat of localSeatsOf(run)) run.submit(seat, { type: 'join', bot: null });
}

/** Gives every other seat to the game's stand-in. */
export function seatStandIns(run: Run): Driver[] {
  const { sharing } = run.game;
  if (!sharing) return [];
  const local = localSeatsOf(run);
  return run.bots.flatMap((_, seat) => (local.includes(seat) ? [] : botDriver(run, seat, sharing.standIn)));
}
