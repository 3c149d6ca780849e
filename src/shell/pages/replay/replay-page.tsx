/** `#/replay/<run>` shows a stored replay, and `#/replay` one from a file. */
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { games } from '../../../games/about.ts';
import '../../../kit/widgets/controls.css';
import { onLanguageChange } from '../../../kit/fonts.ts';
import { replayText } from '../../../locales/generated/shell/replay.ts';
import { quote, Refusal } from '../../../sim/refusal.ts';
import { readReplayFile, REPLAY_FILE } from '../../../storage/formats/replay-file.ts';
import { loadStoredReplay, type StoredReplay } from '../../../storage/stored-replay.ts';
import { HALL_ADDRESS, route } from '../../state/route.ts';
import { reportStatusOf } from '../../state/status.ts';
import { FilePicker } from '../../ui/file-picker.tsx';
import { ScreenLoading } from '../../screen/screen-loading.tsx';
import { Loading, Page, usePageTitle } from '../../ui/page.tsx';
import { coloursOf } from '../../ui/picture.tsx';
import { useAnswer } from '../../ui/use-answer.ts';
import { ExplainedError, FaultNotice, useTask } from '../../ui/use-task.tsx';
import { ReplayController, type LoadedReplay } from './replay-controller.ts';
import { ReplayControls } from './replay-controls.tsx';
import './replay.css';

const ARROW_SECONDS: Record<string, number> = { ArrowLeft: -5, ArrowRight: 5 };

export function withGame(stored: StoredReplay, runId: string | null): LoadedReplay {
  const game = games.find(({ id }) => id === stored.replay.game);
  if (!game)
    throw new Refusal(
      { code: 'unknownGame', game: quote(stored.replay.game), known: games.map(({ id }) => id).join(', ') },
      'newer',
    );
  return { ...stored, game, runId };
}

function leave(): void {
  if (route.value.arrival > 0) history.back();
  else location.replace(HALL_ADDRESS);
}

function attach(controller: ReplayController, container: HTMLElement, signal: AbortSignal): void {
  const onKey = (event: KeyboardEvent): void => {
    const seconds = ARROW_SECONDS[event.code];
    const isOnAButton = event.target instanceof HTMLButtonElement;
    if (event.altKey || event.metaKey || event.ctrlKey) return;
    if (seconds) {
      void controller.seek(controller.tick.value + seconds * (controller.opened.value?.ticksPerSecond ?? 0));
    } else if (event.code === 'Space' && !isOnAButton) controller.setPlaying(!controller.playing.value);
    else if (event.code === 'Escape') leave();
    else return;
    event.preventDefault();
  };
  addEventListener('keydown', onKey, { signal });
  document.addEventListener('visibilitychange', () => controller.setPlaying(false), { signal });
  // A frame later, so that the screen has seen the change first.
  const resizes = new ResizeObserver(() => requestAnimationFrame(() => controller.redraw()));
  resizes.observe(container);
  onLanguageChange(() => controller.redraw(), signal);
  reportStatusOf(controller, signal);
  signal.addEventListener('abort', () => {
    resizes.disconnect();
    controller.close();
  });
}

function Mounting({ controller: { host } }: { controller: ReplayController }): JSX.Element | null {
  return host.loadedShare.value === null ? null : <ScreenLoading host={host} />;
}

export function ReplayViewer({
  name,
  loaded,
  onFault,
}: {
  name: string;
  loaded: LoadedReplay;
  onFault(fault: unknown): void;
}): JSX.Element {
  const container = useRef<HTMLDivElement>(null);
  const [controller, setController] = useState<ReplayController | null>(null);
  const title = `${name} · ${loaded.game.title()}`;
  usePageTitle(title);
  useLayoutEffect(() => {
    if (!container.current) return undefined;
    const life = new AbortController();
    const started = new ReplayController(loaded, container.current, onFault);
    attach(started, container.current, life.signal);
    setController(started);
    return () => life.abort();
  }, [loaded]);
  const opened = controller?.opened.value;
  return (
    <main class="replay" style={coloursOf(loaded.game)} aria-busy={controller?.seeking.value}>
      <h1 class="spoken">{title}</h1>
      <div onClick={() => controller?.setPlaying(!controller.playing.value)}>
        <div ref={container} class="replay-screen" inert />
      </div>
      {opened ? <ReplayControls controller={controller} opened={opened} leave={leave} /> : <Loading />}
      {controller && <Mounting controller={controller} />}
    </main>
  );
}

export function ReplayPage({ runId }: { runId: string }): JSX.Element {
  const [file, setFile] = useState<LoadedReplay | null>(null);
  const [fault, setFault] = useState<unknown>(null);
  const task = useTask();
  const stored = useAnswer(async () => {
    const kept = runId ? await loadStoredReplay(runId) : null;
    if (runId && !kept) throw new ExplainedError(replayText().gone);
    return kept && withGame(kept, runId);
  }, [runId]);
  const open = async (given: Blob): Promise<void> => {
    // One byte past the limit is enough to refuse a huge file.
    const bytes = new Uint8Array(await given.slice(0, REPLAY_FILE.mostBytes + 1).arrayBuffer());
    setFile(withGame({ replay: readReplayFile(bytes), keyframes: [], moments: [] }, null));
    setFault(null);
  };

  const loaded = file ?? stored.answer;
  if (loaded && !fault) return <ReplayViewer name={replayText().replay} loaded={loaded} onFault={setFault} />;
  if (runId && !loaded && !stored.error) return <Loading />;
  const trouble = fault ?? stored.error;
  return (
    <Page title={replayText().replay}>
      {task.notice ?? (trouble ? <FaultNotice error={trouble} /> : null)}
      <p class="plate">{replayText().why}</p>
      <FilePicker onGiven={(given) => task.run(() => open(given))} />
    </Page>
  );
}
