/** Who sits in each seat. A friend who joins a shared match late is not named in its setup. */
import { signal } from '@preact/signals';
import { steady } from '../../../../kit/steady.ts';
import { aboutText } from '../../../../locales/generated/northbound/about.ts';
import { itemAt } from '../../../../sim/ids.ts';
import type { Setup } from '../../protocol.ts';

export class Names {
  /** The latest snapshot's. */
  readonly shared = signal<readonly string[] | undefined>(undefined);
  /** By seat, and empty for one who has none. */
  readonly given = steady(() => this.shared.value ?? this.setup.seats.map(({ name }) => name));

  constructor(private readonly setup: Setup) {}

  /** One with no name goes by their colour. */
  of(seat: number): string {
    return this.given.value[seat] || aboutText().colours[itemAt(this.setup.seats, seat).colour];
  }
}
