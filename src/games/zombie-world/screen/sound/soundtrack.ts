import type { Snapshot } from '../../../../engine/session.ts';
import type { ZombieWorld } from '../../protocol.ts';

export interface Soundtrack {
  receive(snapshot: Snapshot<ZombieWorld>): void;
  setPaused(paused: boolean): void;
  dispose(): void;
}

export function createSoundtrack(): Soundtrack {
  return { receive: () => undefined, setPaused: () => undefined, dispose: () => undefined };
}
