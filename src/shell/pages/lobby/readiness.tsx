/** The lobby's foot: whom it waits for, and the buttons that ready a player and start the match. */
import type { JSX } from 'preact';
import type { Player } from '../../../engine/party/messages.ts';
import { formatList } from '../../../kit/i18n.ts';
import { Icon } from '../../../kit/widgets/icon.tsx';
import { lobbyText } from '../../../locales/generated/shell/lobby.ts';
import { PLAY_ICON, TICK_ICON } from '../../ui/icons.ts';
import { choose } from './leaders-choices.tsx';
import type { LobbyProps, Offer } from './lobby-parts.ts';

type Props = LobbyProps & { offer: Offer | undefined };

function namesOf(players: readonly Player[]): { names: string } {
  return { names: formatList(players.map(({ name }) => name)) };
}

function StartKeys(props: Props): JSX.Element {
  const { connection, lobby, me, offer } = props;
  const awaited = lobby.players.filter((other) => other !== me && other.presence === 'here' && !other.ready);
  const lost = lobby.resumed
    ? []
    : lobby.players.filter(({ presence, ready }) => presence === 'lost' && !ready);
  const start = (keepsLost: boolean): void => {
    // What the match may bring up follows from the unlocks of whoever leads at this moment.
    if (offer) choose({ ...props, offer }, {});
    connection.note({ type: 'start', keepsLost });
  };
  const text = lobbyText();
  const status =
    awaited.length > 0
      ? text.waitingFor(namesOf(awaited))
      : lost.length > 0 && text.leftBehind(namesOf(lost));
  return (
    <>
      <p role="status">{status}</p>
      <button class="key on" disabled={awaited.length > 0} onClick={() => start(false)}>
        <Icon path={PLAY_ICON} />
        {lobby.resumed ? text.playOn : text.start}
      </button>
      {lost.length > 0 && awaited.length === 0 && (
        <button class="key lobby-keep" onClick={() => start(true)}>
          {text.keepSeats({ count: lost.length })}
        </button>
      )}
    </>
  );
}

function ReadyKey({ connection, me }: Props): JSX.Element {
  return (
    <>
      <p role="status">{me.ready && lobbyText().waitingForStart}</p>
      <button
        class={me.ready ? 'key' : 'key on'}
        onClick={() => connection.note({ type: 'ready', ready: !me.ready })}
      >
        {!me.ready && <Icon path={TICK_ICON} />}
        {me.ready ? lobbyText().unready : lobbyText().ready}
      </button>
    </>
  );
}

export function Readiness(props: Props): JSX.Element {
  const Keys = props.lobby.leader === props.me.id ? StartKeys : ReadyKey;
  return (
    <div class="keys lobby-go">
      <Keys {...props} />
    </div>
  );
}
