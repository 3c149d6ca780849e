/** `#/join/…`: the ways in, then the lobby, then the match. One page holds all three, so that the links last. */
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { About, Party } from '../../kit/about.ts';
import { lobbyText } from '../../locales/generated/shell/lobby.ts';
import { Loading, usePageTitle } from '../page.tsx';
import { coloursOf } from '../picture.tsx';
import { joinAddress } from '../route.ts';
import type { Fault, Gathering } from './gathering.ts';
import './lobby.css';
import { Lobby } from './lobby.tsx';
import { MatchOverlay } from './match-overlay.tsx';
import { roomAddress } from './seats.tsx';
import { SharedStage } from './shared-stage.ts';
import { Ways, type Invitation } from './ways.tsx';

interface GatheredProps {
  stage: SharedStage;
  party: Party;
  onEnd(fault: Fault | null): void;
}

function Gathered({ stage, party, onEnd }: GatheredProps): JSX.Element {
  const { gathering } = stage;
  const [state, run, room] = [gathering.state.value, stage.run.value, gathering.room.value];
  // The results stay up when the host goes.
  const fault =
    run && state?.match?.ended && gathering.fault.value?.name !== 'crashed' ? null : gathering.fault.value;
  const leave = (): void => onEnd(null);
  useLayoutEffect(() => void (fault && onEnd(fault)), [fault]);
  // A reload then comes back to the room.
  useEffect(
    () => void (room && history.replaceState(history.state, '', roomAddress(gathering, room))),
    [room],
  );

  const me = state?.lobby?.players.find(({ id }) => id === state.you);
  if (run === 'loading') return <Loading />;
  if (run && state)
    return <MatchOverlay stage={stage} party={party} run={run} state={state} onLeave={leave} />;
  if (state?.lobby && me)
    return (
      <Lobby
        gathering={gathering}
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

export function TogetherPage(props: {
  game: About;
  party: Party;
  invitation: Invitation | null;
}): JSX.Element {
  const { game, party } = props;
  const theatre = useRef<HTMLDivElement>(null);
  const [stage, setStage] = useState<SharedStage | null>(null);
  const [fault, setFault] = useState<Fault | null>(null);
  const [invitation, setInvitation] = useState(props.invitation);
  usePageTitle(`${lobbyText().title} · ${game.title()}`);
  useLayoutEffect(() => () => stage?.leave(), [stage]);

  const gather = (gathering: Gathering): void => {
    setInvitation(null);
    if (theatre.current) setStage(new SharedStage(gathering, theatre.current));
  };
  const end = (cause: Fault | null): void => {
    history.replaceState(history.state, '', joinAddress(game));
    setFault(cause);
    setStage(null);
  };
  return (
    <main style={coloursOf(game)} aria-label={game.title()}>
      <div ref={theatre} />
      {stage ? (
        <Gathered stage={stage} party={party} onEnd={end} />
      ) : (
        <Ways
          game={game}
          party={party}
          invitation={invitation}
          fault={fault}
          onFault={setFault}
          onGather={gather}
        />
      )}
    </main>
  );
}
