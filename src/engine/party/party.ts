/** A worker's part in a shared match: always a guest, and on the host's device the match as well. */
import * as v from 'valibot';
import type { Game, JsonObject } from '../../sim/game.ts';
import { parse } from '../../sim/refusal.ts';
import { count, seed } from '../../sim/schemas.ts';
import { figuresOf } from '../migration.ts';
import { openRun, type Opened, type Surroundings } from '../opening.ts';
import type { OpenResult, PlayerInput, RunRecord, Saving, Snapshot } from '../session.ts';
import { parseRecord } from '../store.ts';
import { resolveTables } from '../tuning.ts';
import { Guest } from './guest.ts';
import { Match } from './match.ts';
import { editionOf, type Identity, type Link, type Table, type Turnaway } from './messages.ts';
import type { Begun } from './sitting.ts';

export interface PartyRequest {
  game: string;
  identity: Identity;
  /** Null for a guest. A host that `resumes` plays on with the slot's save. */
  hosting: { slot: string; resumes: boolean; setup: JsonObject; ranked: boolean } | null;
}

/** What the page shows around the game. */
export interface PartyState {
  table: Table | null;
  you: number;
  inTouch: boolean;
  refused: Turnaway | null;
  /** The match that this player has a seat in. `ended` is its outcome, `running` if it was given up. */
  round: { number: number; seat: number; ended: RunRecord['outcome'] | null } | null;
}

export interface PartySurroundings extends Surroundings {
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

const startSchema = v.object({ runId: v.string(), seed, begunUnder: count, setup: v.unknown() });

function begunOf(opened: Opened): Begun {
  return { ...opened, id: opened.saver?.head.id ?? '', ranked: opened.saver?.head.ranked ?? false };
}

export class Party {
  private ending: { text: string; record: RunRecord; kept: Promise<Saving> } | null = null;
  private link: Link | null = null;

  /** Throws as `openRun` does if the saved match cannot be opened. */
  static async gather(request: PartyRequest, around: PartySurroundings): Promise<Party> {
    const { hosting, identity } = request;
    const game = await around.loadGame(request.game);
    const edition = editionOf(game, around.appVersion);
    const guest = new Guest(game, edition, identity, around.clock);
    if (!hosting) return new Party(game, around, guest, null);

    const { slot, setup, ranked } = hosting;
    const place = { game: game.id, slot, takeOver: false };
    // A bad setup is refused now, not once the guests have gathered.
    resolveTables(game, game.parseSetup(setup));
    const begin = async (whole: JsonObject): Promise<Begun> =>
      begunOf(await openRun({ kind: 'new', ...place, seed: around.newSeed(), setup: whole, ranked }, around));
    const saved = hosting.resumes ? begunOf(await openRun({ kind: 'resume', ...place }, around)) : null;
    const match = new Match(
      { game, edition, clock: around.clock, setup, ticksBetweenViews: 1, begin, onFault: around.onFault },
      saved,
    );
    const own = match.connect({ send: (bytes) => guest.receive(bytes), close: () => undefined }, true);
    guest.use({ send: (bytes) => match.receive(own, bytes), close: () => undefined });
    guest.pump();
    return new Party(game, around, guest, match);
  }

  private constructor(
    private readonly game: Game,
    private readonly around: PartySurroundings,
    readonly guest: Guest,
    readonly match: Match | null,
  ) {}

  get state(): PartyState {
    const { table, you, isInTouch, refused, round } = this.guest;
    const ended = round?.record ? (this.ending?.record.outcome ?? null) : null;
    return {
      table,
      you,
      inTouch: isInTouch || this.match !== null,
      refused,
      round: round && { number: round.number, seat: round.seat, ended },
    };
  }

  /** A host takes one more guest. A guest takes the link in place of its last. */
  attach(link: Link): LinkListener {
    const { match, guest } = this;
    if (match) {
      const peer = match.connect(link);
      return { receive: (bytes) => match.receive(peer, bytes), closed: () => match.disconnect(peer) };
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
    this.match?.pump();
    this.keepEnding();
  }

  /** Opens the present match for the screen. Throws a `Refusal` if the host's setup makes no sense. */
  open(): OpenResult {
    const { game } = this;
    const { round } = this.guest;
    if (!round) return { ok: false, failure: 'refused', reason: { code: 'noMatch' } };
    const { begunUnder, ...start } = parse(startSchema, JSON.parse(round.start), 'match');
    const setup = game.parseSetup(start.setup);
    const tables = resolveTables(game, setup, figuresOf(game, begunUnder));
    const { ticksPerSecond } = game;
    return {
      ...start,
      ok: true,
      isCopy: false,
      challenge: null,
      setup,
      tables,
      ticksPerSecond,
      seats: [round.seat],
      snapshot: this.frame([], null),
    };
  }

  frame(inputs: readonly PlayerInput[], spare: ArrayBuffer | null): Snapshot {
    return {
      ...this.guest.frame(inputs, spare),
      saving: this.match?.sitting?.begun.saver?.status ?? 'off',
    };
  }

  resume(): void {
    this.guest.attend(true);
  }

  async pause(): Promise<Saving> {
    this.guest.attend(false);
    const saving = await (this.match?.sitting?.pause() ?? this.ending?.kept);
    return this.match ? (saving ?? 'off') : 'off';
  }

  /** On the host, a match that is still going is given up. */
  async finish(): Promise<{ record: RunRecord; saving: Saving }> {
    const sitting = this.match?.sitting;
    const stored = sitting?.end(this.around.clock.wallMs());
    this.keepEnding();
    const record = sitting?.record ?? this.ending?.record;
    if (!record) throw new Error('The match has not ended');
    return { record, saving: (await (stored ?? this.ending?.kept)) ?? 'off' };
  }

  /** The record must not wait for the page, which may be hidden or in a menu. */
  private keepEnding(): void {
    const text = this.guest.round?.record;
    if (!text || text === this.ending?.text) return;
    const record = { ...parseRecord(JSON.parse(text)), game: this.game.id };
    // The host's record is stored with the end of its save.
    const keeping = this.match ? Promise.resolve() : this.around.keepRecord(record);
    const kept = keeping.then(
      (): Saving => 'saved',
      (): Saving => 'failed',
    );
    this.ending = { text, record, kept };
  }
}
