/** The worker's role in showing a replay. `ReplaySession` says what each call does. */
import type { Reason } from '../sim/reasons.ts';
import { Refusal } from '../sim/refusal.ts';
import type { Keyframe } from './keyframe.ts';
import type { Environment } from './opening.ts';
import { ReplaySession, type OpenedReplay, type ReplaySnapshot, type Scan } from './replay-session.ts';
import { unknownRulesIn, type Replay } from './replay.ts';
import type { Snapshot } from './session.ts';
import type { WholeRun } from './whole-run.ts';

export interface RefusedReplay {
  ok: false;
  reason: Reason;
  otherRules: boolean;
}

export interface ReplayApi {
  open(replay: Replay, keyframes: Keyframe[]): Promise<OpenedReplay | RefusedReplay>;
  frame(seconds: number, spare: ArrayBuffer | null): ReplaySnapshot;
  seek(tick: number): Snapshot | null;
  scan(): Scan;
  copy(id: string): WholeRun;
}

export function createReplayApi({ loadGame, clock }: Environment): ReplayApi {
  let opened: ReplaySession | null = null;
  const session = (): ReplaySession => {
    if (!opened) throw new Error('No replay is open');
    return opened;
  };
  return {
    async open(replay, keyframes) {
      const game = await loadGame(replay.game);
      try {
        opened = new ReplaySession(game, replay, keyframes, clock);
        return opened.open();
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        return {
          ok: false,
          reason: error.reason,
          otherRules: unknownRulesIn(game, replay) !== undefined,
        };
      }
    },
    frame: (seconds, spare) => session().frame(seconds, spare),
    seek: (tick) => session().seek(tick),
    scan: () => session().scan(),
    copy: (id) => session().copy(id),
  };
}
