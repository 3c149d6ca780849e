/** What playing a replay through has shown. A stored one is spoken of only if there is something to say. */
import type { JSX } from 'preact';
import type { OpenedReplay } from '../../../engine/replay-session.ts';
import { explain } from '../../../kit/explain.ts';
import { formatNumber, joinSentences } from '../../../kit/i18n.ts';
import { Icon } from '../../../kit/widgets/icon.tsx';
import { replayText } from '../../../locales/generated/shell/replay.ts';
import { TICK_ICON, WARNING_ICON } from '../../ui/icons.ts';
import type { ReplayController } from './replay-controller.ts';

export function Verdict({
  controller,
  opened,
}: {
  controller: ReplayController;
  opened: OpenedReplay;
}): JSX.Element {
  const { runId, replay } = controller.loaded;
  const { share, verdict } = controller.scan.value;
  const score = formatNumber(replay.result.score);
  const line = (look: string, icon: string | null, words: JSX.Element | string): JSX.Element => (
    <p class={`replay-verdict ${look}`} role="status">
      {icon && <Icon path={icon} />}
      {words && <span>{words}</span>}
    </p>
  );
  if (opened.approximate) {
    const remarks = [!runId && replayText().otherRules, replayText().approximate({ score })];
    return line('', WARNING_ICON, joinSentences(remarks));
  }
  if (verdict?.cause) {
    const cause = <small>({explain(verdict.cause)})</small>;
    return line(
      'fails',
      WARNING_ICON,
      <>
        {replayText().fails({ score })} {cause}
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
        {replayText().checking} {percent}
      </>,
    );
  }
  const remarks = [
    replayText().holds({ score }),
    'keyframe' in (replay.segments[0]?.start ?? {}) && replayText().fromMidRun,
    replay.isCopy && replayText().copy,
    opened.setup.tuning && replayText().tuned,
    verdict.speedPercent < 100 && replayText().slowed({ percent: verdict.speedPercent }),
    verdict.byBot && replayText().byBot,
  ];
  return line('holds', TICK_ICON, joinSentences(remarks));
}
