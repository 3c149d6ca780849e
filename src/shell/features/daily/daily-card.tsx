import calendar from 'game-icon:calendar';
import flame from 'game-icon:flame';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { games } from '../../../games/about.ts';
import type { About } from '../../../kit/about.ts';
import { formatNumber } from '../../../kit/i18n.ts';
import { Icon } from '../../../kit/widgets/icon.tsx';
import { dailyText } from '../../../locales/generated/shell/daily.ts';
import { dailySeed, dailyTwists, DAY_MS, dayOf } from '../../../sim/daily.ts';
import { DAILY_SLOT } from '../../../storage/slot-names.ts';
import { formatDay, gameOfDay, streakOf } from '../../state/daily.ts';
import { resultOfDay, runsIn } from '../../state/day-results.ts';
import { library } from '../../state/library-cache.ts';
import { calendarAddress, dailyAddress } from '../../state/route.ts';
import { TwistChips, TwistList, useCareerFaces } from '../../ui/twists.tsx';
import './daily.css';
import { useGolds } from './gold-search.ts';
import { MedalIcon } from './medal.tsx';
import { unfinishedNote } from './unfinished-note.ts';
import { MINUTE_MS, useNow } from './use-now.ts';

export function Streak({ days }: { days: number }): JSX.Element {
  return (
    <span class={days > 0 ? 'daily-streak lit' : 'daily-streak'}>
      <Icon path={flame} label={dailyText().streak} />
      {dailyText().days({ count: days })}
    </span>
  );
}

/** One game's daily run and streak. With no game, the games take turns, and any of them keeps the streak. */
export function DailyCard({ of }: { of?: About }): JSX.Element {
  const now = useNow();
  const today = dayOf(now);
  const game = of ?? gameOfDay(today);
  const stored = library.value;
  const { streak, result } = useMemo(() => {
    if (!stored) return { streak: 0, result: null };
    const counted = (of ? [of] : games).map(({ id }) => id);
    return { streak: streakOf(runsIn(stored), counted, today), result: resultOfDay(stored, game.id, today) };
  }, [stored, today]);
  useGolds([result?.goldKey]);
  const faces = useCareerFaces(game);
  const twists = faces && dailyTwists(faces.career, today);
  const minutesLeft = Math.floor(((today + 1) * DAY_MS - now) / MINUTE_MS);
  const text = dailyText();
  const medal = result?.medal;
  const points = result?.best ? formatNumber(result.best) : null;
  const score = points && (medal ? `${text.medals[medal]} · ${points}` : text.best({ score: points }));
  const saved = stored?.saves.find((save) => save.game === game.id && save.slot === DAILY_SLOT);
  const note = saved?.readable && saved.seed !== dailySeed(game.id, today) && unfinishedNote(saved);
  return (
    <div class="plate daily">
      <a class="daily-play" href={dailyAddress(game)}>
        <span class="daily-date" aria-hidden="true">
          <small>{formatDay(today, { month: 'short' })}</small>
          <b>{new Date(now).getUTCDate()}</b>
          {medal && <MedalIcon medal={medal} />}
        </span>
        <span class="daily-words">
          <span class="eyebrow">{text.daily}</span> <b>{of ? (score ?? text.same) : game.title()}</b>{' '}
          <small>
            {!of && score && `${score} · `}
            {text.left({ hours: Math.floor(minutesLeft / 60), minutes: minutesLeft % 60 })}
          </small>{' '}
          {note && <small class="daily-note">{note}</small>}
        </span>{' '}
        {!of && <TwistChips game={game} ids={twists} />}
      </a>
      <a class="daily-calendar" href={calendarAddress(game)} title={text.calendar}>
        <Icon path={calendar} label={text.calendar} />{' '}
        {streak > 0 ? <Streak days={streak} /> : <small aria-hidden="true">{text.calendar}</small>}
      </a>
      {of && <TwistList game={game} ids={twists} />}
    </div>
  );
}
