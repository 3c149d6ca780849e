/** The rooms of `holdout serve` in a process of their own, which tells its parent how much processor time it has used. */
import { once } from 'node:events';
import { createServer } from 'node:http';
import { game } from '../../../src/games/northbound/game.ts';
import { openRooms } from '../../../src/node/rooms/rooms.ts';

// Every room is in a late wave from its first second, so that a short look sees a busy match.
const { budgets } = game.tables.waves;
const waves = { firstAtSeconds: 1, budgets: budgets.map(() => budgets.at(-3)), spawnEverySeconds: 0.1 };

const server = createServer();
const door = await openRooms(server, {
  games: [game],
  setup: { tuning: { waves } },
  mostRooms: 1000,
  redis: null,
});
await once(server.on('request', door).listen(0, '127.0.0.1'), 'listening');
process.send(server.address().port);
process.on('message', () => {
  const { user, system } = process.cpuUsage();
  process.send((user + system) / 1e6);
});
process.on('disconnect', () => process.exit());
