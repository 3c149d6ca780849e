/** The player's choice to publish, and this tab's sender. */
import { signal } from '@preact/signals';
import type { RunRecord } from '../../../engine/session.ts';
import { games } from '../../../games/about.ts';
import { chosenServer } from '../../../kit/server.ts';
import { boardSchema, DAYS_TO_SEND } from '../../../net/api.ts';
import { ask, faultIn } from '../../../net/http.ts';
import { enrolAt, identityAt } from '../../../net/identity.ts';
import { OutboxSender } from '../../../net/outbox-sender.ts';
import { eraseAt } from '../../../net/player.ts';
import { dateOf } from '../../../sim/daily.ts';
import { closeOutbox, openOutbox, readOutbox, type Outbox } from '../../../storage/outbox.ts';
import { gameOfDay, today } from '../../state/daily.ts';
import { library } from '../../state/library-cache.ts';
import { hasBoard, isEarlier, ranking } from '../../state/ranking.ts';

/** Null until it has been read, and where nothing can be stored. */
export const outbox = signal<Outbox | null>(null);

export const sender = new OutboxSender({
  server: chosenServer,
  hasBoard: ({ game, mode }) => games.some((one) => one.id === game && hasBoard(one, mode)),
  onRead: (read) => (outbox.value = read),
  nowMs: () => Date.now(),
  later(work, ms) {
    const timer = setTimeout(work, ms);
    return () => clearTimeout(timer);
  },
});

async function refreshOutbox(): Promise<void> {
  outbox.value = await readOutbox();
}

export function sendNow(): void {
  sender.hurry().catch(console.error);
}

export function isPublishingTo(server: URL | null): boolean {
  return server !== null && outbox.value?.publishing?.server === server.href && identityAt(server) !== null;
}

/** Whether its mode has a board, on which today's runs would be its peers. */
export function fitsBoard(record: RunRecord): boolean {
  return games.some(
    (game) => game.id === record.game && hasBoard(game, record.mode) && !isEarlier(game, record),
  );
}

/** A daily whose day is closed is worth sending only as the best of its mode. */
function isWorthSending(record: RunRecord): boolean {
  const game = games.find(({ id }) => id === record.game);
  if (!game || !fitsBoard(record)) return false;
  const isOpen = !record.daily || record.daily.day + DAYS_TO_SEND >= today();
  return isOpen || ranking(library.value?.records ?? [], game, record.mode)[0]?.id === record.id;
}

/** An address that answers, but has no boards, gets no key and no run. One that is silent may only be down. */
async function checkHasBoards(server: URL): Promise<void> {
  try {
    await ask(server, `boards/${gameOfDay(today()).id}/${dateOf(today())}`, boardSchema);
  } catch (error) {
    if (['no-server', 'no-database'].includes(faultIn(error))) throw error;
  }
}

export async function startPublishing(server: URL, name: string): Promise<void> {
  await checkHasBoards(server);
  enrolAt(server, name);
  await openOutbox(server.href, isWorthSending);
  await refreshOutbox();
  sendNow();
}

export async function stopPublishing(): Promise<void> {
  await closeOutbox();
  await refreshOutbox();
}

/** Publishing there stops first, and a run that is on its way arrives before the erasure does. */
export async function eraseAll(server: URL): Promise<void> {
  if ((await readOutbox()).publishing?.server === server.href) await stopPublishing();
  await sender.inTurn(() => eraseAt(server));
}

globalThis.addEventListener?.('online', sendNow);
// The library is read again whenever a run may have ended, here or in another tab.
library.subscribe((stored) => {
  if (stored?.storageWorks) void Promise.all([refreshOutbox(), sender.wake()]).catch(console.error);
});
