/** Who is in the lobby, and the ways to bring more. */
import helm from 'game-icon:barbute';
import robot from 'game-icon:vintage-robot';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Player, LobbyState } from '../../../engine/party/messages.ts';
import type { Party } from '../../../kit/about.ts';
import { Dialog } from '../../../kit/widgets/dialog.tsx';
import { Icon } from '../../../kit/widgets/icon.tsx';
import { lobbyText } from '../../../locales/generated/shell/lobby.ts';
import { joinAddress } from '../../state/route.ts';
import { TICK_ICON } from '../../ui/icons.ts';
import { CopyField, QrCode } from './codes.tsx';
import type { LobbyConnection, RoomPlace } from './lobby-connection.ts';
import { InviteDialog } from './pairing.tsx';

const PLUS_ICON = 'M216 72h80v144h144v80H296v144h-80V296H72v-80h144Z';

function statusOf(player: Player, lobby: LobbyState): string {
  const { status } = lobbyText();
  if (player.presence === 'bot' && lobby.phase !== 'lobby') return status.playing;
  if (player.presence !== 'here') return status[player.presence];
  if (lobby.phase !== 'lobby') return status.playing;
  if (player.id === lobby.leader) return status.leader;
  return player.ready ? status.ready : status.notReady;
}

/** A link names its server, unless that is where the app itself comes from. */
export function roomAddress(connection: LobbyConnection, { server, code }: RoomPlace): string {
  const isOwn = server.href === new URL('.', location.href).href;
  return `${joinAddress(connection.game)}/${code}${isOwn ? '' : `?${new URLSearchParams({ server: server.href })}`}`;
}

function RoomDialog(props: { connection: LobbyConnection; room: RoomPlace; onClose(): void }): JSX.Element {
  const link = new URL(roomAddress(props.connection, props.room), location.href).href;
  return (
    <Dialog
      title={props.room.code}
      eyebrow={lobbyText().roomCode}
      class="lobby-room"
      onCancel={props.onClose}
    >
      <p>{lobbyText().shareRoom}</p>
      <QrCode value={link} />
      <CopyField name={lobbyText().roomLink} value={link} />
      <div class="keys">
        <button class="key on" autofocus onClick={props.onClose}>
          {lobbyText().close}
        </button>
      </div>
    </Dialog>
  );
}

export function Seats(props: {
  connection: LobbyConnection;
  party: Party;
  lobby: LobbyState;
  you: number;
}): JSX.Element {
  const { connection, party, lobby, you } = props;
  const [inviting, setInviting] = useState(false);
  const room = connection.room.value;
  const isOpen = lobby.phase === 'lobby' && !lobby.resumed;
  const arranges = isOpen && lobby.leader === you;
  const free = isOpen ? party.colours.length - lobby.players.length : 0;
  const hasPlace =
    free > 0 || lobby.players.some(({ presence }) => presence === 'lost' || presence === 'bot');
  const close = (): void => setInviting(false);
  return (
    <>
      <ul class="lobby-seats">
        {lobby.players.map((player) => (
          <li
            key={player.id}
            class={`lobby-seat ${player.presence}`}
            style={{ '--colour': party.colours.find(({ id }) => id === player.colour)?.css ?? 'grey' }}
          >
            <span class="lobby-face">
              <Icon path={player.presence === 'bot' ? robot : helm} />
            </span>
            <span class="lobby-who">
              <b>
                <bdi>{player.name || lobbyText().bot}</bdi>{' '}
                {player.id === you && <small>{lobbyText().you}</small>}
              </b>
              <span class={player.ready ? 'lobby-ready' : ''}>
                {player.ready && <Icon path={TICK_ICON} />}
                {statusOf(player, lobby)}
              </span>
            </span>
            {arranges && player.id !== you && (
              <button
                class="lobby-remove"
                aria-label={lobbyText().remove({ name: player.name || lobbyText().bot })}
                onClick={() => connection.note({ type: 'remove', id: player.id })}
              >
                <Icon path={PLUS_ICON} />
              </button>
            )}
          </li>
        ))}
        {Array.from({ length: free }, (_, place) => (
          <li key={`free-${place}`} class="lobby-seat free">
            <span class="lobby-face" />
            <span class="lobby-who">{lobbyText().freeSeat}</span>
            {arranges && place === 0 && (
              <button class="key" onClick={() => connection.note({ type: 'add-bot' })}>
                {lobbyText().addBot}
              </button>
            )}
          </li>
        ))}
      </ul>
      {hasPlace && (connection.hosts || room) && (
        <button class="key lobby-invite" onClick={() => setInviting(true)}>
          <Icon path={PLUS_ICON} />
          {lobbyText().invite}
        </button>
      )}
      {inviting && room && <RoomDialog connection={connection} room={room} onClose={close} />}
      {inviting && !room && (
        <InviteDialog onPaired={(link, port) => connection.addNearby(link, port)} onClose={close} />
      )}
    </>
  );
}
