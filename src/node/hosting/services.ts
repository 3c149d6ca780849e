import type { Logger } from 'pino';
import type { Registry } from 'prom-client';
import type { Database } from '../database/tables.ts';
import type { Limits } from './limits.ts';

/** What the parts of one server process share. */
export interface Services {
  /** Null with `--database none`. */
  database: Database | null;
  /** Never give it a key, a name or an address. */
  log: Logger;
  metrics: Registry;
  limits: Limits;
  /** What `/healthz` asks, by name. Each rejects while its part cannot do its job. */
  checks: Map<string, () => Promise<unknown>>;
}
