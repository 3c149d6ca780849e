/** Serves a lobby, then a match, then the lobby again. It runs in the host’s worker and in an online room alike. */
import * as v from 'valibot';
import type { Game, JsonObject, Sharing } from '../../sim/game.ts';
import { isObject } from '../../sim/schemas.ts';
import type { Clock } from '../ticker.ts';
import { unlessDamaged } from './bytes.ts';
import { Connections, type ConnectionOptions, type Outgoing } from './connections.ts';
import { LOADING_MS, REJOINING_MS } from './limits.ts';
import { choicesIn, seatAsSaved, withSeats, type Claim } from './lobby-setup.ts';
import {
  lobbyRequestSchema,
  type Link,
  type LobbyRequest,
  type Player,
  type LobbyState,
} from './messages.ts';
import type { Peer } from './peer.ts';
import { isBot, isInTouch, Roster, type Member } from './roster.ts';
import { Match, type StartedRun } from './match.ts';
import { memberOf, restoreMatch, seatOf, stateOfMatch, type ServerState } from './server-state.ts';
import { sharingOf } from './sharing.ts';

export interface ServerOptions extends ConnectionOptions {
  game: Game;
  clock: Clock;
  /** All of the setup that the lobby does not decide. */
  setup: JsonObject;
  begin(setup: JsonObject): Promise<StartedRun>;
  onFault(error: unknown): void;
}

export class MatchServer {
  /** The match in play, or the last one: its players get its end for as long as the lobby lasts. */
  match: Match | null = null;
  private phase: LobbyState['phase'] | 'beginning' = 'lobby';
  private choices: JsonObject;
  /** Those whose screens the match waits for as it starts, until when, and whether also for those with no link. */
  private loading = { members: new Array<Member>(), endsMs: 0, awaitsLost: false };
  private readonly sharing: Sharing;
  private readonly roster: Roster;
  private readonly connections: Connections;

  /** With a `saved` run, the lobby has that run's seats, and starting plays on. */
  constructor(
    private readonly options: ServerOptions,
    private saved: StartedRun | null = null,
    claims: readonly Claim[] = [],
  ) {
    this.sharing = sharingOf(options.game);
    this.roster = new Roster(this.sharing);
    this.connections = new Connections(options, this.roster, this.sharing.rowLength);
    const savedSetup = saved?.ticker.run.world.setup;
    this.choices = choicesIn(savedSetup ?? options.setup);
    if (savedSetup) seatAsSaved(this.roster, savedSetup, claims, this.sharing);
  }

  /** Carries on from another server's `state()`. Its players have their seats back as they connect. */
  static restore(options: ServerOptions, { choices, seats, playing, match }: ServerState): MatchServer {
    const server = new MatchServer(options);
    const { roster, sharing, nowMs } = server;
    server.choices = choices;
    roster.restore(seats.map((seat) => memberOf(seat, nowMs)));
    if (!match) return server;
    server.match = restoreMatch(match, roster.members, options, sharing);
    server.phase = server.match.record ? 'lobby' : 'loading';
    const awaited = roster.members.filter(({ id }) => playing.includes(id));
    server.loading = { members: awaited, endsMs: nowMs + REJOINING_MS, awaitsLost: true };
    return server;
  }

  /** How many people can be heard. */
  get players(): number {
    return this.roster.members.filter((member) => isInTouch(member, this.nowMs)).length;
  }

  state(): ServerState {
    const { choices, roster, match } = this;
    const playing = roster.members.filter((member) => this.presenceOf(member) === 'here').map(({ id }) => id);
    return { choices, seats: roster.members.map(seatOf), playing, match: match && stateOfMatch(match) };
  }

  /** A match with a local peer is that player's: they lead it, and it waits for them. */
  connect(link: Link, isLocal = false): Peer {
    return this.connections.add(link, isLocal, this.nowMs);
  }

  disconnect(peer: Peer): void {
    this.connections.drop(peer);
  }

  receive(peer: Peer, bytes: Uint8Array): void {
    const { connections, nowMs } = this;
    const packet = connections.has(peer) ? peer.read(bytes, nowMs) : null;
    if (!packet) return;
    if (packet.attention === 'left') return connections.leave(peer, this.isOpen);
    const member = connections.memberAt(peer) ?? connections.admit(peer, packet, this.isOpen, nowMs);
    if (!member) return;
    // Commands that have waited out a silence would strike at what is no longer there.
    const areStale = !isInTouch(member, nowMs);
    member.seenMs = peer.lastMs = nowMs;
    this.updatePhase();
    for (const message of peer.take(packet, nowMs)) {
      if (!isObject(message)) continue;
      if (v.is(lobbyRequestSchema, message.note)) this.handleRequest(member, message.note);
      else if (this.match && !this.match.record && !areStale) {
        this.match.command(this.match.members.indexOf(member), message.command);
        peer.heardTick = this.match.run.tick;
      }
    }
  }

  /** Call it every `PUMP_MS`: it plays what is due, and sends what is due. */
  pump(): void {
    const { nowMs, match } = this;
    this.updatePhase();
    if (this.phase === 'playing' && match) {
      const events = match.play(this.options.clock.wallMs());
      if (events.length > 0) for (const { peer } of match.members) peer?.feed.report(events);
    }
    if (this.isOpen) this.roster.sweep(nowMs);
    this.connections.sendDue(match?.run.tick ?? 0, nowMs, (peer, member) => this.outgoingTo(peer, member));
  }

  private get nowMs(): number {
    return this.options.clock.steadyMs();
  }

  /** Whether seats and setup can still change. */
  private get isOpen(): boolean {
    return this.phase === 'lobby' && !this.saved;
  }

  private handleRequest(member: Member, note: LobbyRequest): void {
    const { roster, nowMs } = this;
    const leads = member === roster.leader(nowMs);
    if (note.type === 'remove' && leads && !this.isOpen) {
      const lost = roster.lost(nowMs).find(({ id }) => id === note.id);
      if (lost) roster.vacate(lost);
    }
    if (this.phase !== 'lobby') return;
    if (note.type === 'ready') member.ready = note.ready;
    else if (note.type === 'start' && leads) this.start(member, note.keepsLost ?? false);
    else if (note.type === 'choose' && leads && this.isOpen) this.choose(choicesIn(note.choices));
    else if (this.isOpen) roster.change(member, note, leads);
  }

  private setupWith(choices: JsonObject): JsonObject {
    return withSeats({ ...this.options.setup, ...choices }, this.roster.members, this.sharing);
  }

  private choose(choices: JsonObject): void {
    if (!unlessDamaged(() => this.options.game.parseSetup(this.setupWith(choices)))) return;
    // Those who were ready for one mode may have more to pick for another.
    if (this.choices.mode !== undefined && choices.mode !== this.choices.mode) this.unready();
    this.choices = choices;
  }

  private unready(): void {
    for (const member of this.roster.members) member.ready = false;
  }

  private start(leader: Member, keepsLost: boolean): void {
    const { roster, saved } = this;
    // One who is ready and still linked is counted on, even through a stall.
    const present = roster.members.filter((member) => member.ready || this.presenceOf(member) === 'here');
    if (present.some((member) => member !== leader && !member.ready)) return;
    const leftOut = saved || keepsLost ? [] : roster.lost(this.nowMs).filter(({ ready }) => !ready);
    for (const member of leftOut) roster.remove(member);
    this.phase = 'beginning';
    (saved ? Promise.resolve(saved) : this.options.begin(this.setupWith(this.choices)))
      .then((started) => {
        const number = (this.match?.number ?? 0) + 1;
        this.match = new Match(number, started, [...roster.members], this.sharing);
        this.saved = null;
        this.phase = 'loading';
        this.loading = { members: present, endsMs: this.nowMs + LOADING_MS, awaitsLost: false };
        this.unready();
      })
      .catch(this.options.onFault);
  }

  private presenceOf(member: Member): Player['presence'] {
    const { peer } = member;
    if (isBot(member)) return 'bot';
    if (!isInTouch(member, this.nowMs)) return 'lost';
    const inLobby = this.phase === 'lobby' || this.phase === 'beginning';
    return (inLobby ? peer?.attention === 'here' : peer?.playing === this.match?.number) ? 'here' : 'away';
  }

  /** Decides whether the match runs, and who holds each seat. */
  private updatePhase(): void {
    const { match } = this;
    if (!match || this.phase === 'lobby' || this.phase === 'beginning') return;
    if (match.record) {
      this.phase = 'lobby';
      return;
    }
    const plays = match.members.map((member) => this.presenceOf(member) === 'here');
    const { members, endsMs, awaitsLost } = this.loading;
    const isLoading = members.some(({ peer }) => (peer ? peer.playing !== match.number : awaitsLost));
    if (this.phase === 'loading' && isLoading && this.nowMs < endsMs) return;
    const localPeer = this.connections.local;
    const runs = localPeer ? localPeer.playing === match.number : plays.includes(true);
    if (runs) plays.forEach((personPlays, seat) => match.seat(seat, personPlays, this.nowMs));
    else if (this.phase === 'playing') void match.pause();
    this.phase = runs ? 'playing' : 'paused';
  }

  private lobby(): LobbyState {
    const players = this.roster.members.map((member) => {
      const { id, name, colour, pick, ready } = member;
      return { id, name, colour, pick, ready, presence: this.presenceOf(member) };
    });
    return {
      phase: this.phase === 'beginning' ? 'lobby' : this.phase,
      players,
      waiting: this.connections.waitingNames(this.nowMs).slice(0, this.sharing.mostSeats),
      leader: this.roster.leader(this.nowMs)?.id ?? 0,
      choices: this.choices,
      resumed: this.saved !== null,
      tuned: (this.saved?.ticker.run.world.setup ?? this.options.setup).tuning !== undefined,
    };
  }

  private outgoingTo(peer: Peer, member?: Member): Outgoing {
    const shown = member && this.match?.showTo(member, peer.heardTick);
    const report = {
      lobby: this.lobby(),
      you: member?.id ?? 0,
      heard: peer.heard,
      match: shown?.match ?? null,
    };
    return { report, entities: shown?.entities ?? [] };
  }
}
