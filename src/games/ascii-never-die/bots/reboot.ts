/** How the expert spends its cycles: on speed first. */
import type { JsonObject, Progress } from '../../../sim/game.ts';
import { earningsOf } from '../content/career.ts';
import type { NodeId } from '../content/reboot.ts';
import { NODE_IDS } from '../content/tables.ts';
import { affordable } from '../protocol-reboot.ts';

const FASTEST_FIRST: NodeId[] = [
  'symlinks',
  'mail-order',
  'unlocked-multiplier',
  'prefetch',
  'sudo',
  'fast-boot',
  'shell-history',
  'hibernate',
  'nightly-build',
  'in-place-upgrade',
];

export function spendCycles(lifetime: Progress): JsonObject {
  const reboot = affordable([...FASTEST_FIRST, ...NODE_IDS], earningsOf(lifetime).cycles);
  return reboot.length > 0 ? { reboot } : {};
}
