/** What playing a replay through has shown. A stored one is spoken of only if there is something to say. */
import type { JSX } from 'preact';
import type { OpenedReplay } from '../../engine/replay-player.ts';
import { formatNumber } from '../../kit/i18n.ts';
import { Icon } from '../../kit/widgets/icon.tsx';
import { TICK_ICON, WARNING_ICON } from '../icons.ts';
import type { Screening } from './screening.ts';
import { text } from './text.ts';

export function Verdict({ screening, opened }: { screening: Screening; opened: OpenedReplay }): JSX.Element {
  const { runId, replay } = screening.source;
  const { share, verdict } = screening.survey.value;
  const score = formatNumber(replay.result.score);
  const line = (look: string, icon: string | null, words: JSX.Element | string): JSX.Element => (
    <p class={`replay-verdict ${look}`} role="status">
      {icon && <Icon path={icon} />}
      {words && <span>{words}</span>}
    </p>
  );
  if (opened.approximate) {
    const remarks = [!runId && text().otherRules, text().approximate(score)];
    return line('', WARNING_ICON, remarks.filter(Boolean).join(' '));
  }
  if (verdict && verdict.kind !== 'holds') {
    const cause = <small lang="en">({verdict.cause})</small>;
    return line(
      'fails',
      WARNING_ICON,
      <>
        {text().fails(score)} {cause}
      </>,
    );
  }
  if (runId) return line('', null, '');
  if (!verdict) {
    const percent = <span aria-hidden="true">{Math.floor(share * 100)}%</span>;
    return line(
      '',
      null,
      <>
        {text().checking} {percent}
      </>,
    );
  }
  const remarks = [
    text().holds(score),
    'keyframe' in (replay.segments[0]?.start ?? {}) && text().fromMidRun,
    opened.setup.tuning && text().tuned,
    verdict.speedPercent < 100 && text().slowed(verdict.speedPercent),
    verdict.byBot && text().byBot,
  ];
  return line('holds', TICK_ICON, remarks.filter(Boolean).join(' '));
}
