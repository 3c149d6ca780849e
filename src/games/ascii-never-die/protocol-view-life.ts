/** What the view shows of the Stack, and of this life among others. */
import type { Pay } from './content/cycles.ts';
import type { PatchId } from './content/stack.ts';
import type { Boot } from './protocol-reboot.ts';
import type { FoeId } from './protocol-things.ts';
import type { Forecast } from './protocol-view.ts';

export interface StackView {
  /** The deepest frame that this hero has cleared. */
  record: number;
  /** The frame at which the next descent starts. */
  fromDepth: number;
  toll: number;
  canDescend: boolean;
  /** The descent that is going on. Both count from 1. A hero who is `leaving` does so after this fight. */
  descent: { depth: number; room: number; leaving: boolean } | null;
  /** The next checkpoint past the record, with the odds against its keeper, patches included. */
  checkpoint: { depth: number; keeper: FoeId; level: number; forecast: Forecast };
  /** How the last descent ended: in which frame, and at whose hands. The foe is null if the player left. */
  unwound: { depth: number; foe: FoeId | null } | null;
  patches: { id: PatchId; bought: number; price: number }[];
}

export interface LifeView {
  stack: StackView;
  /** Null in a life that started with nothing. */
  boot: Boot | null;
  /** What the ending would pay if it came now. */
  pay: Pay;
  /** Under a kernel with a time limit, until the top level is reached in time. At 0 the prize is lost. */
  deadlineInSeconds: number | null;
}
