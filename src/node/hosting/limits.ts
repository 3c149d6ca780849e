/** How much one address and one key may ask of a process. docs/server.md states the figures. */
import ipaddr from 'ipaddr.js';
import type { IncomingMessage } from 'node:http';
import proxyAddress from 'proxy-addr';
import { RateLimiterMemory, RateLimiterRes } from 'rate-limiter-flexible';
import { ApiError, causeOf, CommandError } from '../faults.ts';

/** In a minute. An address may be a whole school's. */
const ALLOWANCES = {
  requests: { points: 1200, noun: 'requests from this address' },
  writes: { points: 120, noun: 'runs and changes from this address' },
  keyWrites: { points: 20, noun: 'runs and changes from this key' },
  provingMs: { points: 60_000, noun: 'long runs from this address' },
  rooms: { points: 120, noun: 'rooms opened or looked for from this address' },
};

/** Each may hold a whole body in memory, however slowly it is sent. */
const WRITES_AT_ONCE = 32;
const RETRY_SECONDS = 5;

export type Allowance = keyof typeof ALLOWANCES;

export class Limits {
  private readonly counters = new Map<Allowance, RateLimiterMemory>();
  private readonly inHand = new Map<string, number>();
  private readonly trusts: (address: string, hop: number) => boolean;

  /** `proxies` are those whose `X-Forwarded-For` is believed. `factor` multiplies every allowance. */
  constructor(
    proxies: readonly string[],
    private readonly factor: number,
  ) {
    try {
      this.trusts = proxyAddress.compile([...proxies]);
    } catch (error) {
      throw new CommandError(`--trust-proxy should be addresses or subnets, or loopback: ${causeOf(error)}`);
    }
  }

  /** An IPv6 household has a whole /64. Some proxies add a port. */
  addressOf(request: IncomingMessage): string {
    const text = String(proxyAddress(request, this.trusts)).replace(
      /^\[(.*)\](:\d+)?$|^([\d.]+):\d+$/,
      '$1$3',
    );
    if (!ipaddr.isValid(text)) return 'unknown';
    const address = ipaddr.process(text);
    return address.toByteArray().slice(0, 8).join('.');
  }

  /** True where a proxy that is not trusted makes all its players one address. */
  isBehindUnknownProxy({ headers, socket }: IncomingMessage): boolean {
    return 'x-forwarded-for' in headers && !this.trusts(socket.remoteAddress ?? '', 0);
  }

  /** Throws an `ApiError` once the allowance is used up. */
  async spend(allowance: Allowance, who: string, points = 1): Promise<void> {
    await this.counterOf(allowance)
      .consume(who, points)
      .catch((refusal: unknown) => {
        if (!(refusal instanceof RateLimiterRes)) throw refusal;
        throw new ApiError(
          'too-many',
          `too many ${ALLOWANCES[allowance].noun}`,
          Math.ceil(refusal.msBeforeNext / 1000),
        );
      });
  }

  /** For a cost that is known only afterwards. The next `spend` pays for it. */
  async charge(allowance: Allowance, who: string, points: number): Promise<void> {
    await this.counterOf(allowance).penalty(who, points);
  }

  /** Does the work of a write, or throws an `ApiError` if the address has too many in hand. */
  async holding<Result>(address: string, work: () => Promise<Result>): Promise<Result> {
    const held = (): number => this.inHand.get(address) ?? 0;
    if (held() >= WRITES_AT_ONCE * this.factor)
      throw new ApiError('too-many', 'too many runs and changes at once from this address', RETRY_SECONDS);
    this.inHand.set(address, held() + 1);
    try {
      return await work();
    } finally {
      if (held() === 1) this.inHand.delete(address);
      else this.inHand.set(address, held() - 1);
    }
  }

  private counterOf(allowance: Allowance): RateLimiterMemory {
    const counter =
      this.counters.get(allowance) ??
      new RateLimiterMemory({ points: ALLOWANCES[allowance].points * this.factor, duration: 60 });
    this.counters.set(allowance, counter);
    return counter;
  }
}
