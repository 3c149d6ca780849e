/** What an import would do, small enough to send to the page. */
import type { Summary } from '../sim/game.ts';
import type { Version } from './ancestry.ts';
import type { Preferences } from './formats/backup-file.ts';
import { lifeOf, type Import, type Plan } from './import-plan.ts';
import type { Step } from './merge.ts';

export interface Candidate {
  state: Version['state'];
  summary: Summary;
  seconds: number;
  playedAt: number;
}

export interface Conflict {
  life: string;
  game: string;
  mode: string;
  ours: Candidate;
  theirs: Candidate;
}

export type Change = 'saves' | 'copies' | 'advanced' | 'ended' | 'deleted' | 'records' | 'replays';

export interface Preview {
  kind: Import['kind'];
  madeAt: number;
  preferences: Preferences;
  changes: Record<Change, number>;
  conflicts: Conflict[];
  /** Saves and records that are here already. */
  known: number;
}

function candidateOf({ state, facts }: Version): Candidate {
  return {
    state,
    summary: facts.summary,
    seconds: facts.seconds,
    playedAt: 'endedAt' in facts ? facts.endedAt : facts.savedAt,
  };
}

function changeOf(step: Step): Change | null {
  const { state } = step.theirs;
  if (step.kind === 'known' || step.kind === 'conflict') return null;
  if (step.kind === 'replace' && step.ours.state === 'live') return state === 'ended' ? 'ended' : 'advanced';
  if (state !== 'live') return state === 'deleted' ? 'deleted' : 'records';
  return (step.kind === 'add' ? step.identity : step.ours.facts).isCopy ? 'copies' : 'saves';
}

export function previewOf({ kind, backup }: Import, plan: Plan): Preview {
  const { steps, places } = plan;
  const changes = {
    saves: plan.unreadableSaves.length,
    copies: 0,
    advanced: 0,
    ended: 0,
    deleted: 0,
    records: plan.unreadableRecords.length,
    replays: 0,
  };
  const replayIds = new Set(backup.replayIds);
  const conflicts: Conflict[] = [];
  for (const step of steps) {
    const change = changeOf(step);
    if (change) changes[change]++;
    const { facts } = step.theirs;
    if (
      step.kind === 'known' &&
      step.theirs.state === 'ended' &&
      replayIds.has(facts.id) &&
      !places.has(step.ours.facts.id)
    )
      changes.replays++;
    if (step.kind !== 'conflict') continue;
    conflicts.push({
      life: lifeOf(facts),
      game: facts.game,
      mode: facts.mode,
      ours: candidateOf(step.ours),
      theirs: candidateOf(step.theirs),
    });
  }
  const known = steps.filter((step) => step.kind === 'known').length;
  return { kind, madeAt: backup.madeAt, preferences: backup.preferences, changes, conflicts, known };
}
