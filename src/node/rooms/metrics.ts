import { Counter, type Registry } from 'prom-client';
import { addGauge } from '../hosting/metrics.ts';
import type { MatchRoom } from './match-room.ts';

/** A tick that is played this long after it was due is late. */
const LATE_MS = 100;

/** Takes the ticks that a room has just played, and the time since it last could. */
export type CountTicks = (played: number, gapMs: number, ticksPerSecond: number) => void;

export function roomMetrics(registry: Registry, rooms: ReadonlyMap<string, MatchRoom>): CountTicks {
  const registers = [registry];
  addGauge(registry, 'holdout_rooms', 'Rooms that this process runs', () => rooms.size);
  addGauge(registry, 'holdout_room_players', 'People who are connected to them', () =>
    [...rooms.values()].reduce((sum, { players }) => sum + players, 0),
  );
  const ticks = new Counter({ name: 'holdout_room_ticks_total', help: 'Ticks played in rooms', registers });
  const late = new Counter({
    name: 'holdout_room_late_ticks_total',
    help: `Ticks that were played over ${LATE_MS} ms late, or were skipped`,
    registers,
  });
  return (played, gapMs, ticksPerSecond) => {
    ticks.inc(played);
    if (gapMs > LATE_MS) late.inc(Math.ceil(((gapMs - LATE_MS) * ticksPerSecond) / 1000));
  };
}
