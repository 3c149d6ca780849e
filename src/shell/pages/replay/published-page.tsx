/** `#/replay/board/<run>` shows an entry of the server's boards. This device checks its score as it does a file's. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { chosenServer } from '../../../kit/server.ts';
import { commonText } from '../../../locales/generated/shell/common.ts';
import { replayText } from '../../../locales/generated/shell/replay.ts';
import { ServerError } from '../../../net/http.ts';
import { fetchReplay } from '../../../net/published.ts';
import { worded } from '../../features/boards/news.ts';
import { HALL_ADDRESS } from '../../state/route.ts';
import { Loading, Page } from '../../ui/page.tsx';
import { useAnswer } from '../../ui/use-answer.ts';
import { FaultNotice } from '../../ui/use-task.tsx';
import type { LoadedReplay } from './replay-controller.ts';
import { ReplayViewer, withGame } from './replay-page.tsx';

async function load(run: string): Promise<LoadedReplay> {
  const server = chosenServer();
  if (!server) throw new ServerError('bad-address');
  return withGame({ replay: await fetchReplay(server, run), keyframes: [], moments: [] }, null);
}

export function PublishedPage({ run }: { run: string }): JSX.Element {
  const [fault, setFault] = useState<unknown>(null);
  const { answer, error } = useAnswer(() => worded(() => load(run)), [run]);
  if (answer && !fault) return <ReplayViewer name={replayText().replay} loaded={answer} onFault={setFault} />;
  if (!fault && !error) return <Loading />;
  return (
    <Page title={replayText().replay}>
      <FaultNotice error={fault ?? error} />
      <div class="keys">
        <a class="key" href={HALL_ADDRESS}>
          {commonText().hall}
        </a>
      </div>
    </Page>
  );
}
