/** The list in Redis of where each room runs. Every process writes its own again and again, so Redis may lose it all. */
import { Redis } from 'ioredis';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import { causeOf, CommandError } from '../faults.ts';
import { Outage } from './outage.ts';
import { LEASE_MS, SAVE_MS } from './timings.ts';

const RECONNECT_MS = 500;
const COMMAND_MS = 1500;

const keyOf = (code: string): string => `holdout:room:${code}`;

export class RoomList {
  private readonly outage: Outage;
  /** After an outage, the list is whole once every process has had time to write its part. */
  private wholeMs = 0;

  private constructor(
    private readonly client: Redis,
    private readonly address: string,
    log: Logger,
  ) {
    this.outage = new Outage(log, {
      begun: 'cannot list rooms in Redis: they play on, but other processes may not find them',
      ended: 'listing rooms in Redis again',
    });
    client.on('reconnecting', () => this.outage.begin('the connection has closed'));
  }

  /** Throws a `CommandError` if Redis does not answer now. Later outages are waited out. */
  static async connect(url: string, address: string, log: Logger): Promise<RoomList> {
    const client = new Redis(url, {
      lazyConnect: true,
      connectTimeout: 5000,
      commandTimeout: COMMAND_MS,
      enableOfflineQueue: false,
      autoResendUnfulfilledCommands: false,
      retryStrategy: () => RECONNECT_MS,
    });
    let fault: unknown = null;
    client.on('error', (error) => (fault = error));
    try {
      await client.connect();
      await client.ping();
    } catch (error) {
      client.disconnect();
      // The address may hold a password, so only its host is ever printed.
      throw new CommandError(`cannot use Redis at ${new URL(url).host}: ${causeOf(fault ?? error)}`);
    }
    return new RoomList(client, address, log);
  }

  /** It writes, since a Redis that is out of memory or read-only still answers a ping. */
  async check(): Promise<void> {
    await this.client.set('holdout:check', '', 'PX', LEASE_MS);
  }

  /** Never rejects. */
  async list(codes: Iterable<string>): Promise<void> {
    const listings = [...codes].map((code) => this.client.set(keyOf(code), this.address, 'PX', LEASE_MS));
    try {
      await Promise.all([this.check(), ...listings]);
      if (this.outage.isOn) this.wholeMs = performance.now() + SAVE_MS + 2 * RECONNECT_MS;
      this.outage.end();
    } catch (error) {
      this.outage.begin(error);
    }
  }

  /** Never rejects: a listing that stays runs out by itself. */
  async unlist(code: string): Promise<void> {
    await this.client.del(keyOf(code)).catch(() => undefined);
  }

  /** The address of the process that runs the room, or null if none does. Rejects if that cannot be known. */
  async find(code: string): Promise<string | null> {
    const address = await this.client.get(keyOf(code));
    if (address !== null) return address;
    if (this.outage.isOn) await this.list([]);
    if (this.outage.isOn) throw new Error('Redis takes no listings');
    if (performance.now() > this.wholeMs) return null;
    await sleep(RECONNECT_MS);
    return this.find(code);
  }

  close(): void {
    this.client.disconnect();
  }
}
