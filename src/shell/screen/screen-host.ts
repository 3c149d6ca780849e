/** Shows a game's screen, fed by one source of snapshots at a time: a run, a shared match or a replay. */
import { signal as createSignal } from '@preact/signals';
import type { ScreenModule } from '../../kit/screen.ts';
import { MountedScreen, type OpenedSource } from './mounted-screen.ts';
import './stage.css';

/** The screen's code could not be fetched. */
export class ScreenNotLoaded extends Error {}

/** Settles in a task of its own. A timer would be slower, and in a hidden tab would take a second. */
function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

export class ScreenHost {
  /** From 0 to 1 while a screen that reports its loading is being mounted. */
  readonly loadedShare = createSignal<number | null>(null);
  /** Settles once the source that was last taken off has stored all that it will. */
  stored: Promise<unknown> = Promise.resolve();
  private current = new AbortController();
  private mounted: MountedScreen | null = null;

  /** `onFault` hears of the first fault of what is on show, which has been taken off by then. */
  constructor(
    private readonly container: HTMLElement,
    private readonly load: () => Promise<ScreenModule | null>,
    private readonly onFault: (error: unknown) => void,
  ) {}

  /**
   * Takes off what is on show, and mounts a screen for the source that `open` gives, if it gives one. `signal`
   * aborts when that is taken off in turn, and from then on neither `onMounted` nor `onFault` is called for it.
   */
  async show<Source extends OpenedSource>(
    open: (signal: AbortSignal) => Promise<Source | null>,
    onMounted: (screen: MountedScreen, source: Source) => void,
  ): Promise<void> {
    this.clear();
    this.current = new AbortController();
    const { signal } = this.current;
    const fail = (error: unknown): void => {
      if (signal.aborted) return;
      this.clear();
      this.onFault(error);
    };
    const progress = async (share: number): Promise<void> => {
      if (!signal.aborted) this.loadedShare.value = share;
      await nextTask();
      signal.throwIfAborted();
    };
    try {
      const [module, source] = await Promise.all([this.load(), open(signal)]);
      if (signal.aborted || !source) return;
      if (!module) throw new ScreenNotLoaded();
      const root = this.newRoot(module, signal);
      const screen = await MountedScreen.mount({ module, root, signal, progress, onFault: fail }, source);
      if (signal.aborted) return screen.dispose();
      this.mounted = screen;
      this.loadedShare.value = null;
      onMounted(screen, source);
    } catch (error) {
      fail(error);
    }
  }

  /** Takes off what is on show, or still on its way. */
  clear(): void {
    const { mounted, current } = this;
    this.mounted = null;
    this.loadedShare.value = null;
    if (mounted) this.stored = mounted.close();
    current.abort();
  }

  /** Each screen gets a fresh element, so that nothing it leaves behind reaches the next. */
  private newRoot({ frameGapMs }: ScreenModule, signal: AbortSignal): HTMLElement {
    const root = this.container.appendChild(document.createElement('div'));
    root.className = frameGapMs === 0 ? 'stage action' : 'stage';
    signal.addEventListener('abort', () => root.remove());
    return root;
  }
}
