/** What the page and the simulation worker say to each other. One worker plays one run. */
import type { JsonObject, Outcome, Progress, Protocol, Seats, Summary } from '../sim/game.ts';
import type { Reason } from '../sim/reasons.ts';
import type { DailyTry } from './daily-schemas.ts';
import type { Timing } from './frame-timer.ts';
import type { ScoreTrack } from './score-track.ts';
import type { Identity } from './store.ts';
import type { WholeRun } from './whole-run.ts';

export type OpenRequest = { game: string } & (
  | {
      kind: 'resume';
      slot: string;
      /** Takes the run from another tab that is playing it. */
      takeOver: boolean;
      /** The save takes this challenge's code, if it has none and has the challenge's seed. */
      challenge?: { code: string; seed: number } | undefined;
    }
  | {
      /** Replaces the slot's save, which is kept as a record. */
      kind: 'new';
      slot: string;
      takeOver: boolean;
      seed: number;
      setup: JsonObject;
      /** False for a mode that has no ranking. */
      ranked: boolean;
      /** A challenge link's: the run is played with that version's figures. */
      rulesVersion?: number | undefined;
      /** The code of the challenge that the run answers. */
      challenge?: string | undefined;
      /** The day whose seed the run has. */
      daily?: Omit<DailyTry, 'goldId'> | undefined;
    }
  | {
      /** A bot plays, and nothing is stored. */
      kind: 'watch';
      bot: string;
      seed: number;
      fromSeconds: number;
      setup: JsonObject;
      rulesVersion?: number | undefined;
    }
);

export type OpenFailure =
  /** Another tab is playing this slot. */
  | 'elsewhere'
  /** The slot is empty. */
  | 'no-save'
  /** The save was made by a newer version of the app. It is left as it is. */
  | 'newer'
  /** No keyframe of the save can be read. It is left as it is. */
  | 'unreadable'
  /** The request itself is wrong: an unknown game or bot, or a bad setup. */
  | 'refused';

export interface OpenedRun<P extends Protocol = Protocol> {
  ok: true;
  runId: string;
  /** True for a run that was copied or taken over from another. */
  isCopy: boolean;
  /** The code of the challenge that the run answers. */
  challenge: string | null;
  daily?: DailyTry | null;
  seed: number;
  setup: P['setup'];
  tables: P['tables'];
  ticksPerSecond: number;
  /** The seats that this device holds. */
  seats: Seats;
  /** Every run opens paused. */
  snapshot: Snapshot<P>;
}

export type OpenResult<P extends Protocol = Protocol> =
  OpenedRun<P> | { ok: false; failure: OpenFailure; reason: Reason };

/** A command on its way from the page. It is dropped unless the device holds the seat. */
export interface PlayerInput {
  seat: number;
  command: unknown;
}

export type Saving =
  | 'saved'
  /** A watched run. */
  | 'off'
  /** The last write failed. The save before it is whole, and the next write tries again. */
  | 'failed'
  /** The same, because storage is full. */
  | 'full'
  /** Another tab has taken the run. This one has stopped for good. */
  | 'taken';

/** The engine's own command. Like the game's, it is sent with a frame and logged. */
export interface SpeedCommand {
  type: 'speed';
  /** 50 to 100. */
  percent: number;
}

/** What a screen needs to show its own player's commands before the host's view does. */
export interface Lead<P extends Protocol = Protocol> {
  /** The view shows this seat's commands as they stood this long ago. */
  seconds: number;
  /** The last command of each type that the view does show. */
  held: P['command'][];
  /** Those sent since, oldest first. None is older than `seconds`. */
  commands: { command: P['command']; secondsAgo: number }[];
}

export interface Snapshot<P extends Protocol = Protocol> {
  tick: number;
  /**
   * How far the clock has run toward the next tick, from 0 to 1: draw the moment `tick - 1 + tickShare`.
   * In a shared match views come several ticks apart, so it starts below 0.
   */
  tickShare: number;
  /**
   * Only where nothing but a tick or an input changes the run, so that the page need not ask before either.
   * At 0 only an input does.
   */
  ticksPerRealSecond?: number;
  /** How many commands the run has accepted. */
  commands: number;
  score: number;
  outcome: Outcome;
  /** True while the game waits for a choice. */
  waiting: boolean;
  /** True for a game that plays on while the page is hidden or closed. */
  runsWhileAway: boolean;
  /** Set while time away is being played: call `frame` again at once until it is null. */
  catchUp: { doneSeconds: number; totalSeconds: number } | null;
  saving: Saving;
  /** That of the first seat that the device holds. */
  view: P['view'];
  /** Only where the device holds several seats: the views of those after the first, in their order. */
  otherViews?: P['view'][];
  /** Everything that happened since the last snapshot. */
  events: P['event'][];
  /** Only for the profiler. */
  timing?: Timing;
  /** Only for a run that answers a challenge. */
  track?: ScoreTrack;
  /** By seat, while a shared match is on. One who joins it late is not named in its setup. */
  names?: readonly string[];
  /** Only in a shared match. */
  lead?: Lead<P>;
}

/** How a run ended. It is stored for good. */
export interface RunRecord extends Identity {
  kind: 'holdout-record';
  format: 2;
  game: string;
  mode: string;
  seed: number;
  /** The version that the run began under, whose figures it kept. */
  rulesVersion: number;
  /** `running` for a run that the player gave up. */
  outcome: Outcome;
  /** True for a save that was deleted, and left in the bin until its time ran out. */
  expired: boolean;
  /** On a guest's record of a shared match that its host gave up. */
  endedByHost?: true;
  seconds: number;
  hash: string;
  /** The lowest game speed that the run used. */
  speedPercent: number;
  summary: Summary;
  progress: Progress;
  track: ScoreTrack;
  endedAt: number;
}

/** A run that is being played, alone or in a shared match. */
export interface LiveRun {
  /**
   * Applies the inputs, plays the ticks that the clock owes (none while paused) and reports.
   * `spare` hands back the buffer of an earlier snapshot's entities: transfer it.
   */
  frame(inputs: readonly PlayerInput[], spare: ArrayBuffer | null, timed?: boolean): Snapshot;
  resume(): void;
  /** Stops the clock, and settles once a keyframe is stored. */
  pause(): Promise<Saving>;
  /** Settles once the record is stored. Called on a run that is still going, it gives the run up. */
  finish(): Promise<{ record: RunRecord; saving: Saving }>;
  /** The text of a replay file for the run so far, or null for a game that keeps no replay. */
  exportReplay(): string | null;
  /** The run as it stands in memory, for a file: the way out when nothing can be stored. Null if watched. */
  exportSave(): WholeRun | null;
}

/** The worker's role in a run on one device. */
export interface SoloApi extends LiveRun {
  open(request: OpenRequest): Promise<OpenResult>;
}
