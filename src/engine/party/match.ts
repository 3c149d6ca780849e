/** The host of a shared match: a lobby, then a run, then the lobby again. A phone's worker and a server run the same. */
import * as v from 'valibot';
import type { Game, JsonObject, Sharing } from '../../sim/game.ts';
import { Refusal } from '../../sim/refusal.ts';
import { isObject } from '../../sim/schemas.ts';
import type { Clock } from '../host.ts';
import { unlessDamaged } from './bytes.ts';
import { GATHERING_MS, LINGER_MS } from './limits.ts';
import { noteSchema, type Letter, type Link, type Note, type Player, type Table } from './messages.ts';
import { Peer } from './peer.ts';
import { Roster, type Member } from './roster.ts';
import { Sitting, type Begun } from './sitting.ts';

export interface Venue {
  game: Game;
  edition: string;
  clock: Clock;
  /** All of the setup that the lobby does not decide. */
  setup: JsonObject;
  /** Fewer views cost less work, and are shown later. */
  ticksBetweenViews: number;
  begin(setup: JsonObject): Promise<Begun>;
  onFault(error: unknown): void;
}

const seatsSchema = v.object({ seats: v.array(v.object({ name: v.string(), colour: v.string() })) });

export function sharingOf(game: Game): Sharing {
  if (!game.sharing) throw new Refusal({ code: 'onePlayerOnly', game: game.id });
  return game.sharing;
}

export class Match {
  /** The match in play, or the last one: its players get its end for as long as the lobby lasts. */
  sitting: Sitting | null = null;
  private phase: Table['phase'] | 'beginning' = 'lobby';
  private choice: Table['choice'] = null;
  private gatheringEndsMs = 0;
  private readonly peers = new Set<Peer>();
  private readonly sharing: Sharing;
  private readonly roster: Roster;

  /** With a `saved` run, the lobby has that run's seats, and starting plays on. */
  constructor(
    private readonly venue: Venue,
    private saved: Begun | null = null,
  ) {
    this.sharing = sharingOf(venue.game);
    this.roster = new Roster(this.sharing);
    if (!saved) return;
    for (const { name, colour } of v.parse(seatsSchema, saved.host.run.world.setup).seats)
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
    const letter = this.peers.has(peer) ? peer.read(bytes, nowMs) : null;
    const member = letter && (this.memberAt(peer) ?? this.admit(peer, letter));
    if (!letter || !member) return;
    // Commands that have waited out a silence would strike at what is no longer there.
    const areStale = !Roster.isInTouch(member, nowMs);
    member.seenMs = peer.lastMs = nowMs;
    this.direct();
    for (const order of peer.take(letter, nowMs)) {
      if (!isObject(order)) continue;
      if (v.is(noteSchema, order.note)) this.heed(member, order.note);
      else if (this.sitting && !this.sitting.record && !areStale) {
        this.sitting.command(this.sitting.members.indexOf(member), order.command);
        peer.heardTick = this.sitting.run.tick;
      }
    }
  }

  /** Call it every `PUMP_MS`: it plays what is due, and sends what is due. */
  pump(): void {
    const { nowMs, sitting } = this;
    this.direct();
    if (this.phase === 'playing' && sitting) {
      const events = sitting.play(this.venue.clock.wallMs());
      if (events.length > 0) for (const { peer } of sitting.members) peer?.feed.report(events);
    }
    if (this.isOpen) this.roster.sweep(nowMs);
    for (const peer of this.peers) this.serve(peer, nowMs);
  }

  private get nowMs(): number {
    return this.venue.clock.steadyMs();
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

  private admit(peer: Peer, { hello }: Letter): Member | null {
    if (!hello) return null;
    const { roster, nowMs } = this;
    let seat: Member | NonNullable<Peer['refused']>;
    if (hello.edition !== this.venue.edition) seat = 'version';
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

  private heed(member: Member, note: Note): void {
    if (this.phase !== 'lobby') return;
    const leads = member === this.roster.leader;
    if (note.type === 'ready') member.ready = note.ready;
    else if (note.type === 'start') {
      const others = this.roster.members.filter((other) => other !== member);
      if (leads && others.every((other) => other.ready || !Roster.isInTouch(other, this.nowMs))) this.begin();
    } else if (this.saved) return;
    else if (note.type !== 'choose') this.roster.change(member, note);
    else if (leads && unlessDamaged(() => this.venue.game.parseSetup(this.setupWith(note.choice))))
      this.choice = { key: note.choice.key, value: note.choice.value };
  }

  private setupWith(choice: Table['choice']): JsonObject {
    const seats = this.roster.members.map(({ name, colour }) => ({ name, colour }));
    const chosen = choice && { [choice.key]: choice.value };
    return { ...this.venue.setup, ...chosen, players: seats.length, seats };
  }

  private begin(): void {
    this.phase = 'beginning';
    const beginning = this.saved
      ? Promise.resolve(this.saved)
      : this.venue.begin(this.setupWith(this.choice));
    beginning
      .then((begun) => {
        const number = (this.sitting?.number ?? 0) + 1;
        this.sitting = new Sitting(number, begun, [...this.roster.members], this.sharing);
        this.saved = null;
        this.phase = 'gathering';
        this.gatheringEndsMs = this.nowMs + GATHERING_MS;
        for (const member of this.roster.members) member.ready = false;
      })
      .catch(this.venue.onFault);
  }

  private presenceOf(member: Member): Player['presence'] {
    if (member.name === '') return 'bot';
    if (!Roster.isInTouch(member, this.nowMs)) return 'lost';
    const inLobby = this.phase === 'lobby' || this.phase === 'beginning';
    return inLobby || member.peer?.playing === this.sitting?.number ? 'here' : 'away';
  }

  /** Decides whether the match runs, and who holds each seat. */
  private direct(): void {
    const { sitting } = this;
    if (!sitting || this.phase === 'lobby' || this.phase === 'beginning') return;
    if (sitting.record) {
      this.phase = 'lobby';
      return;
    }
    const plays = sitting.members.map((member) => this.presenceOf(member) === 'here');
    const isLoading = sitting.members.some(({ peer }, seat) => peer && !plays[seat]);
    if (this.phase === 'gathering' && isLoading && this.nowMs < this.gatheringEndsMs) return;
    const { localPeer } = this;
    const runs = localPeer ? localPeer.playing === sitting.number : plays.includes(true);
    if (runs) plays.forEach((personPlays, seat) => sitting.seat(seat, personPlays));
    else if (this.phase === 'playing') void sitting.pause();
    this.phase = runs ? 'playing' : 'paused';
  }

  private table(): Table {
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
      tuned: (this.saved?.host.run.world.setup ?? this.venue.setup).tuning !== undefined,
    };
  }

  private serve(peer: Peer, nowMs: number): void {
    const { sitting } = this;
    const tick = sitting?.run.tick ?? 0;
    if (!peer.isDue(tick, this.venue.ticksBetweenViews, nowMs)) return;
    const member = this.memberAt(peer);
    if (member) {
      const shown = sitting?.showTo(member, peer.heardTick);
      const bulletin = {
        table: this.table(),
        you: member.id,
        heard: peer.heard,
        round: shown?.round ?? null,
      };
      peer.send(bulletin, shown?.entities ?? [], tick, nowMs);
    } else if (nowMs - peer.lastMs > LINGER_MS) {
      this.disconnect(peer);
      peer.link.close();
    } else if (peer.refused) peer.send({ refused: peer.refused }, [], tick, nowMs);
  }
}
