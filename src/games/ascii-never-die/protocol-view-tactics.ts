/** The part of the view for Daemons, uniques, builds and Draft. */
import type { BossId } from './content/bosses.ts';
import type { ConditionId } from './content/conditions.ts';
import type { DaemonId } from './content/daemons.ts';
import type { DraftGearId, HideId, ThreatId } from './content/draft.ts';
import type { Script } from './content/scripts.ts';
import type { SkillId } from './content/skills.ts';
import type { UniqueId } from './content/uniques.ts';
import type { Build, Loadout } from './protocol-tactics.ts';
import type { Challenger, Trial } from './protocol-trial.ts';

export interface DaemonView {
  id: DaemonId;
  open: boolean;
  beaten: boolean;
  losses: number;
  /** Whether to show its hint. */
  hinted: boolean;
  /** With its HP for this hero. */
  script: Script;
  /** What it was last faced with, or the hero's own if it never was. */
  loadout: Loadout;
}

export type DraftCard =
  | { kind: 'skill'; id: SkillId }
  | { kind: 'gear'; id: DraftGearId }
  /** A unique for one skill `brings` it to a hand that lacks it. */
  | { kind: 'unique'; id: UniqueId; brings?: SkillId | null };

export interface DraftBoss {
  /** Whose name and picture it has. */
  id: BossId;
  threat: ThreatId;
  hide: HideId | null;
  script: Script;
  /** What it has paid. Null until it is beaten, or has ended the run. */
  points: number | null;
}

/** Every unique that was picked is fitted. */
export interface DraftView extends Challenger {
  /** Rules can be changed while picking and while planning. */
  phase: 'pick' | 'plan' | 'fight' | 'won' | 'lost';
  bosses: DraftBoss[];
  /** How many are beaten, and so the place of the next. */
  stage: number;
  retries: number;
  /** Those left before the next boss, with the one on offer. */
  picks: number;
  offer: DraftCard[];
  skills: SkillId[];
  gear: DraftGearId[];
  score: number;
  /** The latest fight, against the boss at `stage`. While it is watched, only its first `shown` turns have happened. */
  bout: { stage: number; trial: Trial; shown: number } | null;
}

export interface TacticsView {
  /** Those that a rule may use now. */
  conditions: ConditionId[];
  uniques: { found: UniqueId[]; fitted: UniqueId[] };
  builds: Build[];
  daemons: DaemonView[];
  /** From `face` until `close-trial`. It is already decided: the screen plays it back. `prize` is for a first win. */
  trial: (Trial & { daemon: DaemonId; prize: UniqueId | null }) | null;
  /** Null in any other mode. In a Draft, the rest of the view is that of a hero who never sets out. */
  draft: DraftView | null;
}
