/** One game in play. It knows nothing of time or storage: it takes commands and plays ticks. */
import * as v from 'valibot';
import { NO_PROGRESS } from '../sim/career.ts';
import { encode } from '../sim/encoding.ts';
import type { Game, Outcome, Pace, Progress, Protocol, Summary, World } from '../sim/game.ts';
import { hash } from '../sim/hash.ts';
import { seal, unseal, type Keyframe } from './keyframe.ts';
import { engineCommandSchema, FULL_SPEED, Log } from './log.ts';
import { figuresOf, hasRules, migrate } from './migration.ts';
import { EMPTY_TRACK, extendTrack, nextScoreDue } from './score-track.ts';
import type { Stopwatch } from './stopwatch.ts';
import { resolveTables } from './tuning.ts';

export class Run<P extends Protocol = Protocol, State = unknown> {
  /** Set while the profiler is on. It is a thread's, not a run's: a worker plays one run. */
  static stopwatch: Stopwatch | null = null;

  readonly world: World<P, State>;
  tick = 0;
  log = new Log();
  /** For each seat, the bot that holds it. */
  bots: (string | null)[];
  speedPercent = FULL_SPEED;
  slowestPercent = FULL_SPEED;
  track = EMPTY_TRACK;
  /** Where events go. Null discards them. */
  events: P['event'][] | null = null;

  private constructor(
    readonly game: Game<P, State>,
    readonly seed: number,
    /** The rules version whose figures the run keeps to its end. */
    readonly begunUnder: number,
    setupInput: unknown,
    makeState: (setup: P['setup'], tables: P['tables']) => State,
  ) {
    const setup = game.parseSetup(setupInput);
    const tables = resolveTables(game, setup, figuresOf(game, begunUnder));
    this.world = {
      state: makeState(setup, tables),
      setup,
      tables,
      emit: (event) => this.events?.push(event),
    };
    this.bots = Array.from({ length: setup.players }, () => null);
  }

  /** An old link or replay names its `rulesVersion`. One that the game does not have is played as today's. */
  static start<P extends Protocol, State>(
    game: Game<P, State>,
    setup: unknown,
    seed: number,
    rulesVersion = game.rulesVersion,
  ): Run<P, State> {
    const begunUnder = hasRules(game, rulesVersion) ? rulesVersion : game.rulesVersion;
    return new Run(game, seed, begunUnder, setup, (parsed, tables) => game.create(parsed, tables, seed));
  }

  /** A keyframe made under older rules is migrated. */
  static from<P extends Protocol, State>(game: Game<P, State>, keyframe: Keyframe): Run<P, State> {
    const moment = migrate(game, unseal(keyframe));
    const run = new Run(game, moment.seed, moment.begunUnder, moment.setup, (_, tables) =>
      game.parseState(moment.state, tables),
    );
    run.tick = moment.tick;
    run.log = new Log(moment.entries);
    run.bots = moment.bots;
    run.speedPercent = moment.speedPercent;
    run.slowestPercent = moment.slowestPercent;
    return run;
  }

  /** Applies and logs a command. Returns false, having changed nothing, for anything else. */
  submit(seat: number, input: unknown): boolean {
    if (this.bots[seat] === undefined || this.outcome !== 'running') return false;
    const command = this.applyOwn(seat, input) ?? this.applyToGame(seat, input);
    if (command) this.log.add([this.tick, seat, command]);
    return command !== null;
  }

  /** Plays one tick, unless the run has ended or waits for a choice. */
  step(): boolean {
    if (this.outcome !== 'running' || this.pace.rate === 0) return false;
    if (Run.stopwatch) Run.stopwatch.timeStep(this.game, this.world);
    else this.game.step(this.world);
    this.tick++;
    if (this.seconds === nextScoreDue(this.track)) this.track = extendTrack(this.track, this.summary().score);
    return true;
  }

  get seconds(): number {
    return this.tick / this.game.ticksPerSecond;
  }

  /** What a keyframe or a segment says of the run's rules. */
  get versions(): { rulesVersion: number; begunUnder?: number } {
    const { begunUnder, game } = this;
    return { rulesVersion: game.rulesVersion, ...(begunUnder < game.rulesVersion && { begunUnder }) };
  }

  get outcome(): Outcome {
    return this.game.outcome(this.world);
  }

  get pace(): Pace {
    return this.game.pace(this.world);
  }

  summary(): Summary {
    const summary = this.game.summary(this.world);
    const { twists } = this.world.setup;
    return twists?.length ? { ...summary, twists } : summary;
  }

  score(): number {
    return this.game.score?.(this.world) ?? this.game.summary(this.world).score;
  }

  progress(): Progress {
    return this.game.progress(this.world);
  }

  /** What is stored toward achievements and unlocks: nothing, if the player has tuned the figures. */
  earnedProgress(): Progress {
    return this.world.setup.tuning ? NO_PROGRESS : this.progress();
  }

  view(seat: number, lend = (length: number): Float32Array => new Float32Array(length)): P['view'] {
    return this.game.view(this.world, seat, lend);
  }

  hash(): string {
    return hash(encode([this.tick, this.game.pack(this.world.state)]));
  }

  keyframe(): Keyframe {
    const { seed, tick, bots, speedPercent, slowestPercent } = this;
    return seal({
      ...this.versions,
      seed,
      tick,
      entries: this.log.length,
      bots,
      speedPercent,
      slowestPercent,
      setup: this.world.setup,
      state: this.game.pack(this.world.state),
    });
  }

  private applyOwn(seat: number, input: unknown): object | null {
    const { success, output: command } = v.safeParse(engineCommandSchema, input, { abortEarly: true });
    if (!success) return null;
    if (command.type === 'speed') {
      // With no clock there is nothing to slow, and nothing to note on the record.
      if (this.pace.turnSeconds !== undefined) return null;
      this.speedPercent = command.percent;
      this.slowestPercent = Math.min(this.slowestPercent, command.percent);
    } else {
      this.bots[seat] = command.type === 'join' ? command.bot : null;
      this.game.apply(this.world, seat, command);
    }
    return command;
  }

  private applyToGame(seat: number, input: unknown): object | null {
    const parsed = this.game.parseCommand(input);
    if (!parsed) return null;
    // Files hold commands as JSON, which has no -0 and no undefined: play the command that a file would hold.
    const text = JSON.stringify(parsed);
    this.game.apply(this.world, seat, JSON.parse(text));
    return JSON.parse(text);
  }
}
