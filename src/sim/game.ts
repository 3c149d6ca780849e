/** The contract between a game and the engine. A run is a setup, a seed and a list of commands. */
import type { Arena } from './arena.ts';
import type { Career, IsOpen } from './career.ts';

export type Json = null | boolean | number | string | readonly Json[] | JsonObject;
export interface JsonObject {
  readonly [key: string]: Json;
}

/** What every game's setup holds. A game adds whatever else shapes a run: hero, unlocks, difficulty. */
export interface BaseSetup {
  readonly mode: string;
  readonly players: number;
  /** Ids of the career's twists, in the order of its table. */
  readonly twists?: readonly string[] | undefined;
  /** Figures that replace those in the game's tables. A tuned run is unranked. */
  readonly tuning?: JsonObject | undefined;
}

export interface Message {
  readonly type: string;
}

export interface BaseView {
  /** Rows of numbers that start with `id, x, y`. The array is transferred to the page, not copied. */
  readonly entities: Float32Array;
}

/** What a game shares with its screen and its bots. */
export interface Protocol {
  setup: BaseSetup;
  tables: object;
  command: Message;
  view: BaseView;
  event: Message;
}

/** Some of a run's seats, which are numbered from 0 up to `players`. */
export type Seats = readonly [number, ...number[]];

/** The engine logs these itself, and passes them on so that a game can react to who is playing. */
export type SeatCommand = { type: 'join'; bot: string | null } | { type: 'leave' };

/** All that a rule may read or change. Only `state` is saved: the rest follows from the setup. */
export interface World<P extends Protocol, State> {
  readonly state: State;
  readonly setup: P['setup'];
  readonly tables: P['tables'];
  /** Takes events for the screen. Catch-up and seeking discard them, so no rule may depend on one. */
  emit(event: P['event']): void;
  /** Set only for the profiler. `step` calls it after each rule system, with that system's name. */
  readonly lap?: (system: string) => void;
}

/** The rate of a game of turns that holds a move: its tick waits for no clock. */
export const AT_ONCE = Infinity;

export interface Pace {
  /** Game seconds per real second; 0 while the game waits for a choice. */
  readonly rate: number;
  /**
   * Only in a game of turns, whose tick is a move and whose rate is 0 or `AT_ONCE`: how long a bot or a replay lets
   * each choice stand, so that it can be seen.
   */
  readonly turnSeconds?: number;
  /** How long the run goes on while the player is away; 0 for a game that pauses. */
  readonly awaySeconds: number;
}

export type Outcome = 'running' | 'won' | 'lost';

export interface Summary {
  readonly score: number;
  /** The few facts that the game's `about` turns into lines such as "Day 4, Night". */
  readonly marks: Readonly<Record<string, string | number>>;
  /** Ids of the assists that the run has used, noted on its record. */
  readonly assists: readonly string[];
  /** The full figures, for the result screen and the command line. */
  readonly stats: JsonObject;
  /** The setup's, if it has any. The engine adds them, since a record keeps no setup. */
  readonly twists?: readonly string[] | undefined;
}

/** What one run adds to a player's lifetime: counts are summed over runs, bests kept, unlocks united. */
export interface Progress {
  readonly counts: Readonly<Record<string, number>>;
  readonly bests: Readonly<Record<string, number>>;
  readonly unlocks: readonly string[];
}

export interface Player<P extends Protocol> {
  /** Looks at the view and answers with commands. The view's entities are only valid during the call. */
  look(view: P['view'], tick: number): readonly P['command'][];
}

export interface Bot<P extends Protocol> {
  /** Ticks between two looks. While the game waits for a choice, the bot is asked at once. */
  readonly lookEveryTicks: number;
  /** The parts of a setup that the bot picks for itself, such as a hero, from the choices that are open to it. */
  setup?(seed: number, offered: { mode: string | undefined; isOpen: IsOpen; lifetime: Progress }): JsonObject;
  start(seat: { seed: number; seat: number; setup: P['setup']; tables: P['tables'] }): Player<P>;
}

/**
 * One step from rules version `from` to the next. It imports nothing live. An old setup needs no step: a new
 * field's default is what the game did without it.
 */
export interface Migration {
  readonly from: number;
  /** The figures that the step changed, as they were, in the form of a tuning. Earlier runs keep them. */
  readonly figures?: JsonObject;
  /** Gives a stored state its new shape. A replay or a link has no state, and never comes here. */
  state?(old: unknown): unknown;
  /** The modes in which the step corrects a wrong result, for old runs too. Their replays play approximately. */
  readonly corrects?: readonly string[];
}

export interface Rules<P extends Protocol, State> {
  /** Checks a setup from outside and fills in its defaults: `{}` is the default run. Throws a `Refusal`. */
  parseSetup(input: unknown): P['setup'];
  /** Checks what `pack` returned, once it has been stored, and rebuilds the state. Throws a `Refusal`. */
  parseState(input: unknown, tables: P['tables']): State;
  /** Returns null for anything that is not a command. */
  parseCommand(input: unknown): P['command'] | null;
  /** Throws a `Refusal` if tuning has left a figure that the rules cannot run with. */
  checkTables(tables: P['tables']): void;
  /** The state as it is hashed and stored: plain data, live entities only, content by permanent id. */
  pack(state: State): unknown;

  create(setup: P['setup'], tables: P['tables'], seed: number): State;
  /** Takes one seat's command between two ticks. One that the moment does not allow changes nothing. */
  apply(world: World<P, State>, seat: number, command: P['command'] | SeatCommand): void;
  step(world: World<P, State>): void;

  pace(world: World<P, State>): Pace;
  /** What one seat may see. It shares no object with the state. `lend` gives a recycled array. */
  view(world: World<P, State>, seat: number, lend: (length: number) => Float32Array): P['view'];
  summary(world: World<P, State>): Summary;
  /** The summary's score, for a game whose whole summary is too much work for every frame. */
  score?(world: World<P, State>): number;
  progress(world: World<P, State>): Progress;
  outcome(world: World<P, State>): Outcome;
  /** How many of each kind of entity there are, for the profiler. */
  census(world: World<P, State>): Record<string, number>;
}

/** What the engine needs of a game that several can play together. */
export interface Sharing {
  readonly mostSeats: number;
  /** The bot that holds each seat with no person in it. */
  readonly standIn: string;
  /** The ids that a seat's `colour` can have: one for each seat. */
  readonly colours: readonly string[];
  /** What each player picks for their own seat in these modes: the field `key` of a seat in the setup. */
  readonly seatChoice?: {
    readonly key: string;
    /** The first is never locked. */
    readonly ids: readonly string[];
    readonly modes: readonly string[];
  };
  /** The numbers in one row of a view's entities. */
  readonly rowLength: number;
}

export interface Game<P extends Protocol = Protocol, State = unknown> extends Rules<P, State> {
  readonly id: string;
  /** Rises with every change that makes the same commands end in another state. */
  readonly rulesVersion: number;
  readonly ticksPerSecond: number;
  /** The untuned tables. */
  readonly tables: P['tables'];
  /** One from each released version to the next. */
  readonly migrations: readonly Migration[];
  /** Every game has at least `idle` and `expert`. */
  readonly bots: Readonly<Record<string, Bot<P>>>;
  /**
   * The seats that people play when the run is on one device: the first alone, unless the game says otherwise.
   * The rest go to `sharing.standIn`. In a shared match the lobby gives each device one seat instead.
   */
  localSeats?(setup: P['setup']): Seats;
  /** True if the first seat's view shows all that the others' would. A snapshot then has no `otherViews`. */
  readonly hasOneView?: boolean;
  /**
   * For a game that plays on while away: the types of command that only say when its player was looking. A run that has had no
   * others on one device gives way to the same run from another.
   */
  readonly attendance?: readonly string[];
  /** The ranked modes that keep a replay, which a server has boards for: each with the rules version from which its scores compare. */
  readonly boards: Readonly<Record<string, number>>;
  /** For a game whose heroes can be enlisted on a server, to fight each other there. */
  readonly arena?: Arena;
  readonly career?: Career;
  /** What the setup's own choices lay over the tables, in order: after a tuning, and before the twists. */
  figuresOf?(setup: Partial<P['setup']>, tables: P['tables']): readonly JsonObject[];
  /** Such a game's setup takes `seats`: a `name` and a `colour` for each player. */
  readonly sharing?: Sharing;
}
