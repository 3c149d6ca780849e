/**
 * The rooms of `holdout serve` in a process of their own, saved in a SQLite file as they are by default.
 * It tells its parent how much processor time it has used.
 */
import { once } from 'node:events';
import { createServer } from 'node:http';
import { pino } from 'pino';
import { Registry } from 'prom-client';
import { game } from '../../../src/games/northbound/game.ts';
import { openDatabase } from '../../../src/node/database/open.ts';
import { Limits } from '../../../src/node/hosting/limits.ts';
import { openRooms } from '../../../src/node/rooms/rooms.ts';
import { BUSY_TUNING } from '../busy-tuning.ts';

const server = createServer();
const services = {
  database: await openDatabase(process.argv[2]),
  log: pino({ level: 'warn' }, process.stderr),
  metrics: new Registry(),
  // All the players come from one address.
  limits: new Limits([], 100),
  checks: new Map(),
};
const rooms = await openRooms(server, {
  games: [game],
  setupOf: () => ({ tuning: BUSY_TUNING }),
  mostRooms: 1000,
  redis: null,
  services,
});
await once(server.on('request', rooms.answers).listen(0, '127.0.0.1'), 'listening');
process.send(server.address().port);
process.on('message', () => {
  const { user, system } = process.cpuUsage();
  process.send((user + system) / 1e6);
});
process.on('disconnect', () => process.exit());
