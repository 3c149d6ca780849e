/** `#/<game>/calendar`: a game's daily runs, a month at a time. */
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { About } from '../../../kit/about.ts';
import { Icon } from '../../../kit/widgets/icon.tsx';
import { dailyText } from '../../../locales/generated/shell/daily.ts';
import { dayOf } from '../../../sim/daily.ts';
import { MEDALS } from '../../../sim/medals.ts';
import { Streak } from '../../features/daily/daily-card.tsx';
import { useGolds } from '../../features/daily/gold-search.ts';
import { useNow } from '../../features/daily/use-now.ts';
import { firstDay, formatDay, isPlayable, streakOf } from '../../state/daily.ts';
import { resultOfDay, runsIn, type DayResult } from '../../state/day-results.ts';
import { noteOnEntry } from '../../state/history-entry.ts';
import { library } from '../../state/library-cache.ts';
import { calendarAddress, startAddress } from '../../state/route.ts';
import { BACK_ICON } from '../../ui/icons.ts';
import { Heading, StorageNotice, usePageTitle } from '../../ui/page.tsx';
import './calendar.css';
import { DayMark, LateMark, wordsFor } from './day-mark.tsx';
import { DayPanel } from './day-panel.tsx';
import { monthOf, monthStart } from './months.ts';

const WEEK = [0, 1, 2, 3, 4, 5, 6];

interface Chosen {
  chosen: number;
  choose(day: number): void;
}

function MonthBar({ chosen, choose, today }: Chosen & { today: number }): JSX.Element {
  const step = (name: string, look: string, day: number): JSX.Element => (
    <button
      class={`key ${look}`}
      aria-label={name}
      aria-disabled={!isPlayable(day)}
      onClick={() => isPlayable(day) && choose(day)}
    >
      <Icon path={BACK_ICON} />
    </button>
  );
  const next = monthStart(chosen, 1);
  return (
    <div class="calendar-bar">
      {step(dailyText().monthBefore, '', monthStart(chosen) - 1)}
      <h2 aria-live="polite">{formatDay(chosen, { year: 'numeric', month: 'long' })}</h2>
      {step(dailyText().monthAfter, 'calendar-next', next === monthStart(today) ? today : next)}
    </div>
  );
}

function Days(props: Chosen & { today: number; results: (DayResult | null)[] }): JSX.Element {
  const { days, blanks } = monthOf(props.chosen);
  const sunday = monthStart(props.chosen) - blanks;
  return (
    <div class="calendar-days">
      {WEEK.map((place) => (
        <small key={place} aria-hidden="true">
          {formatDay(sunday + place, { weekday: 'short' })}
        </small>
      ))}
      {days.map((day, place) => {
        const result = props.results[place] ?? null;
        const date = formatDay(day, { month: 'long', day: 'numeric' });
        return (
          <button
            key={day}
            style={place === 0 ? { gridColumnStart: blanks + 1 } : undefined}
            disabled={!isPlayable(day)}
            aria-label={isPlayable(day) ? `${date}: ${wordsFor(result)}` : date}
            aria-pressed={day === props.chosen}
            aria-current={day === props.today ? 'date' : undefined}
            onClick={() => props.choose(day)}
          >
            <span class="calendar-number">{place + 1}</span>
            {result && <DayMark medal={result.medal} />}
            {result?.late && <LateMark />}
          </button>
        );
      })}
    </div>
  );
}

/** The month's count of each sign, which also says what the signs mean. */
function Tally({ game, results }: { game: About; results: (DayResult | null)[] }): JSX.Element {
  const text = dailyText();
  const row = (sign: JSX.Element, name: string, counts: (result: DayResult) => boolean): JSX.Element => (
    <li key={name}>
      {sign} {name} <b>{results.filter((result) => result && counts(result)).length}</b>
    </li>
  );
  return (
    <ul class="calendar-tally">
      {game.career &&
        MEDALS.map((each) => row(<DayMark medal={each} />, text.medals[each], ({ medal }) => medal === each))}
      {row(<DayMark medal={null} />, text.played, () => true)}
      {row(<LateMark />, text.late, ({ late }) => late)}
    </ul>
  );
}

export function CalendarPage({ game, day }: { game: About; day: number | null }): JSX.Element {
  const today = dayOf(useNow());
  const [picked, setPicked] = useState(day);
  const chosen = Math.max(firstDay(), Math.min(today, picked ?? today));
  const first = monthStart(chosen);
  const stored = library.value;
  const results = useMemo(
    () => monthOf(first).days.map((each) => stored && resultOfDay(stored, game.id, each)),
    [stored, first],
  );
  const streak = useMemo(() => (stored ? streakOf(runsIn(stored), [game.id], today) : 0), [stored, today]);
  useGolds(results.map((result) => result?.goldKey));
  usePageTitle(`${dailyText().calendar} · ${game.title()}`);
  const choose = (next: number): void => {
    setPicked(next);
    noteOnEntry({}, calendarAddress(game, next));
  };
  return (
    <main class="page calendar">
      <header class="page-head">
        <a class="key back page-back" href={startAddress(game)} aria-label={game.title()}>
          <Icon path={BACK_ICON} />
        </a>
        <div>
          <p class="eyebrow">{game.title()}</p>
          <Heading>{dailyText().calendar}</Heading>
        </div>
        <Streak days={streak} />
      </header>
      <StorageNotice />
      <div class="calendar-month">
        <MonthBar chosen={chosen} choose={choose} today={today} />
        <Days chosen={chosen} choose={choose} today={today} results={results} />
        <Tally game={game} results={results} />
      </div>
      <DayPanel
        game={game}
        day={chosen}
        isToday={chosen === today}
        result={results[chosen - first] ?? null}
      />
    </main>
  );
}
