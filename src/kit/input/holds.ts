/** A finger, a key and a button are all held and then let go, so they share one shape. */

export interface Hold {
  /**
   * True if it only says what is held, as a stick does. It then outlasts a stall or a pause, and works again
   * afterwards with no new press. Its owner ignores it meanwhile.
   */
  readonly lasts?: boolean;
  /** Called once a frame while it is held. */
  keep?(elapsedSeconds: number): void;
  /** The player let go on purpose. */
  release?(): void;
  /** The hold was taken away, by a call, a pause or a switch of app. It must not count as an action. */
  cancel?(): void;
}

/**
 * Answers a press, or leaves it alone with null. An `early` one came while the device was deaf and is still
 * down: it may take a hold that lasts, and must do nothing else.
 */
export type Press<What, Held = Hold> = (what: What, early: boolean) => Held | null;

/** The holds of one device. All are cancelled when the page loses the player, or the signal aborts. */
export class Holds<Key, Held extends Hold = Hold> {
  private readonly held = new Map<Key, Held>();
  private readonly early = new Map<Key, (early: boolean) => Held | null>();
  private listening = false;

  constructor(signal: AbortSignal) {
    const cancelAll = (): void => this.cancelAll();
    addEventListener('blur', cancelAll, { signal });
    addEventListener('pagehide', cancelAll, { signal });
    document.addEventListener('visibilitychange', cancelAll, { signal });
    signal.addEventListener('abort', () => {
      this.listen(false);
      cancelAll();
    });
  }

  get isListening(): boolean {
    return this.listening;
  }

  /** A device starts deaf. To stop listening cancels every hold but those that last. */
  listen(listening: boolean): void {
    this.listening = listening;
    if (listening) {
      for (const [key, start] of this.early) this.begin(key, () => start(true));
      this.early.clear();
    } else for (const [key, { lasts }] of [...this.held]) if (!lasts) this.end(key, 'cancel');
  }

  keep(elapsedSeconds: number): void {
    for (const hold of this.held.values()) hold.keep?.(elapsedSeconds);
  }

  cancelAll(): void {
    this.early.clear();
    for (const key of [...this.held.keys()]) this.end(key, 'cancel');
  }

  protected holdOf(key: Key): Held | undefined {
    return this.held.get(key);
  }

  protected begin(key: Key, start: (early: boolean) => Held | null): void {
    if (this.held.has(key)) return;
    if (!this.listening) return void this.early.set(key, start);
    const hold = start(false);
    if (hold) this.held.set(key, hold);
  }

  protected end(key: Key, how: 'release' | 'cancel'): void {
    const hold = this.held.get(key);
    this.held.delete(key);
    this.early.delete(key);
    hold?.[this.listening ? how : 'cancel']?.();
  }
}
