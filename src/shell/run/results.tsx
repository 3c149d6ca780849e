import swords from 'game-icon:crossed-swords';
import trophy from 'game-icon:trophy-cup';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { RunRecord } from '../../engine/session.ts';
import type { About } from '../../kit/about.ts';
import { formatNumber } from '../../kit/i18n.ts';
import { Dialog } from '../../kit/widgets/dialog.tsx';
import { Icon } from '../../kit/widgets/icon.tsx';
import { challengeText } from '../../locales/generated/shell/challenge.ts';
import { playText } from '../../locales/generated/shell/play.ts';
import { replayText } from '../../locales/generated/shell/replay.ts';
import { PlaceLine } from '../features/boards/place-line.tsx';
import { DailyResult } from '../features/daily/daily-result.tsx';
import { NewAchievements } from '../features/records/achievements.tsx';
import { FeatNews } from '../features/records/feats.tsx';
import { RivalResult } from '../features/records/rival.tsx';
import { rivalOf } from '../features/records/rivals.ts';
import { endingOf, Figures } from '../features/records/run-facts.tsx';
import { ChallengeButton } from '../features/records/share.tsx';
import { useKept } from '../features/records/use-kept.ts';
import { leaveFor } from '../state/back-gesture.ts';
import { chooseMode, choicesOf, modesInOrder, setupFor } from '../state/choices.ts';
import { refreshLibrary } from '../state/library-cache.ts';
import { setPendingRequest } from '../state/pending-request.ts';
import { setupOf } from '../state/play-request.ts';
import { hasLevels, hasScore, keepsReplays, rankingOf, rankNote } from '../state/ranking.ts';
import { playAddress, replayAddress, startAddress } from '../state/route.ts';
import { sound } from '../state/sound.ts';
import { ErrorBoundary } from '../ui/error-boundary.tsx';
import { AGAIN_ICON, BACK_ICON, PLAY_ICON } from '../ui/icons.ts';
import { Picture } from '../ui/picture.tsx';
import { againLabel } from './detour.ts';
import type { RunController } from './run-controller.ts';
import { ReplayButton, saveFaultOf, SaveNotice } from './save-notice.tsx';

/** The best score of the mode's other runs. Null until it has been read, and for a run that is on no list. */
function useScoreToBeat(game: About, record: RunRecord): number | null {
  const [score, setScore] = useState<number | null>(null);
  useEffect(() => {
    if (!record.ranked || hasLevels(game, record)) return;
    void refreshLibrary().then(({ records }) => {
      const rival = rankingOf(record, records, game).find(({ id }) => id !== record.id);
      setScore(rival?.summary.score ?? 0);
    });
  }, [record]);
  return score;
}

function Score({ game, record }: { game: About; record: RunRecord }): JSX.Element {
  const { score } = record.summary;
  const toBeat = useScoreToBeat(game, record);
  const isBest = toBeat !== null && score > toBeat;
  useEffect(() => {
    if (isBest) sound('record');
  }, [isBest]);
  return (
    <div class="results-score">
      <span class="spoken">{playText().score}</span>
      <b>{formatNumber(score)}</b>
      {record.ranked ? (
        <p class={isBest ? 'results-best' : ''} role="status">
          {isBest && <Icon path={trophy} />}
          {isBest
            ? playText().newBest
            : toBeat
              ? playText().bestScore({ score: formatNumber(toBeat) })
              : playText().score}
        </p>
      ) : (
        <p class="results-unranked">{rankNote(record)}</p>
      )}
    </div>
  );
}

/** From a practice mode on to the game's first. A run that is saved there is resumed, or asked about. */
function playForReal(game: About): void {
  const [slot] = game.slots;
  setPendingRequest({
    kind: 'continue',
    slot,
    seed: null,
    setup: setupFor(modesInOrder(game)[0], choicesOf(game)),
  });
  leaveFor(playAddress(game, slot));
}

export function Results(props: {
  game: About;
  run: RunController;
  record: RunRecord;
  facts: ComponentChildren;
  onPlayAgain(record: RunRecord): void;
  onRematch: (() => void) | undefined;
  /** The friend to send this run to. A friend with no name is the empty text. */
  rematchWith: string | undefined;
}): JSX.Element {
  const { game, run, record, rematchWith } = props;
  const { title, cause } = endingOf(game, record);
  const { watching, opened } = run.options;
  const isKept = useKept(game.id)?.has(record.id) && !saveFaultOf(run);
  const mode = game.modes.length > 1 ? game.modes.find(({ id }) => id === record.mode) : undefined;
  const Panel = run.screen.module.resultPanel;
  const isPractice = !watching && mode?.ranked === false;
  const hasLearnt = isPractice && record.outcome === 'won';
  const rival = rivalOf(record);
  const isScored = hasScore(game, record);
  const onward = againLabel(run, record);
  const leave = (): void => leaveFor(startAddress(game));
  // However the player leaves, a finished tutorial is not offered again.
  useEffect(() => {
    if (hasLearnt) chooseMode(game, modesInOrder(game)[0].id);
  }, [record]);
  return (
    <Dialog
      title={title}
      eyebrow={mode?.name() ?? game.title()}
      class="play-wide results"
      sudden
      onCancel={leave}
    >
      <div class={`results-art ${record.outcome}`}>
        <Picture game={game} kind="banner" />
      </div>
      <div class="play-facts">
        <p class="play-remark">{cause}</p>
        {isScored && <Score game={game} record={record} />}
        <SaveNotice run={run} />
        <PlaceLine record={record} />
        <DailyResult game={game} record={record} />
        <RivalResult record={record} />
        {rematchWith !== undefined && (
          <p class="play-remark">
            {challengeText().sendRematch({ name: rematchWith || challengeText().someone })}
          </p>
        )}
        {game.career && isScored && !watching && <FeatNews game={game} record={record} />}
        <Figures game={game} record={record} />
        <NewAchievements game={game} record={record} />
        <ErrorBoundary>{Panel && <Panel record={record} />}</ErrorBoundary>
        {props.facts}
      </div>
      <div class="keys">
        {isPractice && (
          <button class="key on" autofocus onClick={() => playForReal(game)}>
            <Icon path={PLAY_ICON} />
            {playText().playForReal}
          </button>
        )}
        <button
          class={isPractice ? 'key' : 'key on'}
          autofocus={!isPractice}
          onClick={() => props.onPlayAgain(record)}
        >
          <Icon path={onward ? PLAY_ICON : AGAIN_ICON} />
          {onward ?? (watching ? playText().watchAgain : playText().again)}
        </button>
        {keepsReplays(game, record.mode) && isKept && (
          <button class="key" onClick={() => leaveFor(replayAddress(record.id))}>
            <Icon path={PLAY_ICON} />
            {replayText().watch}
          </button>
        )}
        {isScored && !watching && !opened.isCopy && (
          <ChallengeButton
            game={game}
            record={record}
            setup={setupOf(opened)}
            label={rematchWith === undefined ? undefined : challengeText().send}
          />
        )}
        {rival && props.onRematch && (
          <button class="key" onClick={props.onRematch}>
            <Icon path={swords} />
            {challengeText().rematch}
          </button>
        )}
        <button class="key back" onClick={leave}>
          <Icon path={BACK_ICON} />
          {playText().gameMenu}
        </button>
        <ReplayButton run={run} />
      </div>
    </Dialog>
  );
}
