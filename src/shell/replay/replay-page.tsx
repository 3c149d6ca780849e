/** `#/replay/<run>` shows a stored replay, and `#/replay` one from a file. */
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { games } from '../../games/about.ts';
import '../../kit/widgets/controls.css';
import { replayText } from '../../locales/generated/shell/replay.ts';
import { quote, Refusal } from '../../sim/refusal.ts';
import { readReplayFile, REPLAY_FILE } from '../../storage/formats/replay-file.ts';
import { loadStoredReplay, type StoredReplay } from '../../storage/stored-replay.ts';
import { Explained, FaultNotice, useErrand } from '../keeping/errand.tsx';
import { FileSource } from '../keeping/file-source.tsx';
import { Loading, Page, usePageTitle } from '../page.tsx';
import { coloursOf } from '../picture.tsx';
import { HALL_ADDRESS, route } from '../route.ts';
import { reportStatusOf } from '../status.ts';
import { useAnswer } from '../use-answer.ts';
import { Console } from './console.tsx';
import './replay.css';
import { Screening, type Source } from './screening.ts';

const ARROW_SECONDS: Record<string, number> = { ArrowLeft: -5, ArrowRight: 5 };

function sourceOf(stored: StoredReplay, runId: string | null): Source {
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

function attach(screening: Screening, theatre: HTMLElement, signal: AbortSignal): void {
  const onKey = (event: KeyboardEvent): void => {
    const seconds = ARROW_SECONDS[event.code];
    const isOnAButton = event.target instanceof HTMLButtonElement;
    if (event.altKey || event.metaKey || event.ctrlKey) return;
    if (seconds) {
      void screening.seek(screening.tick.value + seconds * (screening.opened.value?.ticksPerSecond ?? 0));
    } else if (event.code === 'Space' && !isOnAButton) screening.setPlaying(!screening.playing.value);
    else if (event.code === 'Escape') leave();
    else return;
    event.preventDefault();
  };
  addEventListener('keydown', onKey, { signal });
  document.addEventListener('visibilitychange', () => screening.setPlaying(false), { signal });
  // A frame later, so that the screen has seen the change first.
  const resizes = new ResizeObserver(() => requestAnimationFrame(() => screening.redraw()));
  resizes.observe(theatre);
  reportStatusOf(screening, signal);
  signal.addEventListener('abort', () => {
    resizes.disconnect();
    screening.close();
  });
}

function Cinema({ source, onFault }: { source: Source; onFault(fault: unknown): void }): JSX.Element {
  const theatre = useRef<HTMLDivElement>(null);
  const [screening, setScreening] = useState<Screening | null>(null);
  const title = `${replayText().replay} · ${source.game.title()}`;
  usePageTitle(title);
  useLayoutEffect(() => {
    if (!theatre.current) return undefined;
    const life = new AbortController();
    const started = new Screening(source, theatre.current, onFault);
    attach(started, theatre.current, life.signal);
    setScreening(started);
    return () => life.abort();
  }, [source]);
  const opened = screening?.opened.value;
  return (
    <main class="replay" style={coloursOf(source.game)} aria-busy={screening?.seeking.value}>
      <h1 class="spoken">{title}</h1>
      <div onClick={() => screening?.setPlaying(!screening.playing.value)}>
        <div ref={theatre} class="replay-theatre" inert />
      </div>
      {opened ? <Console screening={screening} opened={opened} leave={leave} /> : <Loading />}
    </main>
  );
}

export function ReplayPage({ runId }: { runId: string }): JSX.Element {
  const [file, setFile] = useState<Source | null>(null);
  const [fault, setFault] = useState<unknown>(null);
  const errand = useErrand();
  const stored = useAnswer(async () => {
    const kept = runId ? await loadStoredReplay(runId) : null;
    if (runId && !kept) throw new Explained(replayText().gone);
    return kept && sourceOf(kept, runId);
  }, [runId]);
  const open = async (given: Blob): Promise<void> => {
    // One byte past the limit is enough to refuse a huge file.
    const bytes = new Uint8Array(await given.slice(0, REPLAY_FILE.mostBytes + 1).arrayBuffer());
    setFile(sourceOf({ replay: readReplayFile(bytes), keyframes: [], moments: [] }, null));
    setFault(null);
  };

  const source = file ?? stored.answer;
  if (source && !fault) return <Cinema source={source} onFault={setFault} />;
  if (runId && !source && !stored.error) return <Loading />;
  const trouble = fault ?? stored.error;
  return (
    <Page title={replayText().replay}>
      {errand.notice ?? (trouble ? <FaultNotice error={trouble} /> : null)}
      <p class="plate">{replayText().why}</p>
      <FileSource onGiven={(given) => errand.run(() => open(given))} />
    </Page>
  );
}
