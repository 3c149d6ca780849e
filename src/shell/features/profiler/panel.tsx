/** The profiler over a run: one line that opens into every figure. */
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { download } from '../../../kit/download.ts';
import { smoothFrameRate } from '../../../kit/frame-rate.ts';
import { formatNumber } from '../../../kit/i18n.ts';
import { Dialog } from '../../../kit/widgets/dialog.tsx';
import { commonText } from '../../../locales/generated/shell/common.ts';
import { profilerText } from '../../../locales/generated/shell/profiler.ts';
import { leaveFor } from '../../state/back-gesture.ts';
import { SETTINGS_ADDRESS } from '../../state/route.ts';
import type { Status } from '../../state/status.ts';
import { FigureTable, Graph } from './figure-table.tsx';
import { figuresOf, limitOf, timerStepMs, type Figure } from './figures.ts';
import { probe } from './probe.ts';
import './profiler.css';
import { nowMs, Recorder } from './recorder.ts';
import { StressTest } from './stress.ts';
import { profiling } from './switch.ts';
import { traceOf } from './trace.ts';

const REFRESH_MS = 500;

interface ProfiledRun {
  readonly screen: { module: { frameGapMs: number } };
  status(): Status;
  isIn(phase: 'paused' | 'over'): boolean;
  pause(): void;
}

function useFigures(run: ProfiledRun, stress: StressTest | null): Figure[] {
  const [figures, setFigures] = useState<Figure[]>([]);
  useEffect(() => {
    const life = new AbortController();
    let refreshedMs = 0;
    const recorder: Recorder = new Recorder(life.signal, () => {
      if (nowMs() - refreshedMs < REFRESH_MS) return;
      refreshedMs = nowMs();
      stress?.follow(recorder);
      if (stress?.done) run.pause();
      setFigures(figuresOf(recorder, timerStepMs()));
    });
    probe.recorder = recorder;
    return () => {
      life.abort();
      if (probe.recorder === recorder) probe.recorder = null;
    };
  }, [run]);
  return figures;
}

interface Subject {
  run: ProfiledRun;
  stress?: StressTest | null;
}

function Exports({ run, stress }: Subject): JSX.Element {
  const save = (kind: 'profile' | 'trace'): void => {
    const { recorder } = probe;
    if (!recorder) return;
    const figures = figuresOf(recorder, timerStepMs());
    const profile = {
      kind: 'holdout-profile',
      format: 1,
      ...run.status(),
      device: navigator.userAgent,
      timerStepMs: timerStepMs(),
      limit: limitOf(figures, run.screen.module.frameGapMs),
      enemiesHeld: stress?.held,
      figures,
    };
    void download(
      JSON.stringify(kind === 'trace' ? traceOf(recorder) : profile),
      `holdout-${profile.game}.${kind}.json`,
    );
  };
  return (
    <>
      <button class="key" onClick={() => save('profile')}>
        JSON
      </button>
      <button class="key" onClick={() => save('trace')}>
        {profilerText().trace}
      </button>
    </>
  );
}

function Sheet({ figures, ...subject }: Subject & { figures: readonly Figure[] }): JSX.Element {
  return (
    <div class="profiler-sheet">
      <div class="profiler-keys">
        <Exports {...subject} />
        <button class="key" onClick={() => (profiling.value = false)}>
          {profilerText().close}
        </button>
      </div>
      <FigureTable figures={figures} />
      {figures.some(({ batch }) => batch > 1) && (
        <p>{profilerText().coarse({ stepMs: timerStepMs().toPrecision(1) })}</p>
      )}
    </div>
  );
}

/** The pause menu and the results cover the panel, so they hold the last figures, to be read and exported in peace. */
export function LastProfile({ run }: Subject): JSX.Element | null {
  const figures = probe.recorder ? figuresOf(probe.recorder, timerStepMs()) : [];
  if (figures.length === 0) return null;
  return (
    <details class="profiler-paused">
      <summary>
        {profilerText().profiler} · {profilerText().limits[limitOf(figures, run.screen.module.frameGapMs)]}
      </summary>
      <Sheet run={run} figures={figures} />
    </details>
  );
}

function takeStressTest(): StressTest | null {
  const { stress } = probe;
  probe.stress = null;
  return stress && new StressTest(stress);
}

export function ProfilerPanel({ run }: { run: ProfiledRun }): JSX.Element {
  const [stress] = useState(takeStressTest);
  const [open, setOpen] = useState(false);
  const figures = useFigures(run, stress);
  const frame = figures.find(({ name }) => name === 'frame');
  const verdict = frame
    ? profilerText().limits[limitOf(figures, run.screen.module.frameGapMs)]
    : profilerText().waiting;

  if (stress?.done) {
    return (
      <Dialog title={profilerText().stressTest}>
        <p role="status">
          {profilerText().held({ count: formatNumber(stress.held), rate: smoothFrameRate() })}{' '}
          {stress.held === stress.crowd.most ? profilerText().heldAll : verdict}
        </p>
        <div class="keys">
          <Exports run={run} stress={stress} />
          <button class="key on" onClick={() => leaveFor(SETTINGS_ADDRESS)}>
            {commonText().done}
          </button>
        </div>
      </Dialog>
    );
  }
  return (
    <section
      class="profiler"
      aria-label={profilerText().profiler}
      hidden={run.isIn('paused') || run.isIn('over')}
    >
      <button class="profiler-line" aria-expanded={open} onClick={() => setOpen(!open)}>
        {frame && <Graph figure={frame} />}
        {frame && `${Math.round(1000 / frame.p50)} fps · `}
        {stress ? profilerText().holding({ count: formatNumber(stress.held) }) : verdict}
      </button>
      {open && <Sheet run={run} stress={stress} figures={figures} />}
    </section>
  );
}
