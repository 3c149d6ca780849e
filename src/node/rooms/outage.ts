import type { Logger } from 'pino';
import { causeOf } from '../faults.ts';

/** Logs once when a service fails, and once when it is back. */
export class Outage {
  isOn = false;

  constructor(
    private readonly log: Logger,
    private readonly messages: { begun: string; ended: string },
  ) {}

  begin(error: unknown): void {
    if (!this.isOn) this.log.error({ cause: causeOf(error) }, this.messages.begun);
    this.isOn = true;
  }

  end(): void {
    if (this.isOn) this.log.info(this.messages.ended);
    this.isOn = false;
  }
}
