import cog from 'game-icon:cog';
import trophy from 'game-icon:trophy-cup';
import type { JSX } from 'preact';
import { games } from '../../../games/about.ts';
import { joinSentences } from '../../../kit/i18n.ts';
import { withWords } from '../../../kit/load-words.ts';
import { Icon } from '../../../kit/widgets/icon.tsx';
import { commonText } from '../../../locales/generated/shell/common.ts';
import { isBackupDue } from '../../features/backups/last-backup.ts';
import { OfflineLine, UpdateOffer } from '../../features/offline/offline-line.tsx';
import { savedAgo } from '../../features/saves/saved-ago.ts';
import { gameOfDay, today } from '../../state/daily.ts';
import { library } from '../../state/library-cache.ts';
import { recentWayBack } from '../../state/party-profile.ts';
import { rankNoteOf } from '../../state/ranking.ts';
import { BACKUPS_ADDRESS, HALL_ADDRESS, playAddress, SETTINGS_ADDRESS } from '../../state/route.ts';
import { BannerCard } from '../../ui/banner-card.tsx';
import { Heading, StorageNotice, usePageTitle } from '../../ui/page.tsx';
import { useAnswer } from '../../ui/use-answer.ts';
import './home.css';
import { Shelf } from './shelf.tsx';
import { Skyline } from './skyline.tsx';
import { Wordmark } from './wordmark.tsx';

function Continue(): JSX.Element | null {
  const save = library.value?.saves.find(
    ({ readable, game }) => readable && games.some(({ id }) => id === game),
  );
  const wayBack = recentWayBack();
  const shared = games.find(({ id }) => id === wayBack?.game);
  // Friends are waiting, and a save keeps, unless it has been played since.
  if (wayBack && shared && wayBack.atMs > (save?.savedAt ?? 0)) {
    return (
      <BannerCard
        game={shared}
        href={wayBack.address}
        eyebrow={shared.title()}
        title={
          wayBack.room === null ? commonText().backNearby : commonText().backToRoom({ code: wayBack.room })
        }
        action={commonText().rejoin}
      />
    );
  }
  const game = games.find(({ id }) => id === save?.game);
  if (!save || !game) return null;
  return (
    <BannerCard
      game={game}
      href={playAddress(game, save.slot)}
      eyebrow={[game.title(), rankNoteOf(game, save) ?? savedAgo(save)].filter(Boolean).join(' · ')}
      title={game.standing(save.summary.marks)}
      action={commonText().continue}
    />
  );
}

/** A player with much to lose is reminded of backups, and an empty first launch is offered one. */
function BackupLine(): JSX.Element | null {
  const stored = library.value;
  if (!stored?.storageWorks || stored.pending) return null;
  const isEmpty = stored.records.length + stored.saves.length === 0;
  if (!isEmpty && !isBackupDue(stored)) return null;
  return (
    <a class="home-backup" href={BACKUPS_ADDRESS}>
      {isEmpty ? commonText().playedBefore : joinSentences([commonText().backupDue, commonText().backUp])}
    </a>
  );
}

/** Its code comes after the first paint, into a place that is kept for it. */
function Daily(): JSX.Element {
  const Card = useAnswer(() => withWords(import('../../features/daily/daily-card.tsx')), []).answer
    ?.DailyCard;
  return (
    <div class={gameOfDay(today()).career ? 'home-daily with-twists' : 'home-daily'}>{Card && <Card />}</div>
  );
}

export function HomePage(): JSX.Element {
  usePageTitle(null);
  return (
    <main class="home">
      <Skyline />
      <header class="home-head">
        <Heading>
          <Wordmark />
        </Heading>
        <p>{commonText().tagline}</p>
      </header>
      <div class="home-top">
        <UpdateOffer />
        <StorageNotice />
        <Continue />
      </div>
      <Shelf />
      <footer class="home-foot">
        <Daily />
        <div class="keys">
          <a class="key home-hall" href={HALL_ADDRESS}>
            <Icon path={trophy} />
            {commonText().hall}
          </a>
          <a class="key" href={SETTINGS_ADDRESS}>
            <Icon path={cog} />
            {commonText().settings}
          </a>
        </div>
        <OfflineLine />
        <BackupLine />
      </footer>
    </main>
  );
}
