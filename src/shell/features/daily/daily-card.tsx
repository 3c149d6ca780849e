import flame from 'game-icon:flame';
import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { games } from '../../../games/about.ts';
import type { About } from '../../../kit/about.ts';
import { formatNumber, language } from '../../../kit/i18n.ts';
import { Icon } from '../../../kit/widgets/icon.tsx';
import { dailyText } from '../../../locales/generated/shell/daily.ts';
import { dailySeed, DAY_MS, dayOf } from '../../../sim/daily.ts';
import { itemAt } from '../../../sim/ids.ts';
import { DAILY_SLOT } from '../../../storage/slot-names.ts';
import { dayOfDaily, formatDay, streakOf } from '../../state/daily.ts';
import { recordsOf, library } from '../../state/library-cache.ts';
import './daily.css';

const MINUTE_MS = 60_000;

/** Says which day's run this is, unless it is today's. */
export function earlierDailyNote(run: { game: string; seed: number }, now: number): string | null {
  const day = dayOfDaily(run, now);
  if (day === dayOf(now)) return null;
  return dailyText().unfinished({ date: day === null ? dailyText().earlier : formatDay(day) });
}

function useNow(): number {
  const [now, setNow] = useState(Date.now());
  useEffect(() => {
    const timer = setTimeout(() => setNow(Date.now()), MINUTE_MS - (now % MINUTE_MS));
    return () => clearTimeout(timer);
  }, [now]);
  return now;
}

/** One game's daily run and streak. With no game, the games take turns, and any of them keeps the streak. */
export function DailyCard({ of }: { of?: About }): JSX.Element {
  const now = useNow();
  const today = dayOf(now);
  const game = of ?? itemAt(games, today % games.length);
  const stored = library.value;
  const { streak, best } = useMemo(() => {
    const seed = dailySeed(game.id, today);
    const todays = recordsOf(game.id).filter((record) => record.seed === seed && record.ranked);
    const runs = [...(stored?.records ?? []), ...(stored?.saves ?? []), ...(stored?.bin ?? [])];
    const counted = (of ? [of] : games).map(({ id }) => id);
    const best = Math.max(0, ...todays.map(({ summary }) => summary.score));
    return { streak: streakOf(runs, counted, today), best };
  }, [stored, today]);
  const minutesLeft = Math.floor(((today + 1) * DAY_MS - now) / MINUTE_MS);
  const date = new Date(now);
  const text = dailyText();
  const score = best > 0 ? text.best({ score: formatNumber(best) }) : null;
  const saved = stored?.saves.find((save) => save.game === game.id && save.slot === DAILY_SLOT);
  const note = saved?.readable && earlierDailyNote(saved, now);
  return (
    <a class="plate daily" href={`#/${game.id}/daily`}>
      <span class="daily-date" aria-hidden="true">
        <small>{date.toLocaleString(language.value, { month: 'short', timeZone: 'UTC' })}</small>
        <b>{date.getUTCDate()}</b>
      </span>
      <span class="daily-words">
        <span class="eyebrow">{text.daily}</span> <b>{of ? (score ?? text.same) : game.title()}</b>{' '}
        <small>
          {!of && score && `${score} · `}
          {text.left({ hours: Math.floor(minutesLeft / 60), minutes: minutesLeft % 60 })}
        </small>{' '}
        {note && <small class="daily-note">{note}</small>}
      </span>{' '}
      <span class={streak > 0 ? 'daily-streak lit' : 'daily-streak'}>
        <Icon path={flame} label={text.streak} />
        {text.days({ count: streak })}
      </span>
    </a>
  );
}
