/** The day that is chosen on the calendar: its twists, how it went, and the way into its run. */
import type { JSX } from 'preact';
import { GOLD_TRIES } from '../../../engine/daily-schemas.ts';
import type { About } from '../../../kit/about.ts';
import { formatNumber } from '../../../kit/i18n.ts';
import { Icon } from '../../../kit/widgets/icon.tsx';
import { commonText } from '../../../locales/generated/shell/common.ts';
import { dailyText } from '../../../locales/generated/shell/daily.ts';
import { dailySeed, dailyTwists } from '../../../sim/daily.ts';
import { DAILY_SLOT } from '../../../storage/slot-names.ts';
import { MedalLadder } from '../../features/daily/medal-ladder.tsx';
import { formatDay } from '../../state/daily.ts';
import type { DayResult } from '../../state/day-results.ts';
import { library } from '../../state/library-cache.ts';
import { dailyAddress, goldAddress } from '../../state/route.ts';
import { PLAY_ICON } from '../../ui/icons.ts';
import { TwistList, useCareerFaces } from '../../ui/twists.tsx';
import { wordsFor } from './day-mark.tsx';

export function DayPanel(props: {
  game: About;
  day: number;
  isToday: boolean;
  result: DayResult | null;
}): JSX.Element {
  const { game, day, isToday, result } = props;
  const text = dailyText();
  const faces = useCareerFaces(game);
  const seed = dailySeed(game.id, day);
  const isSaved = library.value?.saves.some(
    (save) => save.game === game.id && save.slot === DAILY_SLOT && save.seed === seed,
  );
  const date = formatDay(day, { weekday: 'short', month: 'long', day: 'numeric' });
  const best = result?.best ?? null;
  const watch = (): void => void (location.hash = goldAddress(game, day));
  return (
    <section class="plate calendar-day" aria-label={date}>
      <header>
        <div>
          <h2>{date}</h2>
          <p>{best === null ? wordsFor(result) : text.dayBest({ score: formatNumber(best) })}</p>
        </div>
        <a class="key on" href={dailyAddress(game, day)}>
          <Icon path={PLAY_ICON} />
          {isSaved ? commonText().continue : isToday ? commonText().play : text.playLate}
        </a>
      </header>
      <TwistList game={game} ids={faces && dailyTwists(faces.career, day)} />
      {result?.goldKey && best !== null ? (
        <MedalLadder key={day} goldKey={result.goldKey} score={best} late={result.late} onWatch={watch} />
      ) : (
        game.career && (
          <p class="medal-note">{best === null ? text.how({ tries: GOLD_TRIES }) : text.otherSetup}</p>
        )
      )}
      {!isToday && !isSaved && <p class="medal-note">{text.lateMeans}</p>}
    </section>
  );
}
