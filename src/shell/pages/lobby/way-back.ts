/** Keeps note of the room or the match that the player is in, for the home page to offer. */
import { effect } from '@preact/signals';
import { remember } from '../../state/party-profile.ts';
import { joinAddress } from '../../state/route.ts';
import type { Fault, LobbyConnection, RoomPlace } from './lobby-connection.ts';

/** The faults after which there is nothing to go back to. */
const ENDINGS: readonly Fault['name'][] = [
  'no-room',
  'room-gone',
  'outdated-room',
  'removed',
  'full',
  'host-left',
];

/** A link names its server, unless that is where the app itself comes from. */
export function roomAddress(connection: LobbyConnection, { server, code }: RoomPlace): string {
  const isOwn = server.href === new URL('.', location.href).href;
  return `${joinAddress(connection.game)}/${code}${isOwn ? '' : `?${new URLSearchParams({ server: server.href })}`}`;
}

/** Returns what to call when the player leaves. A nearby host needs none of it: their match is a save. */
export function keepWayBack(connection: LobbyConnection): () => void {
  const { game, hosts, state, room, fault } = connection;
  const note = (isLeaving: boolean): void => {
    const [lobby, place, cause] = [state.value?.lobby, room.value, fault.value];
    if (cause && ENDINGS.includes(cause.name)) return remember({ wayBack: null });
    if (hosts || !lobby) return;
    const isMatchOn = lobby.phase !== 'lobby' || lobby.resumed;
    const isKept = isMatchOn || (place !== null && (!isLeaving || cause !== null));
    const address = place ? roomAddress(connection, place) : joinAddress(game);
    remember({
      wayBack: isKept ? { game: game.id, address, room: place?.code ?? null, atMs: Date.now() } : null,
    });
  };
  const stop = effect(() => note(false));
  return () => {
    stop();
    note(true);
  };
}
