import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { games } from '../../../games/about.ts';
import type { About } from '../../../kit/about.ts';
import { hallAddress } from '../../../kit/honours.ts';
import { Choice } from '../../../kit/widgets/controls.tsx';
import { Icon } from '../../../kit/widgets/icon.tsx';
import { commonText } from '../../../locales/generated/shell/common.ts';
import { hallText } from '../../../locales/generated/shell/hall.ts';
import { lifetimeProgress } from '../../../storage/library.ts';
import { Achievements } from '../../features/records/achievements.tsx';
import { Feats } from '../../features/records/feats.tsx';
import { recordsOf, library } from '../../state/library-cache.ts';
import { CHALLENGE_ADDRESS, REPLAY_ADDRESS, startAddress } from '../../state/route.ts';
import { PLAY_ICON } from '../../ui/icons.ts';
import { Notice, Page, StorageNotice } from '../../ui/page.tsx';
import { coloursOf, Picture } from '../../ui/picture.tsx';
import { useAnswer } from '../../ui/use-answer.ts';
import { Boards } from './boards.tsx';
import { Codex } from './codex.tsx';
import './hall.css';
import { ProfileCard } from './profile-card.tsx';
import { Rivals } from './rivals.tsx';
import { Runs } from './runs.tsx';

const TABS = ['runs', 'boards', 'feats', 'achievements', 'codex'] as const;
type Tab = (typeof TABS)[number];

function Wing({ game, tab }: { game: About; tab: Tab }): JSX.Element | null {
  const records = useMemo(() => recordsOf(game.id), [library.value]);
  const { answer, error } = useAnswer(
    () => Promise.all([game.honours?.(), lifetimeProgress(game.id, records)]),
    [records],
  );
  if (error) return <Notice>{commonText().notLoadedCause}</Notice>;
  if (!answer) return null;
  const [honours, lifetime] = answer;
  if (tab === 'feats') return <Feats game={game} lifetime={lifetime} />;
  if (tab === 'codex') return <Codex shelves={honours?.codex(lifetime) ?? []} />;
  if (tab === 'achievements') return <Achievements game={game} all={honours?.achievements(lifetime) ?? []} />;
  return <Runs game={game} records={records} statistics={honours?.statistics(lifetime) ?? []} />;
}

/** `place` is the rest of the address: a game, a tab, and then a board. */
export function HallPage({ place }: { place: readonly string[] }): JSX.Element {
  const [[gameId, tabId, board], setPlace] = useState(place);
  const stored = library.value;
  const game = games.find(({ id }) => id === (gameId ?? stored?.records[0]?.game)) ?? games[0];
  const tabIds = TABS.filter((id) => id !== 'feats' || game?.career);
  const tab = tabIds.find((id) => id === tabId) ?? 'runs';
  const goTo = (id: string, to: Tab): void => {
    // Coming back from a replay then finds the same place.
    history.replaceState(null, '', hallAddress(id, to));
    setPlace([id, to]);
  };
  const doors = games.map((one) => ({
    id: one.id,
    label: (
      <span class="art-card" style={coloursOf(one)}>
        <Picture game={one} kind="cover" />
        <span>{one.title()}</span>
      </span>
    ),
  }));
  const tabs = tabIds.map((id) => ({ id, label: hallText().tabs[id] }));
  return (
    <Page title={commonText().hall} wide>
      <StorageNotice />
      {!stored || stored.pending || !game ? (
        <p role="status">{commonText().loading}</p>
      ) : (
        <div class="hall" style={coloursOf(game)}>
          <ProfileCard />
          <Rivals records={stored.records} />
          <div class="hall-doors">
            <Choice
              name={hallText().game}
              alternatives={doors}
              value={game.id}
              onChange={(id) => goTo(id, tab)}
            />
          </div>
          <Choice name={game.title()} alternatives={tabs} value={tab} onChange={(to) => goTo(game.id, to)} />
          {tab === 'boards' ? (
            <Boards key={game.id} game={game} first={board} />
          ) : (
            <Wing key={game.id} game={game} tab={tab} />
          )}
          <div class="keys">
            <a class="key on" href={startAddress(game)}>
              <Icon path={PLAY_ICON} />
              {commonText().play}
            </a>
            <a class="key" href={REPLAY_ADDRESS}>
              {hallText().openReplay}
            </a>
            <a class="key" href={CHALLENGE_ADDRESS}>
              {hallText().openChallenge}
            </a>
          </div>
        </div>
      )}
    </Page>
  );
}
