/** A `MatchServer`'s links: who is at the end of each, which seat they get, and when each is sent a report or closed. */
import { LINGER_MS, SILENCE_MS } from './limits.ts';
import type { GuestPacket, Link, ServerReport } from './messages.ts';
import { tidyName } from './names.ts';
import { Peer } from './peer.ts';
import type { Member, Roster } from './roster.ts';

export interface ConnectionOptions {
  edition: string;
  /** Fewer views cost less work, and are shown later. */
  ticksBetweenViews: number;
  /** What is held in place of a device's token, where seats are stored away from their players. */
  hashToken?(token: string): string;
}

export interface Outgoing {
  report: ServerReport;
  entities: ArrayLike<number>;
}

export class Connections {
  private readonly peers = new Set<Peer>();

  constructor(
    private readonly options: ConnectionOptions,
    private readonly roster: Roster,
    private readonly rowLength: number,
  ) {}

  /** The host's own player, if the match runs on a player's device. */
  get local(): Peer | undefined {
    return [...this.peers].find(({ isLocal }) => isLocal);
  }

  add(link: Link, isLocal: boolean, nowMs: number): Peer {
    const peer = new Peer(link, isLocal, this.rowLength, nowMs);
    this.peers.add(peer);
    return peer;
  }

  has(peer: Peer): boolean {
    return this.peers.has(peer);
  }

  memberAt(peer: Peer): Member | undefined {
    return this.roster.members.find((member) => member.peer === peer);
  }

  /** Null for one who is refused, or who waits: they ask again with every packet. */
  admit(peer: Peer, { hello }: GuestPacket, isLobbyOpen: boolean, nowMs: number): Member | null {
    const { roster, options } = this;
    if (hello && hello.edition !== options.edition) peer.refused = 'version';
    else if (hello) peer.identity ??= { ...hello, token: options.hashToken?.(hello.token) ?? hello.token };
    const who = peer.identity;
    if (!who || peer.refused) return null;
    let seat: Member | Peer['refused'];
    if (!peer.isLocal && who.token === this.local?.identity?.token) seat = 'hosting';
    else if (isLobbyOpen) seat = roster.seatInLobby(who, nowMs);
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

  /** The link has closed. Its player keeps the seat. */
  drop(peer: Peer): void {
    this.peers.delete(peer);
    const member = this.memberAt(peer);
    if (member) Object.assign(member, { peer: null, ready: false });
  }

  /** The player has left on purpose, and gives up the seat. */
  leave(peer: Peer, isLobbyOpen: boolean): void {
    const member = this.memberAt(peer);
    if (peer.isLocal) return;
    if (member && isLobbyOpen) this.roster.remove(member);
    else if (member) this.roster.vacate(member);
    this.peers.delete(peer);
    peer.link.close();
  }

  /** Of those who have come to a match with no seat free. */
  waitingNames(nowMs: number): string[] {
    return [...this.peers].flatMap((peer) => {
      const isWaiting = !peer.refused && !this.memberAt(peer) && nowMs - peer.lastMs < SILENCE_MS;
      return isWaiting && peer.identity ? tidyName(peer.identity.name) : [];
    });
  }

  /** Sends each link what is due: a report, or why it is refused. One that has long been unwelcome is closed. */
  sendDue(tick: number, nowMs: number, outgoingTo: (peer: Peer, member?: Member) => Outgoing): void {
    for (const peer of this.peers) {
      if (!peer.isDue(tick, this.options.ticksBetweenViews, nowMs)) continue;
      const member = this.memberAt(peer);
      if (member || (peer.identity && !peer.refused)) {
        const { report, entities } = outgoingTo(peer, member);
        peer.send(report, entities, tick, nowMs);
      } else if (nowMs - peer.lastMs > LINGER_MS) {
        this.drop(peer);
        peer.link.close();
      } else if (peer.refused) peer.send({ refused: peer.refused }, [], tick, nowMs);
    }
  }
}
