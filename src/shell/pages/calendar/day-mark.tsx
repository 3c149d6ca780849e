/** How a day went, as a sign and in words. */
import type { JSX } from 'preact';
import { Icon } from '../../../kit/widgets/icon.tsx';
import { dailyText } from '../../../locales/generated/shell/daily.ts';
import { MedalIcon } from '../../features/daily/medal.tsx';
import type { DayResult } from '../../state/day-results.ts';
import { TICK_ICON } from '../../ui/icons.ts';

const CLOCK_ICON = 'M256 16a240 240 0 1 0 0 480 240 240 0 0 0 0-480Zm36 90v136l92 64-40 58-124-86V106Z';

export function DayMark({ medal }: Pick<DayResult, 'medal'>): JSX.Element {
  if (medal) return <MedalIcon medal={medal} />;
  return (
    <span class="calendar-played">
      <Icon path={TICK_ICON} />
    </span>
  );
}

export function LateMark(): JSX.Element {
  return (
    <span class="calendar-late">
      <Icon path={CLOCK_ICON} />
    </span>
  );
}

export function wordsFor(result: DayResult | null): string {
  const text = dailyText();
  if (!result) return text.notPlayed;
  const done = result.medal ? text.earned[result.medal] : text.played;
  return result.late ? `${done} · ${text.late}` : done;
}
