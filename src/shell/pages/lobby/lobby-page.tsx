/** `#/join/…`: the ways in, then the lobby, then the match. One page holds all three, so that the links last. */
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { About, Party } from '../../../kit/about.ts';
import { lobbyText } from '../../../locales/generated/shell/lobby.ts';
import { joinAddress } from '../../state/route.ts';
import { ScreenLoading } from '../../screen/screen-loading.tsx';
import { usePageTitle } from '../../ui/page.tsx';
import { coloursOf } from '../../ui/picture.tsx';
import { EntryMenu, type Invitation } from './entry-menu.tsx';
import type { Fault, LobbyConnection } from './lobby-connection.ts';
import './lobby.css';
import { Lobby } from './lobby.tsx';
import { MatchController } from './match-controller.ts';
import { MatchOverlay } from './match-overlay.tsx';
import { roomAddress } from './way-back.ts';

interface ConnectedProps {
  controller: MatchController;
  party: Party;
  onEnd(fault: Fault | null): void;
}

function Connected({ controller, party, onEnd }: ConnectedProps): JSX.Element {
  const { connection } = controller;
  const [state, run, room] = [connection.state.value, controller.run.value, connection.room.value];
  // The results stay up when the host goes.
  const fault =
    run && state?.match?.ended && connection.fault.value?.name !== 'crashed' ? null : connection.fault.value;
  const leave = (): void => onEnd(null);
  useLayoutEffect(() => void (fault && onEnd(fault)), [fault]);
  // A reload then comes back to the room.
  useEffect(
    () => void (room && history.replaceState(history.state, '', roomAddress(connection, room))),
    [room],
  );

  const me = state?.lobby?.players.find(({ id }) => id === state.you);
  if (run === 'loading') return <ScreenLoading host={controller.host} />;
  if (run && state)
    return <MatchOverlay controller={controller} party={party} run={run} state={state} onLeave={leave} />;
  if (state?.lobby)
    return (
      <Lobby
        connection={connection}
        party={party}
        lobby={state.lobby}
        me={me}
        inTouch={state.inTouch}
        onLeave={leave}
      />
    );
  return (
    <div class="page lobby lobby-connecting">
      <p class="lobby-waiting" role="status">
        {lobbyText().connecting}
      </p>
      <button class="key back" onClick={leave}>
        {lobbyText().cancel}
      </button>
    </div>
  );
}

export function LobbyPage(props: { game: About; party: Party; invitation: Invitation | null }): JSX.Element {
  const { game, party } = props;
  const container = useRef<HTMLDivElement>(null);
  const [controller, setController] = useState<MatchController | null>(null);
  const [fault, setFault] = useState<Fault | null>(null);
  const [invitation, setInvitation] = useState(props.invitation);
  usePageTitle(`${lobbyText().title} · ${game.title()}`);
  useLayoutEffect(() => () => controller?.leave(), [controller]);

  const connect = (connection: LobbyConnection): void => {
    setInvitation(null);
    if (container.current) setController(new MatchController(connection, container.current));
  };
  const end = (cause: Fault | null): void => {
    history.replaceState(history.state, '', joinAddress(game));
    setFault(cause);
    setController(null);
  };
  return (
    <main style={coloursOf(game)} aria-label={game.title()}>
      <div ref={container} />
      {controller ? (
        <Connected controller={controller} party={party} onEnd={end} />
      ) : (
        <EntryMenu
          game={game}
          party={party}
          invitation={invitation}
          fault={fault}
          onFault={setFault}
          onConnect={connect}
        />
      )}
    </main>
  );
}
