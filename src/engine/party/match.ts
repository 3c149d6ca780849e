/** One match: its run, and a person or a bot in each seat. */
import type { Message, Sharing } from '../../sim/game.ts';
import { botDriver, type Driver } from '../drivers.ts';
import { EntityPool } from '../entity-pool.ts';
import type { Opened } from '../opening.ts';
import { newIdentity, recordOf } from '../record.ts';
import type { Run } from '../run.ts';
import type { RunRecord, Saving } from '../session.ts';
import { TURN_KEPT_MS } from './limits.ts';
import type { Claim } from './lobby-setup.ts';
import type { MatchView } from './messages.ts';
import { isBot, type Member } from './roster.ts';

/** A summary holds the whole report, which is too much work for every view. */
const SECONDS_BETWEEN_SCORES = 0.75;

export interface StartedRun extends Opened {
  id: string;
  ranked: boolean;
}

export class Match {
  readonly run: Run;
  record: RunRecord | null = null;
  recordText: string | null = null;
  /** By seat: a bot's driver, or null for a person. Empty until the first tick. */
  private readonly holders: (Driver | null)[] = [];
  /** By seat: when its person was last at the controls, or else when the match began to run here. */
  private readonly playedMs: number[] = [];
  private readonly pool = new EntityPool();
  private readonly start: string;
  private scored = { tick: -Infinity, score: 0 };

  constructor(
    readonly number: number,
    readonly started: StartedRun,
    /** By seat. */
    readonly members: readonly Member[],
    private readonly sharing: Sharing,
  ) {
    this.run = started.ticker.run;
    this.run.events = [];
    const { seed, begunUnder, world } = this.run;
    this.start = JSON.stringify({ seed, begunUnder, setup: world.setup });
  }

  get claims(): Claim[] {
    return this.members.map(({ token, name }) => ({ token, name }));
  }

  /** Gives a seat to its person, or to the stand-in. */
  seat(seat: number, personPlays: boolean, nowMs: number): void {
    const holder = this.holders[seat];
    if (personPlays) this.playedMs[seat] = nowMs;
    else if (this.keepsTurnFor(seat, nowMs)) return;
    if (holder !== undefined && (holder === null) === personPlays) return;
    if (personPlays) this.run.submit(seat, { type: 'join', bot: null });
    this.holders[seat] = personPlays ? null : botDriver(this.run, seat, this.sharing.standIn);
    this.started.ticker.drivers = this.holders.filter((driver) => driver !== null);
  }

  /** With no clock, a glance at the menu or at another app must not cost a move. */
  private keepsTurnFor(seat: number, nowMs: number): boolean {
    const member = this.members[seat];
    if (this.run.pace.turnSeconds === undefined || !member || isBot(member)) return false;
    return nowMs - (this.playedMs[seat] ??= nowMs) < TURN_KEPT_MS;
  }

  /** Only the game's own commands pass: who holds a seat, and the speed, are the host's to say. */
  command(seat: number, input: unknown): void {
    const command = this.run.game.parseCommand(input);
    if (command && this.holders[seat] === null) this.run.submit(seat, command);
  }

  /** Plays the ticks that have come due, and returns their events. */
  play(wallMs: number): Message[] {
    const { ticker, saver } = this.started;
    ticker.resume();
    ticker.advance();
    if (this.run.outcome !== 'running') void this.end(wallMs);
    else if (saver) saver.keepUp();
    else this.run.log.forgetBefore(this.run.log.length);
    return this.run.events?.splice(0) ?? [];
  }

  async pause(): Promise<Saving> {
    const { ticker, saver } = this.started;
    ticker.paused = true;
    return saver ? saver.save(this.record) : 'off';
  }

  /** Called on a match that is still going, it gives the match up. */
  end(wallMs: number): Promise<Saving> {
    const { saver, id, ranked } = this.started;
    this.record ??= recordOf(this.run, saver?.headNow() ?? newIdentity(id, ranked), wallMs);
    this.recordText ??= JSON.stringify(this.record);
    return this.pause();
  }

  /** Null for one who has no seat in this match. The entities are only valid until the next call. */
  showTo(member: Member, heardTick: number): { match: MatchView; entities: Float32Array } | null {
    const { run, number, start, record, members } = this;
    // One who was lost before the end, and comes back to the lobby as a new member, still gets the record.
    const seat = members.includes(member)
      ? members.indexOf(member)
      : members.findIndex(({ token, peer }) => token === member.token && !peer);
    if (seat < 0) return null;
    const { entities, ...view } = run.view(seat, this.pool.lend);
    this.pool.giveBack(entities.buffer);
    if (run.tick - this.scored.tick >= SECONDS_BETWEEN_SCORES * run.game.ticksPerSecond)
      this.scored = { tick: run.tick, score: run.score() };
    const match = {
      number,
      seat,
      runId: this.started.id,
      start,
      record: this.recordText,
      tick: run.tick,
      commands: run.log.length,
      score: (record?.summary ?? this.scored).score,
      outcome: run.outcome,
      waiting: run.pace.rate === 0,
      heardTick,
      view,
    };
    return { match, entities };
  }
}
