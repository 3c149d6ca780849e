import flame from 'game-icon:flame';
import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { games } from '../../games/about.ts';
import type { About } from '../../kit/about.ts';
import { formatNumber, language, plural, translated } from '../../kit/i18n.ts';
import { Icon } from '../../kit/widgets/icon.tsx';
import { itemAt } from '../../sim/ids.ts';
import { recordsOf, shelf } from '../shelf.ts';
import './daily.css';
import { dailySeed, DAY_MS, dayOf, streakOf } from './daily.ts';

const MINUTE_MS = 60_000;

export const dailyText = translated(
  {
    daily: 'Daily run',
    same: 'The same run for everyone',
    best: (score: string) => `Today’s best: ${score}`,
    left: (hours: number, minutes: number) => `${hours} h ${minutes} min left`,
    streak: 'Streak',
    days: (count: number) => plural(count, 'day'),
  },
  {
    daily: '오늘의 도전',
    same: '모두가 같은 판에 도전',
    best: (score) => `오늘 최고: ${score}`,
    left: (hours, minutes) => `${hours}시간 ${minutes}분 남음`,
    streak: '연속 도전',
    days: (count) => `${count}일`,
  },
);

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
  const stored = shelf.value;
  const { streak, best } = useMemo(() => {
    const seed = dailySeed(game.id, today);
    const todays = recordsOf(game.id).filter((record) => record.seed === seed && record.ranked);
    const runs = [...(stored?.records ?? []), ...(stored?.saves ?? [])];
    const counted = (of ? [of] : games).map(({ id }) => id);
    const best = Math.max(0, ...todays.map(({ summary }) => summary.score));
    return { streak: streakOf(runs, counted, today), best };
  }, [stored, today]);
  const minutesLeft = Math.floor(((today + 1) * DAY_MS - now) / MINUTE_MS);
  const date = new Date(now);
  const text = dailyText();
  const score = best > 0 ? text.best(formatNumber(best)) : null;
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
          {text.left(Math.floor(minutesLeft / 60), minutesLeft % 60)}
        </small>
      </span>{' '}
      <span class={streak > 0 ? 'daily-streak lit' : 'daily-streak'}>
        <Icon path={flame} label={text.streak} />
        {text.days(streak)}
      </span>
    </a>
  );
}
