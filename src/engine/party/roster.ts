/** Who sits where, and what each may change about it. A seat belongs to a device, known by its token. */
import type { Sharing } from '../../sim/game.ts';
import { LINGER_MS, SILENCE_MS } from './limits.ts';
import type { Identity, LobbyRequest } from './messages.ts';
import { freeName, isSameName } from './names.ts';
import type { Peer } from './peer.ts';

export interface Member {
  readonly id: number;
  /** Empty for a bot's seat. */
  name: string;
  colour: string;
  /** One of the ids of the game's `seatChoice`, or empty if it has none. */
  pick: string;
  ready: boolean;
  /** On a bot's seat, it is that of a player who left the match, and who has the seat back if it is still free. */
  token: string | null;
  peer: Peer | null;
  seenMs: number;
}

export function isBot({ name }: Member): boolean {
  return name === '';
}

export function isInTouch({ peer, seenMs }: Member, nowMs: number): boolean {
  return peer !== null && (peer.isLocal || nowMs - seenMs < SILENCE_MS);
}

export class Roster {
  members: Member[] = [];
  private lastId = 0;

  constructor(private readonly sharing: Sharing) {}

  restore(members: Member[]): void {
    this.members = members;
    this.lastId = Math.max(0, ...members.map(({ id }) => id));
  }

  /** The host, or in a room the earliest to arrive of those who are looking at the app. */
  leader(nowMs: number): Member | undefined {
    const present = this.members.filter((member) => isInTouch(member, nowMs));
    return present.find(({ peer }) => peer?.isLocal || peer?.attention === 'here') ?? present[0];
  }

  /** Those who hold a seat and cannot be heard. */
  lost(nowMs: number): Member[] {
    return this.members.filter((member) => !isBot(member) && !isInTouch(member, nowMs));
  }

  add(name: string, wantedColour = ''): Member | undefined {
    const { colours, mostSeats, seatChoice } = this.sharing;
    const free = colours.filter((colour) => this.members.every((other) => other.colour !== colour));
    const colour = free.includes(wantedColour) ? wantedColour : free[0];
    if (this.members.length >= mostSeats || colour === undefined) return undefined;
    // A person starts with the first, which is never locked. A bot brings what the team lacks.
    const lacking = seatChoice?.ids.find(
      (id) => name === '' && this.members.every(({ pick }) => pick !== id),
    );
    const pick = lacking ?? seatChoice?.ids[0] ?? '';
    const member = {
      id: ++this.lastId,
      name,
      colour,
      pick,
      ready: false,
      token: null,
      peer: null,
      seenMs: 0,
    };
    this.members.push(member);
    return member;
  }

  /** In a lobby that is still open, a newcomer gets a seat of their own, or failing that a bot's or a lost one's. */
  seatInLobby(who: Identity, nowMs: number): Member | 'full' {
    const own = this.members.find(({ token }) => token === who.token);
    if (own) return own;
    const leaver = this.members.find(isBot) ?? this.lost(nowMs)[0];
    if (leaver && this.members.length >= this.sharing.mostSeats) this.remove(leaver);
    return this.add(this.nameFor(who.name), who.colour) ?? 'full';
  }

  /** Once the seats are settled, a newcomer gets a bot's. Null for one who has to wait for a seat. */
  seatInMatch(who: Identity, nowMs: number): Member | 'full' | null {
    const { members } = this;
    // A save that came from another device does not say whose its seats are.
    const unclaimed = members.filter(({ token }) => token === null);
    const seat =
      members.find(({ token }) => token === who.token) ??
      unclaimed.find(({ name }) => isSameName(name, who.name)) ??
      unclaimed.find((member) => !isBot(member)) ??
      unclaimed[0] ??
      members.find(isBot);
    if (seat) seat.name ||= this.nameFor(who.name);
    const present = members.filter((member) => isInTouch(member, nowMs));
    return seat ?? (present.length >= this.sharing.mostSeats ? 'full' : null);
  }

  /** Takes a seat out of an open lobby. */
  remove(member: Member): void {
    this.vacate(member);
    this.members = this.members.filter((other) => other !== member);
  }

  /** Leaves a settled seat to the bot, for whoever comes next. If its player is heard again, they are a newcomer. */
  vacate(member: Member): void {
    const { peer, name, colour } = member;
    if (peer?.identity) peer.identity = { ...peer.identity, name, colour };
    Object.assign(member, { name: '', ready: false, peer: null });
  }

  /** Clears an open lobby of the seats that were left in the last match, and of those whose link has long been closed. */
  sweep(nowMs: number): void {
    for (const member of this.members) {
      const isGone = isBot(member)
        ? member.token !== null
        : !member.peer && nowMs - member.seenMs > LINGER_MS;
      if (isGone) this.remove(member);
    }
  }

  /** The notes that change an open lobby's seats. */
  change(member: Member, note: LobbyRequest, leads: boolean): void {
    const other = this.members.find(({ id }) => 'id' in note && id === note.id);
    if (note.type === 'name' && note.name.trim() !== '') member.name = this.nameFor(note.name, member);
    if (note.type === 'colour') this.recolour(member, note.colour);
    if (note.type === 'pick' && other && this.sharing.seatChoice?.ids.includes(note.pick)) {
      if (other === member || (leads && isBot(other))) other.pick = note.pick;
    }
    if (note.type === 'add-bot' && leads) this.add('');
    if (note.type === 'remove' && leads && other && other !== member) {
      if (other.peer) other.peer.refused = 'removed';
      this.remove(other);
    }
  }

  private nameFor(wanted: string, self?: Member): string {
    const taken = this.members.filter((other) => other !== self).map(({ name }) => name);
    return freeName(wanted, taken);
  }

  /** A bot gives up its colour, and a person does not. */
  private recolour(member: Member, colour: string): void {
    const wearer = this.members.find((other) => other.colour === colour);
    if (!this.sharing.colours.includes(colour) || wearer?.name) return;
    if (wearer) wearer.colour = member.colour;
    member.colour = colour;
  }
}
