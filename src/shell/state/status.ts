/** `window.holdout.status()`: a read-only look at the run, for bug reports and tests. */

export interface Status {
  game: string;
  tick: number;
  seconds: number;
  paused: boolean;
  score: number;
  commands: number;
}

let source: { status(): Status } | null = null;

export function reportStatusOf(run: typeof source, until: AbortSignal): void {
  source = run;
  until.addEventListener('abort', () => (source = null));
}

export function publishStatus(): void {
  const status = (): Status | null => source?.status() ?? null;
  Object.defineProperty(window, 'holdout', { value: Object.freeze({ status }) });
}
