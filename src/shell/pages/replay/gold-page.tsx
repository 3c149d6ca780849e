/** `#/<game>/gold/<date>` shows the run that set a day's gold. */
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { About } from '../../../kit/about.ts';
import { dailyText } from '../../../locales/generated/shell/daily.ts';
import { formatDay } from '../../state/daily.ts';
import { calendarAddress } from '../../state/route.ts';
import { Page } from '../../ui/page.tsx';
import { ProgressBar } from '../../ui/progress-bar.tsx';
import { FaultNotice } from '../../ui/use-task.tsx';
import { loadGoldReplay } from './gold-replay.ts';
import type { LoadedReplay } from './replay-controller.ts';
import { ReplayViewer } from './replay-page.tsx';

export function GoldPage({ game, day }: { game: About; day: number }): JSX.Element {
  const [loaded, setLoaded] = useState<LoadedReplay | null>(null);
  const [fault, setFault] = useState<unknown>(null);
  const [percent, setPercent] = useState(0);
  useEffect(() => {
    const life = new AbortController();
    const between = async (share: number): Promise<void> => {
      life.signal.throwIfAborted();
      setPercent(Math.floor(share * 100));
    };
    loadGoldReplay(game, day, between).then(setLoaded, setFault);
    return () => life.abort();
  }, [game, day]);
  const title = dailyText().goldRun({ date: formatDay(day) });
  if (loaded && !fault) return <ReplayViewer name={title} loaded={loaded} onFault={setFault} />;
  return (
    <Page title={title}>
      {fault ? (
        <FaultNotice error={fault} />
      ) : (
        <ProgressBar label={dailyText().replaying} share={percent / 100} />
      )}
      <div class="keys">
        <a class="key" href={calendarAddress(game, day)}>
          {dailyText().calendar}
        </a>
      </div>
    </Page>
  );
}
