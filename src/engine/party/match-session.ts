/** A worker's part in a shared match: always a guest, and on the host's device the match as well. */
import * as v from 'valibot';
import type { Game, JsonObject } from '../../sim/game.ts';
import { parse } from '../../sim/refusal.ts';
import { count, seed } from '../../sim/schemas.ts';
import { figuresOf } from '../migration.ts';
import { openRun, type Opened, type Environment } from '../opening.ts';
import type { OpenResult, PlayerInput, RunRecord, Saving, Snapshot } from '../session.ts';
import { parseRecord } from '../store.ts';
import { resolveTables } from '../tuning.ts';
import { Guest } from './guest.ts';
import type { Claim } from './lobby-setup.ts';
import { MatchServer } from './match-server.ts';
import { editionOf, type Identity, type Link, type LobbyState, type JoinRefusal } from './messages.ts';
import type { StartedRun } from './match.ts';

/** Whose the seats of one run are. */
export interface Seating {
  runId: string;
  claims: Claim[];
}

export interface MatchRequest {
  game: string;
  identity: Identity;
  /** Null for a guest. A host that `resumes` plays on with the slot's save. */
  hosting: { slot: string; resumes: boolean; setup: JsonObject; seating: Seating | null } | null;
}

/** What the page shows around the game. */
export interface MatchStatus {
  lobby: LobbyState | null;
  you: number;
  inTouch: boolean;
  refused: JoinRefusal | null;
  /** The match that this player has a seat in. `ended` is its outcome, `running` if it was given up. */
  match: { runId: string; seat: number; ended: RunRecord['outcome'] | null } | null;
  /** On the host, while a match is on: to keep, and to give back when it is resumed. */
  seating: Seating | null;
}

export interface MatchEnvironment extends Environment {
  appVersion: string;
  newSeed(): number;
  keepRecord(record: RunRecord): Promise<void>;
  onFault(error: unknown): void;
}

/** What a link's owner calls as things happen on it. */
export interface LinkListener {
  receive(bytes: Uint8Array): void;
  closed(): void;
}

const startSchema = v.object({ seed, begunUnder: count, setup: v.unknown() });

function startedRunOf(opened: Opened): StartedRun {
  return { ...opened, id: opened.saver?.head.id ?? '', ranked: opened.saver?.head.ranked ?? false };
}

export class MatchSession {
  private ending: { text: string; record: RunRecord; kept: Promise<Saving> } | null = null;
  private link: Link | null = null;

  /** Throws as `openRun` does if the saved match cannot be opened. */
  static async connect(request: MatchRequest, environment: MatchEnvironment): Promise<MatchSession> {
    const { hosting, identity } = request;
    const game = await environment.loadGame(request.game);
    const edition = editionOf(game, environment.appVersion);
    const guest = new Guest(game, edition, identity, environment.clock);
    if (!hosting) return new MatchSession(game, environment, guest, null);

    const { slot, setup, seating } = hosting;
    const place = { game: game.id, slot, takeOver: false };
    // A bad setup is refused now, not once the guests have gathered.
    resolveTables(game, game.parseSetup(setup));
    const begin = async (whole: JsonObject): Promise<StartedRun> =>
      startedRunOf(
        await openRun(
          { kind: 'new', ...place, seed: environment.newSeed(), setup: whole, ranked: true },
          environment,
        ),
      );
    const saved = hosting.resumes
      ? startedRunOf(await openRun({ kind: 'resume', ...place }, environment))
      : null;
    const server = new MatchServer(
      {
        game,
        edition,
        clock: environment.clock,
        setup,
        ticksBetweenViews: 1,
        begin,
        onFault: environment.onFault,
      },
      saved,
      seating?.runId === saved?.id ? seating?.claims : [],
    );
    const own = server.connect({ send: (bytes) => guest.receive(bytes), close: () => undefined }, true);
    guest.use({ send: (bytes) => server.receive(own, bytes), close: () => undefined });
    guest.pump();
    return new MatchSession(game, environment, guest, server);
  }

  private constructor(
    private readonly game: Game,
    private readonly environment: MatchEnvironment,
    readonly guest: Guest,
    readonly server: MatchServer | null,
  ) {}

  get state(): MatchStatus {
    const { lobby, you, isInTouch, refused, isSeated } = this.guest;
    const match = isSeated || this.guest.match?.record ? this.guest.match : null;
    const ended = match?.record ? (this.ending?.record.outcome ?? null) : null;
    const hosted = this.server?.match;
    return {
      lobby,
      you,
      inTouch: isInTouch || this.server !== null,
      refused,
      match: match && { runId: match.runId, seat: match.seat, ended },
      seating: hosted && !hosted.record ? { runId: hosted.started.id, claims: hosted.claims } : null,
    };
  }

  /** A host takes one more guest. A guest takes the link in place of its last. */
  attach(link: Link): LinkListener {
    const { server, guest } = this;
    if (server) {
      const peer = server.connect(link);
      return { receive: (bytes) => server.receive(peer, bytes), closed: () => server.disconnect(peer) };
    }
    this.link?.close();
    this.link = link;
    guest.use(link);
    return {
      receive: (bytes) => void (this.link === link && guest.receive(bytes)),
      closed: () => void (this.link === link && guest.use(null)),
    };
  }

  /** Call it every `PUMP_MS`. */
  pump(): void {
    this.guest.pump();
    this.server?.pump();
    this.keepEnding();
  }

  /** Opens the present match for the screen. Throws a `Refusal` if the host's setup makes no sense. */
  open(): OpenResult {
    const { game } = this;
    const { match } = this.guest;
    if (!match) return { ok: false, failure: 'refused', reason: { code: 'noMatch' } };
    const { begunUnder, ...start } = parse(startSchema, JSON.parse(match.start), 'match');
    const setup = game.parseSetup(start.setup);
    const tables = resolveTables(game, setup, figuresOf(game, begunUnder));
    const { ticksPerSecond } = game;
    return {
      ...start,
      runId: match.runId,
      ok: true,
      isCopy: false,
      challenge: null,
      setup,
      tables,
      ticksPerSecond,
      seats: [match.seat],
      snapshot: this.frame([], null),
    };
  }

  frame(inputs: readonly PlayerInput[], spare: ArrayBuffer | null): Snapshot {
    return {
      ...this.guest.frame(inputs, spare),
      saving: this.server?.match?.started.saver?.status ?? 'off',
    };
  }

  resume(): void {
    this.guest.attend(true);
  }

  async pause(): Promise<Saving> {
    this.guest.attend(false);
    const saving = await (this.server?.match?.pause() ?? this.ending?.kept);
    return this.server ? (saving ?? 'off') : 'off';
  }

  /** On the host, a match that is still going is given up. */
  async finish(): Promise<{ record: RunRecord; saving: Saving }> {
    const match = this.server?.match;
    const stored = match?.end(this.environment.clock.wallMs());
    this.keepEnding();
    const record = match?.record ?? this.ending?.record;
    if (!record) throw new Error('The match has not ended');
    return { record, saving: (await (stored ?? this.ending?.kept)) ?? 'off' };
  }

  /** The record must not wait for the page, which may be hidden or in a menu. */
  private keepEnding(): void {
    const text = this.guest.match?.record;
    if (!text || text === this.ending?.text) return;
    const record = { ...parseRecord(JSON.parse(text)), game: this.game.id };
    if (!this.server && record.outcome === 'running') record.endedByHost = true;
    // The host's record is stored with the end of its save.
    const storing = this.server ? Promise.resolve() : this.environment.keepRecord(record);
    const kept = storing.then(
      (): Saving => 'saved',
      (): Saving => 'failed',
    );
    this.ending = { text, record, kept };
  }
}
