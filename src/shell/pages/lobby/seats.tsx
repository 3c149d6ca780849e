/** Who is in the lobby, and the ways to bring more. */
import helm from 'game-icon:barbute';
import robot from 'game-icon:vintage-robot';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Player, LobbyState } from '../../../engine/party/messages.ts';
import type { SeatAlternative } from '../../../kit/about.ts';
import { formatList } from '../../../kit/i18n.ts';
import { Dialog } from '../../../kit/widgets/dialog.tsx';
import { Icon } from '../../../kit/widgets/icon.tsx';
import { lobbyText } from '../../../locales/generated/shell/lobby.ts';
import { AGAIN_ICON, TICK_ICON } from '../../ui/icons.ts';
import { Likeness } from '../../../kit/widgets/likeness.tsx';
import { useAnswer } from '../../ui/use-answer.ts';
import { CopyField, QrCode } from './codes.tsx';
import type { LobbyConnection, RoomPlace } from './lobby-connection.ts';
import { seatChoiceIn, type LobbyProps } from './lobby-parts.ts';
import { InviteDialog } from './pairing.tsx';
import './seats.css';
import { roomAddress } from './way-back.ts';

const PLUS_ICON = 'M216 72h80v144h144v80H296v144h-80V296H72v-80h144Z';

function statusOf(player: Player, lobby: LobbyState): string {
  const { status } = lobbyText();
  if (player.presence === 'bot' && lobby.phase !== 'lobby') return status.playing;
  if (player.presence !== 'here') return status[player.presence];
  if (lobby.phase !== 'lobby') return status.playing;
  if (player.id === lobby.leader) return status.leader;
  return player.ready ? status.ready : status.notReady;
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

type Props = Omit<LobbyProps, 'me'> & { you: number };

function isOpen({ phase, resumed }: LobbyState): boolean {
  return phase === 'lobby' && !resumed;
}

function Seat(props: Props & { player: Player; alternatives: readonly SeatAlternative[] }): JSX.Element {
  const { connection, party, lobby, you, player, alternatives } = props;
  const { id, presence } = player;
  const [text, leads, isBot] = [lobbyText(), lobby.leader === you, presence === 'bot'];
  const name = player.name || text.bot;
  const place = alternatives.findIndex((alternative) => alternative.id === player.pick);
  const [pick, next] = [alternatives[place], alternatives[(place + 1) % alternatives.length]];
  return (
    <li
      class={`lobby-seat ${presence}`}
      style={{ '--colour': party.colours.find((colour) => colour.id === player.colour)?.css ?? 'grey' }}
    >
      <span class="lobby-face">
        {pick ? (
          <Likeness key={pick.id} id={pick.id} picture={pick.picture} />
        ) : (
          <Icon path={isBot ? robot : helm} />
        )}
      </span>
      <span class="lobby-who">
        <b>
          <bdi>{name}</bdi> {id === you && <small>{text.you}</small>}
        </b>
        <span class={player.ready ? 'lobby-ready' : ''}>
          {player.ready && <Icon path={TICK_ICON} />}
          {[statusOf(player, lobby), pick?.name()].filter(Boolean).join(' · ')}
        </span>
      </span>
      {leads && isOpen(lobby) && isBot && next && (
        <button
          class="lobby-seat-tool"
          aria-label={text.changeBot({ pick: next.name() })}
          onClick={() => connection.note({ type: 'pick', id, pick: next.id })}
        >
          <Icon path={AGAIN_ICON} />
        </button>
      )}
      {leads && isOpen(lobby) && id !== you && (
        <button
          class="lobby-seat-tool lobby-remove"
          aria-label={text.remove({ name })}
          onClick={() => connection.note({ type: 'remove', id })}
        >
          <Icon path={PLUS_ICON} />
        </button>
      )}
      {leads && !isOpen(lobby) && presence === 'lost' && (
        <button class="key" onClick={() => connection.note({ type: 'remove', id })}>
          {text.freeTheSeat}
        </button>
      )}
    </li>
  );
}

export function Seats(props: Props): JSX.Element {
  const { connection, party, lobby, you } = props;
  const [inviting, setInviting] = useState(false);
  const choice = seatChoiceIn(party, lobby);
  const alternatives = useAnswer(async () => choice?.alternatives(), [choice]).answer ?? [];
  const room = connection.room.value;
  const arranges = isOpen(lobby) && lobby.leader === you;
  const free = isOpen(lobby) ? party.colours.length - lobby.players.length : 0;
  const hasPlace =
    free > 0 || lobby.players.some(({ presence }) => presence === 'lost' || presence === 'bot');
  const close = (): void => setInviting(false);
  return (
    <>
      <ul class="lobby-seats">
        {lobby.players.map((player) => (
          <Seat key={player.id} {...props} player={player} alternatives={alternatives} />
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
      {you !== 0 && lobby.waiting.length > 0 && (
        <p class="lobby-hint">{lobbyText().waitingForSeat({ names: formatList(lobby.waiting) })}</p>
      )}
      {hasPlace && you !== 0 && (connection.hosts || room) && (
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
