/** Saved rooms. A row belongs to one process at a time, and each change of hands is a single statement. */
import { randomUUID } from 'node:crypto';
import * as v from 'valibot';
import { serverStateSchema, type ServerState } from '../../engine/party/server-state.ts';
import type { RoomRow } from '../database/room-table.ts';
import type { Database } from '../database/tables.ts';

export type SavedRoom = Omit<RoomRow, 'owner' | 'address'>;

export function writeState(state: ServerState): string {
  return JSON.stringify(state, (_, value: unknown) =>
    value instanceof Uint8Array ? { base64: Buffer.from(value).toString('base64') } : value,
  );
}

const bytesSchema = v.strictObject({ base64: v.string() });

/** Throws if the text is damaged. */
export function readState(text: string): ServerState {
  const revive = (key: string, value: unknown): unknown =>
    key === 'bytes' && v.is(bytesSchema, value)
      ? Uint8Array.from(Buffer.from(value.base64, 'base64'))
      : value;
  return v.parse(serverStateSchema, JSON.parse(text, revive));
}

export class RoomStore {
  private readonly owner = randomUUID();

  constructor(
    private readonly database: Database,
    private readonly address: string | null,
  ) {}

  /** Answers the codes that were saved. The others are of rooms that another process has taken. */
  async save(rooms: readonly SavedRoom[]): Promise<Set<string>> {
    const { owner, address } = this;
    const saved = await this.database
      .insertInto('rooms')
      .values(rooms.map((room) => ({ ...room, owner, address })))
      .onConflict((conflict) =>
        conflict
          .column('code')
          .doUpdateSet(({ ref }) => ({
            leased: ref('excluded.leased'),
            expires: ref('excluded.expires'),
            state: ref('excluded.state'),
          }))
          .where('rooms.owner', '=', owner),
      )
      .returning('code')
      .execute();
    return new Set(saved.map(({ code }) => code));
  }

  find(code: string, nowMs: number): Promise<Omit<RoomRow, 'state' | 'owner'> | undefined> {
    return this.database
      .selectFrom('rooms')
      .select(['code', 'game', 'edition', 'address', 'leased', 'expires'])
      .where('code', '=', code)
      .where('expires', '>', nowMs)
      .executeTakeFirst();
  }

  /** Makes the room this process's until `leased`. Undefined while it is another's. */
  take(code: string, nowMs: number, leased: number): Promise<SavedRoom | undefined> {
    const { owner, address } = this;
    return this.database
      .updateTable('rooms')
      .set({ owner, address, leased })
      .where('code', '=', code)
      .where('leased', '<=', nowMs)
      .returningAll()
      .executeTakeFirst();
  }

  async removeExpired(nowMs: number): Promise<void> {
    await this.database
      .deleteFrom('rooms')
      .where('expires', '<=', nowMs)
      .where('leased', '<=', nowMs)
      .execute();
  }
}
