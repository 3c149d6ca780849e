/** Who sits where, and what each may change about it. */
import type { Sharing } from '../../sim/game.ts';
import { LINGER_MS, LONGEST_NAME, SILENCE_MS } from './limits.ts';
import type { Identity, LobbyRequest, JoinRefusal } from './messages.ts';
import type { Peer } from './peer.ts';

export interface Member {
  readonly id: number;
  /** Empty for a bot's seat. */
  name: string;
  colour: string;
  ready: boolean;
  token: string | null;
  peer: Peer | null;
  seenMs: number;
}

function tidy(name: string): string {
  return name.replace(/[\p{Cc}\p{Bidi_Control}\s]+/gu, ' ').trim();
}

export class Roster {
  members: Member[] = [];
  private lastId = 0;

  constructor(private readonly sharing: Sharing) {}

  static isInTouch({ peer, seenMs }: Member, nowMs: number): boolean {
    return peer !== null && (peer.isLocal || nowMs - seenMs < SILENCE_MS);
  }

  /** The player who has been here longest, of those who are connected. */
  get leader(): Member | undefined {
    return this.members.find(({ peer }) => peer !== null);
  }

  add(name: string, wantedColour = ''): Member | undefined {
    const free = this.sharing.colours.filter((colour) =>
      this.members.every((other) => other.colour !== colour),
    );
    const colour = free.includes(wantedColour) ? wantedColour : free[0];
    if (this.members.length >= this.sharing.mostSeats || colour === undefined) return undefined;
    const member = { id: ++this.lastId, name, colour, ready: false, token: null, peer: null, seenMs: 0 };
    this.members.push(member);
    return member;
  }

  /** In a lobby that is still open, a newcomer gets a seat of their own, or failing that a bot's or a lost one's. */
  seatInLobby(who: Identity, nowMs: number): Member | JoinRefusal {
    const vacant = this.members.filter((member) => !Roster.isInTouch(member, nowMs));
    const own = vacant.find(({ token }) => token === who.token);
    if (own) return own;
    const leaver = vacant.find(({ name }) => name === '') ?? vacant[0];
    if (leaver && this.members.length >= this.sharing.mostSeats) this.remove(leaver);
    return this.add(this.freeName(who), who.colour) ?? 'full';
  }

  /** Once the seats are settled, only one whom the host has `invited` in person can take another's. */
  seatInMatch(who: Identity, invited: boolean, nowMs: number): Member | JoinRefusal {
    const vacant = this.members.filter((member) => !Roster.isInTouch(member, nowMs));
    const isOwn = ({ token, peer }: Member): boolean => token === who.token && !peer?.isLocal;
    const own = vacant.find(isOwn) ?? this.members.find(isOwn);
    if (own || !invited) return own ?? 'started';
    const namesake = vacant.find(({ name }) => name !== '' && name === tidy(who.name));
    const seat = namesake ?? vacant.find(({ name }) => name !== '') ?? vacant[0];
    if (seat) seat.name ||= this.freeName(who);
    return seat ?? 'full';
  }

  /** Frees the seats of those who have been out of touch for too long. */
  sweep(nowMs: number): void {
    for (const member of this.members) {
      if (member.name !== '' && !member.peer && nowMs - member.seenMs > LINGER_MS) this.remove(member);
    }
  }

  /** The notes that change a lobby's seats. */
  change(member: Member, note: LobbyRequest): void {
    const leads = member === this.leader;
    if (note.type === 'name') member.name = tidy(note.name) || member.name;
    if (note.type === 'colour') this.recolour(member, note.colour);
    if (note.type === 'add-bot' && leads) this.add('');
    if (note.type === 'remove' && leads) {
      const other = this.members.find(({ id }) => id === note.id && id !== member.id);
      if (other) this.remove(other);
    }
  }

  /** A name that is missing or in use gets a number. */
  private freeName(who: Identity): string {
    const isFree = (name: string): boolean =>
      name !== '' && this.members.every((other) => other.name !== name);
    let name = tidy(who.name);
    for (let number = 2; !isFree(name); number++)
      name = tidy(`${who.name.slice(0, LONGEST_NAME - 2)} ${number}`);
    return name;
  }

  /** A bot gives up its colour, and a person does not. */
  private recolour(member: Member, colour: string): void {
    const wearer = this.members.find((other) => other.colour === colour);
    if (!this.sharing.colours.includes(colour) || wearer?.name) return;
    if (wearer) wearer.colour = member.colour;
    member.colour = colour;
  }

  private remove(member: Member): void {
    if (member.peer) member.peer.refused = 'removed';
    member.peer = null;
    this.members = this.members.filter((other) => other !== member);
  }
}
