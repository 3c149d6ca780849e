/** What lies over the game in a shared match: who has dropped out, why play waits, and the menus. */
import type { JSX } from 'preact';
import type { MatchStatus } from '../../../engine/party/match-session.ts';
import type { Party } from '../../../kit/about.ts';
import { formatList } from '../../../kit/i18n.ts';
import { lobbyText } from '../../../locales/generated/shell/lobby.ts';
import type { RunController } from '../../run/run-controller.ts';
import { RunOverlay } from '../../run/run-overlay.tsx';
import { holdOf, type Hold, type MatchController } from './match-controller.ts';
import { Seats } from './seats.tsx';

function HoldVeil(props: { hold: Hold; online: boolean; run: RunController; onLeave(): void }): JSX.Element {
  const { hold, online, run } = props;
  const words = lobbyText().holds[hold];
  return (
    <div class="play-veil lobby-hold">
      <div class="plate lobby-stack" role="status">
        <b class="lobby-waiting">{words.title}</b>
        <p class="lobby-hint">{words[online ? 'online' : 'nearby']}</p>
        <div class="keys">
          {hold === 'silent' && !online && (
            <button class="key" onClick={props.onLeave}>
              {lobbyText().pairAgain}
            </button>
          )}
          <button class="key" onClick={() => run.pause()}>
            {lobbyText().menu}
          </button>
        </div>
      </div>
    </div>
  );
}

export function MatchOverlay(props: {
  controller: MatchController;
  party: Party;
  run: RunController;
  state: MatchStatus;
  onLeave(): void;
}): JSX.Element {
  const { controller, party, run, state } = props;
  const { connection } = controller;
  const { lobby, you } = state;
  const hold = run.isIn('playing') ? holdOf(state) : null;
  const absent = lobby?.phase === 'playing' ? lobby.players : [];
  const badges = absent
    .filter(({ id, presence }) => id !== you && (presence === 'lost' || presence === 'away'))
    .map(({ id, name }) => <p key={id}>{lobbyText().botHolds({ name })}</p>);
  if (lobby?.leader === you && lobby.waiting.length > 0)
    badges.push(<p key="waiting">{lobbyText().waitingForSeat({ names: formatList(lobby.waiting) })}</p>);
  const pauseFacts = lobby && (
    <>
      <p class="play-remark">{connection.hosts ? lobbyText().pausedForAll : lobbyText().goesOn}</p>
      <Seats connection={connection} party={party} lobby={lobby} you={you} />
    </>
  );
  return (
    <>
      {hold && (
        <HoldVeil hold={hold} online={connection.room.value !== null} run={run} onLeave={props.onLeave} />
      )}
      <RunOverlay
        game={connection.game}
        onPlayAgain={() => controller.backToLobby()}
        run={run}
        badges={badges}
        pauseFacts={pauseFacts}
      />
    </>
  );
}
