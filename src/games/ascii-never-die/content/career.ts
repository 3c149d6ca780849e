/** The feats, the daily, and what earlier lives give a new one. The counters come from `rules/report.ts` and `draft-report.ts`. */
import { counted, inOneRun, NO_PROGRESS, type Career, type Feat } from '../../../sim/career.ts';
import type { JsonObject, Progress } from '../../../sim/game.ts';
import { idsOf, itemAt } from '../../../sim/ids.ts';
import type { ClassId } from './heroes.ts';
import { kernels, type KernelId } from './kernels.ts';
import { twists, type TwistId } from './twists.ts';

export const kernelUnlock = (kernel: KernelId): `kernel:${KernelId}` => `kernel:${kernel}`;
export const prizeUnlock = (kernel: KernelId): string => `prize:${kernel}`;

const rows = {
  'kernel:dry-run': counted('potions', 300),
  'kernel:single-user': counted('endings', 1),
  'kernel:headless': counted('daemons', 6),
  'kernel:microkernel': counted('daemons', 3),
  'kernel:air-gapped': inOneRun('bestPlus', 7),
  'kernel:real-time': counted('endings', 2),
  'kernel:embedded': counted('closeCalls', 60),
  'kernel:non-maskable': counted('flights', 80),
  'kernel:enterprise': counted('elites', 2000),
  'kernel:tickless': inOneRun('depth', 25),
  'twist:coin-flip': counted('draftPicks', 12),
  'twist:wildfire': counted('draftBosses', 8),
  'twist:on-battery': counted('draftFights', 25),
  'twist:waterfall': inOneRun('draftStage', 4),
  'twist:batch-mode': counted('draftUniques', 8),
  'twist:overvolted': counted('draftWins', 1),
  'twist:placebo': counted('draftBosses', 35),
  'twist:paywall': counted('draftPicks', 110),
  'twist:hardened': counted('draftWins', 5),
  'twist:no-undo': counted('flawlessDrafts', 3),
  'twist:peak-load': counted('draftWins', 20),
} satisfies Record<`kernel:${KernelId}`, Feat> & Partial<Record<`twist:${TwistId}`, Feat>>;

export const feats: Record<keyof typeof rows, Feat> = rows;

/** Written out, so that a new class or twist changes no past day. */
// prettier-ignore
const DAILY_CLASSES: readonly ClassId[] = [
  'sysknight', 'shell-mage', 'rootkit', 'backup-cleric', 'brute-forcer',
  'spam-bard', 'ping-ranger', 'necroposter', 'modal-monk', 'garbage-collector',
];
// prettier-ignore
const DAILY_TWISTS: readonly TwistId[] = [
  'short-timeout', 'three-liner', 'coin-flip', 'waterfall', 'no-undo', 'hardened', 'overvolted',
  'on-battery', 'batch-mode', 'paywall', 'placebo', 'wildfire', 'peak-load',
];

export function earningsOf({ counts, unlocks }: Progress): { cycles: number; prizes: KernelId[] } {
  return {
    cycles: Math.floor(counts.cycles ?? 0),
    prizes: idsOf(kernels).filter((id) => unlocks.includes(prizeUnlock(id))),
  };
}

export const career: Career = {
  mode: 'story',
  dailyMode: 'draft',
  feats,
  twists,
  twistModes: ['draft'],
  rotas: [{ fromDay: 0, twists: DAILY_TWISTS }],
  daily: (day) => ({ class: itemAt(DAILY_CLASSES, day % DAILY_CLASSES.length) }),
  earned: (mode, _, lifetime = NO_PROGRESS): JsonObject => (mode === 'story' ? earningsOf(lifetime) : {}),
};
