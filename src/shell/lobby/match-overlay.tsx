/** What lies over the game in a shared match: who has dropped out, why play waits, and the menus. */
import type { JSX } from 'preact';
import type { MatchStatus } from '../../engine/party/match-session.ts';
import type { Party } from '../../kit/about.ts';
import { lobbyText } from '../../locales/generated/shell/lobby.ts';
import { RunOverlay } from '../play/play-page.tsx';
import type { Run } from '../play/run.ts';
import { Seats } from './seats.tsx';
import { holdOf, type Hold, type SharedStage } from './shared-stage.ts';

function HoldVeil(props: { hold: Hold; online: boolean; run: Run; onLeave(): void }): JSX.Element {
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
  stage: SharedStage;
  party: Party;
  run: Run;
  state: MatchStatus;
  onLeave(): void;
}): JSX.Element {
  const { stage, party, run, state } = props;
  const { gathering } = stage;
  const { lobby, you } = state;
  const hold = run.isIn('playing') ? holdOf(state) : null;
  const absent = lobby?.phase === 'playing' ? lobby.players : [];
  const badges = absent
    .filter(({ id, presence }) => id !== you && (presence === 'lost' || presence === 'away'))
    .map(({ id, name }) => <p key={id}>{lobbyText().botHolds({ name })}</p>);
  const pauseFacts = lobby && (
    <>
      <p class="play-remark">{gathering.hosts ? lobbyText().pausedForAll : lobbyText().goesOn}</p>
      <Seats gathering={gathering} party={party} lobby={lobby} you={you} />
    </>
  );
  const visit = { game: gathering.game, playAgain: () => stage.backToLobby() };
  return (
    <>
      {hold && (
        <HoldVeil hold={hold} online={gathering.room.value !== null} run={run} onLeave={props.onLeave} />
      )}
      <RunOverlay visit={visit} run={run} badges={badges} pauseFacts={pauseFacts} />
    </>
  );
}
