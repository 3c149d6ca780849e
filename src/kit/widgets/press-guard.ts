/** Keeps a thumb that taps twice, or is still busy with the game, from pressing what has only just appeared under it. */
import { signal } from '@preact/signals';
import { useLayoutEffect, useMemo } from 'preact/hooks';

/** The longest gap that Windows and macOS take for a double click by default. A phone's is shorter. */
const DOUBLE_TAP_MS = 500;

export class PressGuard {
  readonly ready = signal(false);
  private timer: ReturnType<typeof setTimeout> | undefined;

  wait(): void {
    this.stop();
    this.ready.value = false;
    this.timer = setTimeout(() => (this.ready.value = true), DOUBLE_TAP_MS);
  }

  /** Whether a press counts. The wait starts again at once, since the worker's answer may come after the second tap. */
  admit(): boolean {
    if (!this.ready.peek()) return false;
    this.wait();
    return true;
  }

  stop(): void {
    clearTimeout(this.timer);
  }
}

/** The guard waits when the controls appear, and again whenever `choices` changes. */
export function usePressGuard(choices = ''): PressGuard {
  const guard = useMemo(() => new PressGuard(), [choices]);
  useLayoutEffect(() => {
    guard.wait();
    return () => guard.stop();
  }, [guard]);
  return guard;
}
