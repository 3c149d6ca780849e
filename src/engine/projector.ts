/** The calls by which the page works a worker's one replay. */
import { Refusal } from '../sim/refusal.ts';
import type { Keyframe } from './keyframe.ts';
import type { Surroundings } from './opening.ts';
import { ReplayPlayer, type OpenedReplay, type Survey } from './replay-player.ts';
import { unknownRulesIn, type Replay } from './replay.ts';
import type { Snapshot } from './session.ts';
import type { WholeRun } from './whole-run.ts';

export interface RefusedReplay {
  ok: false;
  detail: string;
  otherRules: boolean;
}

export interface Projector {
  openReplay(replay: Replay, keyframes: Keyframe[]): Promise<OpenedReplay | RefusedReplay>;
  playReplay(seconds: number, spare: ArrayBuffer | null): Snapshot & { ended: boolean };
  seekReplay(tick: number): Snapshot | null;
  surveyReplay(): Survey;
  copyReplay(id: string): WholeRun;
}

export function createProjector({ loadGame, clock }: Surroundings): Projector {
  let opened: ReplayPlayer | null = null;
  const player = (): ReplayPlayer => {
    if (!opened) throw new Error('No replay is open');
    return opened;
  };
  return {
    async openReplay(replay, keyframes) {
      const game = await loadGame(replay.game);
      try {
        opened = new ReplayPlayer(game, replay, keyframes, clock);
        return opened.open();
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        return {
          ok: false,
          detail: error.message,
          otherRules: unknownRulesIn(game, replay) !== undefined,
        };
      }
    },
    playReplay: (seconds, spare) => player().play(seconds, spare),
    seekReplay: (tick) => player().seek(tick),
    surveyReplay: () => player().survey(),
    copyReplay: (id) => player().copy(id),
  };
}
