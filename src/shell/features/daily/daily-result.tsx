import type { JSX } from 'preact';
import type { RunRecord } from '../../../engine/session.ts';
import type { About } from '../../../kit/about.ts';
import { dailyText } from '../../../locales/generated/shell/daily.ts';
import { leaveFor } from '../../state/back-gesture.ts';
import { dayOfDaily, formatDay } from '../../state/daily.ts';
import { goldKeyOf } from '../../state/day-results.ts';
import { goldAddress } from '../../state/route.ts';
import './daily.css';
import { MedalLadder } from './medal-ladder.tsx';

/** On a result screen: the medal of a run that has a day's seed, or why it can have none. */
export function DailyResult({ game, record }: { game: About; record: RunRecord }): JSX.Element | null {
  const day = record.ranked ? (record.daily?.day ?? dayOfDaily(record, Date.now())) : null;
  if (day === null || !game.career) return null;
  const goldKey = goldKeyOf(record);
  const title = dailyText().dated({ date: formatDay(day) });
  return (
    <section class="daily-result" aria-label={title}>
      <h3 class="eyebrow">{title}</h3>
      {goldKey ? (
        <MedalLadder
          goldKey={goldKey}
          score={record.summary.score}
          late={record.daily?.late ?? false}
          onWatch={() => leaveFor(goldAddress(game, day))}
        />
      ) : (
        <p class="medal-note">{dailyText().otherSetup}</p>
      )}
    </section>
  );
}
