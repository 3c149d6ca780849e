/** One server process: starts its parts, and stops them in the reverse order. */
import { sql } from 'kysely';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pino, type Logger } from 'pino';
import { Registry } from 'prom-client';
import { APP_VERSION } from '../../net/app-version.ts';
import { API_PATH, apiListener } from '../api/api.ts';
import { refereeIn } from '../api/arena-routes.ts';
import { Provers } from '../api/provers.ts';
import { APP_FOLDER, appFiles, PROVER_FILE } from '../app-files.ts';
import { startRounds } from '../arena/rounds.ts';
import { startExpiry } from '../boards/expiry.ts';
import { NO_DATABASE, USUAL_DATABASE } from '../database/flag.ts';
import { isAddress, openDatabase } from '../database/open.ts';
import type { Database } from '../database/tables.ts';
import { causeOf, CommandError } from '../faults.ts';
import { announcement, urlOf } from '../hosting/announcement.ts';
import { gracefulClose } from '../hosting/graceful-close.ts';
import { Limits } from '../hosting/limits.ts';
import { listen, serverFor } from '../hosting/listening.ts';
import { metricsServer } from '../hosting/metrics.ts';
import type { Services } from '../hosting/services.ts';
import type { RoomFlags } from '../rooms/flags.ts';
import type { Rooms } from '../rooms/rooms.ts';
import { startRooms } from '../rooms/start.ts';
import { print } from '../terminal.ts';

export interface ServeFlags extends RoomFlags {
  port: number;
  host: string;
  cert?: string;
  key?: string;
  database: string;
  keepDailies: number;
  provers: number;
  proofSeconds: number;
  trustProxy?: string;
  limits: number;
  metricsPort?: number;
  metricsHost: string;
  logLevel: string;
}

/** Whatever is still unanswered or away by then must not keep the process from stopping. */
const STOPPING_MS = 8000;

type Stop = () => unknown;

/** One that nobody named must not keep the app from being served, as in a container with no home folder. */
async function databaseAt(place: string, log: Logger): Promise<Database | null> {
  if (place === NO_DATABASE) return null;
  try {
    return await openDatabase(place);
  } catch (error) {
    if (place !== USUAL_DATABASE) throw error;
    log.error({ cause: causeOf(error) }, 'serving with no boards: name a database with --database');
    return null;
  }
}

async function start(flags: ServeFlags, log: Logger, stops: Stop[]): Promise<string[]> {
  const limits = new Limits(flags.trustProxy?.split(/[\s,]+/) ?? [], flags.limits);
  const server = await serverFor(flags);
  const database = await databaseAt(flags.database, log);
  const services: Services = { database, log, limits, metrics: new Registry(), checks: new Map() };
  if (database) services.checks.set('database', () => sql`select 1 from players limit 1`.execute(database));
  const provers = new Provers(flags.provers, flags.proofSeconds, flags.limits);
  let isServing = false;
  services.checks.set('serving', async () => isServing || Promise.reject(new Error('Starting or stopping')));
  const closing = gracefulClose(server);
  stops.push(
    () => database?.destroy(),
    () => provers.close(),
    startRounds(services, refereeIn(provers, 'rounds')),
    startExpiry(services, flags.keepDailies),
    closing.drain,
  );

  const [api, files] = [apiListener(services, provers), appFiles(APP_FOLDER)];
  let rooms: Rooms | null = null;
  server.on('request', (request, response) => {
    if (API_PATH.test(request.url ?? '')) api(request, response);
    else if (!rooms?.answers(request, response)) files(request, response);
  });
  const bound = await listen(server, flags.port, flags.host);
  rooms = await startRooms(server, bound, flags, services);
  stops.push(() => rooms?.close());
  isServing = true;
  stops.push(closing.refuse, () => (isServing = false));

  const lines = announcement(bound, flags.cert !== undefined);
  if (flags.metricsPort === undefined) return lines;
  const metrics = metricsServer(services.metrics);
  const { address, port } = await listen(metrics, flags.metricsPort, flags.metricsHost, '--metrics-');
  stops.push(() => metrics.close());
  return [...lines, `Metrics are at ${urlOf(address, port)}metrics`];
}

export async function serve(flags: ServeFlags): Promise<void> {
  if (![join(APP_FOLDER, 'index.html'), PROVER_FILE].every(existsSync))
    throw new CommandError(`the app is not built in ${APP_FOLDER}: "npm start" builds it and serves it`);
  const formatters = { level: (level: string) => ({ level }) };
  const log = pino(
    { level: flags.logLevel, timestamp: pino.stdTimeFunctions.isoTime, formatters },
    process.stderr,
  );
  // A reader of the log that goes away must not take the server with it.
  process.stderr.on('error', () => undefined);
  const stops: Stop[] = [];
  const stop = async (): Promise<void> => {
    for (const stopPart of stops.splice(0).reverse()) {
      await Promise.resolve(stopPart()).catch((error: unknown) =>
        log.error({ cause: causeOf(error) }, 'a part did not stop'),
      );
    }
  };
  const lines = await start(flags, log, stops).catch(async (error: unknown) => {
    await stop();
    throw error;
  });
  for (const signal of ['SIGINT', 'SIGTERM']) {
    // A second one ends the process at once.
    process.once(signal, () => {
      if (stops.length === 0) return;
      log.info({ signal }, 'stopping');
      void Promise.race([stop(), sleep(STOPPING_MS)]).then(() => process.exit());
    });
  }
  await print(lines.join('\n'));
  // An address may hold a password.
  const database = isAddress(flags.database) ? 'postgres' : flags.database;
  log.info({ version: APP_VERSION, database, rooms: flags.rooms, provers: flags.provers }, 'serving');
}
