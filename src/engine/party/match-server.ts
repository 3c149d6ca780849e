/** Serves a lobby, then a match, then the lobby again. It runs in the host’s worker and in an online room alike. */
import * as v from 'valibot';
import type { Game, JsonObject, Sharing } from '../../sim/game.ts';
import { Refusal } from '../../sim/refusal.ts';
import { isObject } from '../../sim/schemas.ts';
import type { Clock } from '../ticker.ts';
import { unlessDamaged } from './bytes.ts';
import { LOADING_MS, LINGER_MS } from './limits.ts';
import {
  lobbyRequestSchema,
  type GuestPacket,
  type Link,
  type LobbyRequest,
  type Player,
  type LobbyState,
} from './messages.ts';
import { Peer } from './peer.ts';
import { Roster, type Member } from './roster.ts';
import { Match, type StartedRun } from './match.ts';

export interface ServerOptions {
  game: Game;
  edition: string;
  clock: Clock;
  /** All of the setup that the lobby does not decide. */
  setup: JsonObject;
  /** Fewer views cost less work, and are shown later. */
  ticksBetweenViews: number;
  begin(setup: JsonObject): Promise<StartedRun>;
  onFault(error: unknown): void;
}

const seatsSchema = v.object({ seats: v.array(v.object({ name: v.string(), colour: v.string() })) });

export function sharingOf(game: Game): Sharing {
  if (!game.sharing) throw new Refusal({ code: 'onePlayerOnly', game: game.id });
  return game.sharing;
}

export class MatchServer {
  /** The match in play, or the last one: its players get its end for as long as the lobby lasts. */
  match: Match | null = null;
  private phase: LobbyState['phase'] | 'beginning' = 'lobby';
  private choice: LobbyState['choice'] = null;
  private loadingEndsMs = 0;
  private readonly peers = new Set<Peer>();
  private readonly sharing: Sharing;
  private readonly roster: Roster;

  /** With a `saved` run, the lobby has that run's seats, and starting plays on. */
  constructor(
    private readonly options: ServerOptions,
    private saved: StartedRun | null = null,
  ) {
    this.sharing = sharingOf(options.game);
    this.roster = new Roster(this.sharing);
    if (!saved) return;
    for (const { name, colour } of v.parse(seatsSchema, saved.ticker.run.world.setup).seats)
      this.roster.add(name, colour);
  }

  get hasPlayers(): boolean {
    return this.roster.members.some((member) => Roster.isInTouch(member, this.nowMs));
  }

  /** A match with a local peer is that player's: it waits for them, and trusts whom they pair with. */
  connect(link: Link, isLocal = false): Peer {
    const peer = new Peer(link, isLocal, this.sharing.rowLength, this.nowMs);
    this.peers.add(peer);
    return peer;
  }

  disconnect(peer: Peer): void {
    this.peers.delete(peer);
    const member = this.memberAt(peer);
    if (member) member.peer = null;
  }

  receive(peer: Peer, bytes: Uint8Array): void {
    const { nowMs } = this;
    const packet = this.peers.has(peer) ? peer.read(bytes, nowMs) : null;
    const member = packet && (this.memberAt(peer) ?? this.admit(peer, packet));
    if (!packet || !member) return;
    // Commands that have waited out a silence would strike at what is no longer there.
    const areStale = !Roster.isInTouch(member, nowMs);
    member.seenMs = peer.lastMs = nowMs;
    this.direct();
    for (const message of peer.take(packet, nowMs)) {
      if (!isObject(message)) continue;
      if (v.is(lobbyRequestSchema, message.note)) this.heed(member, message.note);
      else if (this.match && !this.match.record && !areStale) {
        this.match.command(this.match.members.indexOf(member), message.command);
        peer.heardTick = this.match.run.tick;
      }
    }
  }

  /** Call it every `PUMP_MS`: it plays what is due, and sends what is due. */
  pump(): void {
    const { nowMs, match } = this;
    this.direct();
    if (this.phase === 'playing' && match) {
      const events = match.play(this.options.clock.wallMs());
      if (events.length > 0) for (const { peer } of match.members) peer?.feed.report(events);
    }
    if (this.isOpen) this.roster.sweep(nowMs);
    for (const peer of this.peers) this.serve(peer, nowMs);
  }

  private get nowMs(): number {
    return this.options.clock.steadyMs();
  }

  /** Whether seats and setup can still change. */
  private get isOpen(): boolean {
    return this.phase === 'lobby' && !this.saved;
  }

  private get localPeer(): Peer | undefined {
    return [...this.peers].find(({ isLocal }) => isLocal);
  }

  private memberAt(peer: Peer): Member | undefined {
    return this.roster.members.find((member) => member.peer === peer);
  }

  private admit(peer: Peer, { hello }: GuestPacket): Member | null {
    if (!hello) return null;
    const { roster, nowMs } = this;
    let seat: Member | NonNullable<Peer['refused']>;
    if (hello.edition !== this.options.edition) seat = 'version';
    else if (this.isOpen) seat = roster.seatInLobby(hello, nowMs);
    else if (peer.isLocal) seat = roster.members[0] ?? 'full';
    else seat = roster.seatInMatch(hello, this.localPeer !== undefined, nowMs);
    if (typeof seat === 'string') {
      peer.refused = seat;
      return null;
    }
    if (seat.peer) seat.peer.refused = 'replaced';
    return Object.assign(seat, { peer, token: hello.token, seenMs: nowMs });
  }

  private heed(member: Member, note: LobbyRequest): void {
    if (this.phase !== 'lobby') return;
    const leads = member === this.roster.leader;
    if (note.type === 'ready') member.ready = note.ready;
    else if (note.type === 'start') {
      const others = this.roster.members.filter((other) => other !== member);
      if (leads && others.every((other) => other.ready || !Roster.isInTouch(other, this.nowMs))) this.begin();
    } else if (this.saved) return;
    else if (note.type !== 'choose') this.roster.change(member, note);
    else if (leads && unlessDamaged(() => this.options.game.parseSetup(this.setupWith(note.choice))))
      this.choice = { key: note.choice.key, value: note.choice.value };
  }

  private setupWith(choice: LobbyState['choice']): JsonObject {
    const seats = this.roster.members.map(({ name, colour }) => ({ name, colour }));
    const chosen = choice && { [choice.key]: choice.value };
    return { ...this.options.setup, ...chosen, players: seats.length, seats };
  }

  private begin(): void {
    this.phase = 'beginning';
    const beginning = this.saved
      ? Promise.resolve(this.saved)
      : this.options.begin(this.setupWith(this.choice));
    beginning
      .then((started) => {
        const number = (this.match?.number ?? 0) + 1;
        this.match = new Match(number, started, [...this.roster.members], this.sharing);
        this.saved = null;
        this.phase = 'loading';
        this.loadingEndsMs = this.nowMs + LOADING_MS;
        for (const member of this.roster.members) member.ready = false;
      })
      .catch(this.options.onFault);
  }

  private presenceOf(member: Member): Player['presence'] {
    if (member.name === '') return 'bot';
    if (!Roster.isInTouch(member, this.nowMs)) return 'lost';
    const inLobby = this.phase === 'lobby' || this.phase === 'beginning';
    return inLobby || member.peer?.playing === this.match?.number ? 'here' : 'away';
  }

  /** Decides whether the match runs, and who holds each seat. */
  private direct(): void {
    const { match } = this;
    if (!match || this.phase === 'lobby' || this.phase === 'beginning') return;
    if (match.record) {
      this.phase = 'lobby';
      return;
    }
    const plays = match.members.map((member) => this.presenceOf(member) === 'here');
    const isLoading = match.members.some(({ peer }, seat) => peer && !plays[seat]);
    if (this.phase === 'loading' && isLoading && this.nowMs < this.loadingEndsMs) return;
    const { localPeer } = this;
    const runs = localPeer ? localPeer.playing === match.number : plays.includes(true);
    if (runs) plays.forEach((personPlays, seat) => match.seat(seat, personPlays));
    else if (this.phase === 'playing') void match.pause();
    this.phase = runs ? 'playing' : 'paused';
  }

  private lobby(): LobbyState {
    const players = this.roster.members.map((member) => {
      const { id, name, colour, ready } = member;
      return { id, name, colour, ready, presence: this.presenceOf(member) };
    });
    return {
      phase: this.phase === 'beginning' ? 'lobby' : this.phase,
      players,
      leader: this.roster.leader?.id ?? 0,
      choice: this.choice,
      resumed: this.saved !== null,
      tuned: (this.saved?.ticker.run.world.setup ?? this.options.setup).tuning !== undefined,
    };
  }

  private serve(peer: Peer, nowMs: number): void {
    const { match } = this;
    const tick = match?.run.tick ?? 0;
    if (!peer.isDue(tick, this.options.ticksBetweenViews, nowMs)) return;
    const member = this.memberAt(peer);
    if (member) {
      const shown = match?.showTo(member, peer.heardTick);
      const report = {
        lobby: this.lobby(),
        you: member.id,
        heard: peer.heard,
        match: shown?.match ?? null,
      };
      peer.send(report, shown?.entities ?? [], tick, nowMs);
    } else if (nowMs - peer.lastMs > LINGER_MS) {
      this.disconnect(peer);
      peer.link.close();
    } else if (peer.refused) peer.send({ refused: peer.refused }, [], tick, nowMs);
  }
}
