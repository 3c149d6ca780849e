/** A trial while it is fought. */
import { itemAt } from '../../../sim/ids.ts';
import type { Line, Script } from '../content/scripts.ts';
import { lineIn } from '../protocol-trial.ts';
import type { Remark, TrialTurn } from '../protocol.ts';
import type { Fight, Ring } from './state.ts';

export interface Bout extends Ring {
  readonly fight: Fight;
  readonly script: Script;
  /** Those of this turn. */
  entries: TrialTurn['entries'];
  /** Whether the hero's last blow was magic. */
  lastMagic: boolean | null;
}

export function remark(bout: Bout, what: Remark['remark'], amount = 0): void {
  bout.entries.push({ type: 'remark', remark: what, amount });
}

export function lineOf({ script }: Bout, round: number): Line {
  return itemAt(script.lines, lineIn(script, round));
}
