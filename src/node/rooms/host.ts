/** The rooms of one process: it opens them, takes over saved ones, sends players to other processes, and lets go. */
import { matchMaker } from '@colyseus/core';
import { randomInt } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import { editionOf } from '../../engine/party/messages.ts';
import { APP_VERSION } from '../../net/app-version.ts';
import { ROOM_CODE_LENGTH, ROOM_CODE_SIGNS, type RoomFault } from '../../net/room-address.ts';
import type { Game } from '../../sim/game.ts';
import type { Services } from '../hosting/services.ts';
import { causeOf } from '../faults.ts';
import type { MatchRoom, RoomOpening, RoomOwner } from './match-room.ts';
import { roomMetrics, type CountTicks } from './metrics.ts';
import type { RoomList } from './redis.ts';
import { RoomSaver } from './saver.ts';
import { RoomStore } from './store.ts';
import { LEASE_MS, SAVE_MS } from './timings.ts';
import { locateRoom } from './locate.ts';

/** A place in a room here, the address of the process to ask instead, or why neither. */
export type Answer = matchMaker.ISeatReservation | { elsewhere: string } | { fault: RoomFault };

const BUSY = { fault: 'busy' } as const;

export class RoomHost implements RoomOwner {
  readonly countTicks: CountTicks;
  private readonly rooms = new Map<string, MatchRoom>();
  /** By code, so that players who come back together restore their room once. Null once it runs here. */
  private readonly searches = new Map<string, Promise<Answer | null>>();
  private readonly log: Logger;
  private readonly store: RoomStore | null;
  private readonly saver: RoomSaver | null;
  private readonly timer = setInterval(() => this.renew(), SAVE_MS);
  private opening = 0;
  private isStopping = false;

  /** With several processes, `address` is where players reach this one. */
  constructor(
    { database, log, metrics }: Services,
    private readonly mostRooms: number,
    private readonly list: RoomList | null,
    private readonly address: string | null,
  ) {
    this.log = log;
    this.countTicks = roomMetrics(metrics, this.rooms);
    this.store = database && new RoomStore(database, address);
    this.saver = this.store && new RoomSaver(this.store, this.rooms, log, (room) => this.giveUp(room));
  }

  /** Colyseus makes the rooms, and passes each here. */
  add(room: MatchRoom): void {
    this.rooms.set(room.roomId, room);
  }

  async open(game: Game): Promise<Answer> {
    const code = await this.freeCode();
    if (!(await this.create(game, async () => ({ code })))) return BUSY;
    return this.enter(game, code);
  }

  async enter(game: Game, code: string): Promise<Answer> {
    if (this.isStopping) return BUSY;
    if (!this.rooms.has(code)) {
      const key = `${game.id}/${code}`;
      const search =
        this.searches.get(key) ?? this.search(game, code).finally(() => this.searches.delete(key));
      this.searches.set(key, search);
      const answer = await search;
      if (answer) return answer;
    }
    const [room, listing] = [this.rooms.get(code), await matchMaker.getRoomById(code)];
    if (!room || !listing) return BUSY;
    if (listing.name !== game.id) return { fault: 'no-room' };
    if (listing.locked) return { fault: 'full' };
    room.expectPlayer();
    return matchMaker.reserveSeatFor(listing, {});
  }

  async save(): Promise<void> {
    await this.saver?.save();
  }

  end(room: MatchRoom, fault?: unknown): void {
    if (room.isClosed) return;
    if (fault !== undefined) this.log.error({ cause: causeOf(fault) }, 'a room was closed after a fault');
    this.erase(room.roomId, room.roomName);
    void this.release(room);
  }

  /** Saves every room as it stands, for whichever process its players ask next. */
  async stop(): Promise<void> {
    this.isStopping = true;
    clearInterval(this.timer);
    await Promise.all([...[...this.rooms.values()].map((room) => this.putAway(room)), this.save()]);
    // A pooled connection that had died unnoticed must not cost every match its last seconds.
    if (this.saver?.released.size) await this.save();
    const unsaved = this.saver?.released.size;
    if (unsaved) this.log.error({ rooms: unsaved }, 'rooms were not saved as they stood at the stop');
    this.list?.close();
  }

  private renew(): void {
    void this.list?.list(this.rooms.keys());
    void this.save();
  }

  private async freeCode(): Promise<string> {
    const character = (): string => ROOM_CODE_SIGNS.charAt(randomInt(ROOM_CODE_SIGNS.length));
    const code = Array.from({ length: ROOM_CODE_LENGTH }, character).join('');
    // Rooms open while the database is away: one code in millions is taken.
    const asked = this.saver?.outage.isOn ? null : this.store?.find(code, 0).catch(() => null);
    return (await asked) || this.rooms.has(code) ? this.freeCode() : code;
  }

  /** Null once the room runs here. */
  private async search(game: Game, code: string, waits = true): Promise<Answer | null> {
    if (this.saver?.released.has(code)) await this.save();
    const room = await locateRoom(code, this.store, this.list, this.address);
    if (room.is === 'elsewhere') return { elsewhere: room.address };
    if (room.is === 'unknown') return BUSY;
    if (room.is !== 'saved' || room.game !== game.id) return { fault: 'no-room' };
    if (room.leaseMs > 0) {
      if (!waits) return BUSY;
      // A timer may fire a little early.
      await sleep(Math.min(room.leaseMs, LEASE_MS) + 20);
      return this.search(game, code, false);
    }
    if (room.edition !== editionOf(game, APP_VERSION)) return { fault: 'outdated-room' };
    const answer = await this.restore(game, code);
    // Another process may have taken it first.
    return answer === BUSY && waits ? this.search(game, code, false) : answer;
  }

  private async restore(game: Game, code: string): Promise<Answer | null> {
    if (this.rooms.has(code)) return null;
    // Its last life here is not yet saved, or not yet cleared away.
    if (this.saver?.released.has(code) || matchMaker.getLocalRoomById(code)) return BUSY;
    const take = async (): Promise<RoomOpening | null> => {
      const saved = await this.store?.take(code, Date.now(), Date.now() + LEASE_MS).catch(() => undefined);
      return saved ? { code, saved } : null;
    };
    try {
      if (!(await this.create(game, take))) return BUSY;
      this.log.info({ game: game.id }, 'restored a room');
      return null;
    } catch (error) {
      if (this.isStopping) return BUSY;
      this.log.error({ cause: causeOf(error) }, 'a saved room cannot be restored');
      this.erase(code, game.id);
      return { fault: 'no-room' };
    }
  }

  /** False if there is no space, or `prepare` gives nothing to open. */
  private async create(game: Game, prepare: () => Promise<RoomOpening | null>): Promise<boolean> {
    if (this.isStopping || !this.makeSpace()) return false;
    this.opening++;
    const opening = await prepare();
    try {
      if (!opening || this.isStopping) return false;
      await matchMaker.handleCreateRoom(game.id, opening);
    } finally {
      this.opening--;
    }
    await this.list?.list([opening.code]);
    return true;
  }

  /** The lobby that has stood empty longest gives way. Failing that a match does, if it can be saved. */
  private makeSpace(): boolean {
    if (this.rooms.size + this.opening < this.mostRooms) return true;
    const saves = this.saver?.outage.isOn === false;
    const [room] = [...this.rooms.values()]
      .filter(({ abandonedMs, isMatchOn }) => abandonedMs !== null && (saves || !isMatchOn))
      .sort(
        (a, b) => Number(a.isMatchOn) - Number(b.isMatchOn) || (b.abandonedMs ?? 0) - (a.abandonedMs ?? 0),
      );
    if (room) void this.putAway(room);
    return room !== undefined;
  }

  private putAway(room: MatchRoom): Promise<void> {
    const saved = this.saver && room.saved();
    if (saved) this.saver?.released.set(room.roomId, saved);
    return this.release(room);
  }

  private erase(code: string, game: string): void {
    this.saver?.released.set(code, { code, game, edition: '', leased: 0, expires: Date.now(), state: '' });
  }

  private async release(room: MatchRoom): Promise<void> {
    this.rooms.delete(room.roomId);
    room.close();
    await this.list?.unlist(room.roomId);
  }

  /** Its listing is the new owner's. */
  private giveUp(room: MatchRoom): void {
    if (room.isClosed) return;
    this.log.warn('another process has taken over a room');
    this.rooms.delete(room.roomId);
    room.close();
  }
}
