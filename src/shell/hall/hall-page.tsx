import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { RunRecord } from '../../engine/session.ts';
import { games } from '../../games/about.ts';
import type { About } from '../../kit/about.ts';
import { Choice } from '../../kit/widgets/controls.tsx';
import { BannerCard } from '../banner-card.tsx';
import { Page, StorageNotice } from '../page.tsx';
import { coloursOf } from '../picture.tsx';
import { ranking } from '../ranking.ts';
import { startAddress } from '../route.ts';
import { Section } from '../section.tsx';
import { shelf } from '../shelf.ts';
import { text as shared } from '../text.ts';
import { RecordList } from './record-list.tsx';
import { text } from './text.ts';

const BEST_SHOWN = 10;
const LATEST_SHOWN = 10;

function GameRecords({ game, records }: { game: About; records: readonly RunRecord[] }): JSX.Element {
  const latest = records.filter((record) => record.game === game.id).slice(0, LATEST_SHOWN);
  const rankings = game.modes
    .map((mode) => ({ mode, best: ranking(records, game.id, mode.id).slice(0, BEST_SHOWN) }))
    .filter(({ best }) => best.length > 0);
  return (
    <div class="hall-game">
      <BannerCard
        game={game}
        href={startAddress(game)}
        eyebrow={game.genre()}
        title={game.title()}
        action={shared().play}
      />
      {rankings.map(({ mode, best }) => (
        <Section
          key={mode.id}
          title={game.modes.length > 1 ? `${text().bestScores} · ${mode.name()}` : text().bestScores}
        >
          <RecordList game={game} records={best} ranked />
        </Section>
      ))}
      <Section title={latest.length > 0 ? text().latest : text().bestScores}>
        <RecordList game={game} records={latest} ranked={false} />
      </Section>
    </div>
  );
}

export function HallPage(): JSX.Element {
  const records = shelf.value?.records ?? [];
  const [chosen, setChosen] = useState<string | null>(null);
  const game = games.find(({ id }) => id === (chosen ?? records[0]?.game)) ?? games[0];
  const alternatives = games.map(({ id, title }) => ({ id, label: title() }));
  return (
    <Page title={shared().hall}>
      <StorageNotice />
      {game && (
        <div class="page-section" style={coloursOf(game)}>
          {games.length > 1 && (
            <Choice name={text().game} alternatives={alternatives} value={game.id} onChange={setChosen} />
          )}
          <GameRecords key={game.id} game={game} records={records} />
        </div>
      )}
    </Page>
  );
}
