/** Serves a lobby, then a match, then the lobby again. It runs in the host’s worker and in an online room alike. */
import * as v from 'valibot';
import type { Game, JsonObject, Sharing } from '../../sim/game.ts';
import { Refusal } from '../../sim/refusal.ts';
import { isObject } from '../../sim/schemas.ts';
import type { Clock } from '../ticker.ts';
import { unlessDamaged } from './bytes.ts';
import { LOADING_MS, LINGER_MS, REJOINING_MS, SILENCE_MS } from './limits.ts';
import { choicesIn, seatAsSaved, withSeats, type Claim } from './lobby-setup.ts';
import {
  lobbyRequestSchema,
  type GuestPacket,
  type Link,
  type LobbyRequest,
  type Player,
  type LobbyState,
} from './messages.ts';
import { tidyName } from './names.ts';
import { Peer } from './peer.ts';
import { isBot, isInTouch, Roster, type Member } from './roster.ts';
import { Match, type StartedRun } from './match.ts';
import { memberOf, restoreMatch, seatOf, stateOfMatch, type ServerState } from './server-state.ts';

export interface ServerOptions {
  game: Game;
  edition: string;
  clock: Clock;
  /** All of the setup that the lobby does not decide. */
  setup: JsonObject;
  /** Fewer views cost less work, and are shown later. */
  ticksBetweenViews: number;
  begin(setup: JsonObject): Promise<StartedRun>;
  /** What is held in place of a device's token, where seats are stored away from their players. */
  hashToken?(token: string): string;
  onFault(error: unknown): void;
}

export function sharingOf(game: Game): Sharing {
  if (!game.sharing) throw new Refusal({ code: 'onePlayerOnly', game: game.id });
  return game.sharing;
}

export class MatchServer {
  /** The match in play, or the last one: its players get its end for as long as the lobby lasts. */
  match: Match | null = null;
  private phase: LobbyState['phase'] | 'beginning' = 'lobby';
  private choices: JsonObject;
  /** Those whose screens the match waits for as it starts, until when, and whether also for those with no link. */
  private loading = { members: new Array<Member>(), endsMs: 0, awaitsLost: false };
  private readonly peers = new Set<Peer>();
  private readonly sharing: Sharing;
  private readonly roster: Roster;

  /** With a `saved` run, the lobby has that run's seats, and starting plays on. */
  constructor(
    private readonly options: ServerOptions,
    private saved: StartedRun | null = null,
    claims: readonly Claim[] = [],
  ) {
    this.sharing = sharingOf(options.game);
    this.roster = new Roster(this.sharing);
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
    const peer = new Peer(link, isLocal, this.sharing.rowLength, this.nowMs);
    this.peers.add(peer);
    return peer;
  }

  disconnect(peer: Peer): void {
    this.peers.delete(peer);
    const member = this.memberAt(peer);
    if (member) Object.assign(member, { peer: null, ready: false });
  }

  receive(peer: Peer, bytes: Uint8Array): void {
    const { nowMs } = this;
    const packet = this.peers.has(peer) ? peer.read(bytes, nowMs) : null;
    if (!packet) return;
    if (packet.attention === 'left') return this.seeOff(peer);
    const member = this.memberAt(peer) ?? this.admit(peer, packet);
    if (!member) return;
    // Commands that have waited out a silence would strike at what is no longer there.
    const areStale = !isInTouch(member, nowMs);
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

  /** Null for one who is refused, or who waits: they ask again with every packet. */
  private admit(peer: Peer, { hello }: GuestPacket): Member | null {
    const { roster, nowMs } = this;
    if (hello && hello.edition !== this.options.edition) peer.refused = 'version';
    else if (hello)
      peer.identity ??= { ...hello, token: this.options.hashToken?.(hello.token) ?? hello.token };
    const who = peer.identity;
    if (!who || peer.refused) return null;
    let seat: Member | Peer['refused'];
    if (!peer.isLocal && who.token === this.localPeer?.identity?.token) seat = 'hosting';
    else if (this.isOpen) seat = roster.seatInLobby(who, nowMs);
    else seat = peer.isLocal ? (roster.members[0] ?? 'full') : roster.seatInMatch(who, nowMs);
    if (typeof seat === 'string') {
      peer.refused = seat;
      return null;
    }
    for (const other of this.peers)
      if (other !== peer && other.identity?.token === who.token) other.refused ??= 'replaced';
    peer.lastMs = nowMs;
    return seat && Object.assign(seat, { peer, token: who.token, seenMs: nowMs });
  }

  private seeOff(peer: Peer): void {
    const member = this.memberAt(peer);
    if (peer.isLocal) return;
    if (member && this.isOpen) this.roster.remove(member);
    else if (member) this.roster.vacate(member);
    this.peers.delete(peer);
    peer.link.close();
  }

  private heed(member: Member, note: LobbyRequest): void {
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
  private direct(): void {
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
    const { localPeer } = this;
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
    const waiting = [...this.peers].flatMap((peer) => {
      const isWaiting = !peer.refused && !this.memberAt(peer) && this.nowMs - peer.lastMs < SILENCE_MS;
      return isWaiting && peer.identity ? tidyName(peer.identity.name) : [];
    });
    return {
      phase: this.phase === 'beginning' ? 'lobby' : this.phase,
      players,
      waiting: waiting.slice(0, this.sharing.mostSeats),
      leader: this.roster.leader(this.nowMs)?.id ?? 0,
      choices: this.choices,
      resumed: this.saved !== null,
      tuned: (this.saved?.ticker.run.world.setup ?? this.options.setup).tuning !== undefined,
    };
  }

  private serve(peer: Peer, nowMs: number): void {
    const { match } = this;
    const tick = match?.run.tick ?? 0;
    if (!peer.isDue(tick, this.options.ticksBetweenViews, nowMs)) return;
    const member = this.memberAt(peer);
    if (member || (peer.identity && !peer.refused)) {
      const shown = member && match?.showTo(member, peer.heardTick);
      const report = {
        lobby: this.lobby(),
        you: member?.id ?? 0,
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
