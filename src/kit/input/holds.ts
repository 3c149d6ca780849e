/** A finger, a key and a button are all held and then let go, so they share one shape. */

export interface Hold {
  /** Called once a frame while it lasts. */
  keep?(elapsedSeconds: number): void;
  /** The player let go on purpose. */
  release?(): void;
  /** The hold was taken away, by a call, a pause or a switch of app. It must not count as an action. */
  cancel?(): void;
}

/** The holds of one device. All are cancelled when the page loses the player, or the signal aborts. */
export class Holds<Key, Held extends Hold = Hold> {
  private readonly held = new Map<Key, Held>();
  private listening = false;

  constructor(signal: AbortSignal) {
    const cancelAll = (): void => this.cancelAll();
    addEventListener('blur', cancelAll, { signal });
    addEventListener('pagehide', cancelAll, { signal });
    document.addEventListener('visibilitychange', cancelAll, { signal });
    signal.addEventListener('abort', () => this.listen(false));
  }

  get isListening(): boolean {
    return this.listening;
  }

  /** A device starts deaf. To stop listening cancels every hold. */
  listen(listening: boolean): void {
    this.listening = listening;
    if (!listening) this.cancelAll();
  }

  keep(elapsedSeconds: number): void {
    for (const hold of this.held.values()) hold.keep?.(elapsedSeconds);
  }

  cancelAll(): void {
    for (const key of [...this.held.keys()]) this.end(key, 'cancel');
  }

  protected holdOf(key: Key): Held | undefined {
    return this.held.get(key);
  }

  protected begin(key: Key, start: () => Held | null): void {
    if (!this.listening || this.held.has(key)) return;
    const hold = start();
    if (hold) this.held.set(key, hold);
  }

  protected end(key: Key, how: 'release' | 'cancel'): void {
    const hold = this.held.get(key);
    this.held.delete(key);
    hold?.[how]?.();
  }
}
