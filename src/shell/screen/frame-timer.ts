/** One call to come, from a timer or from the display. Asking for another cancels it. */
export class FrameTimer {
  private stop: (() => void) | null = null;

  after(delayMs: number, call: (nowMs: number) => void): void {
    this.cancel();
    const timer = setTimeout(() => call(performance.now()), delayMs);
    this.stop = () => clearTimeout(timer);
  }

  atNextFrame(call: (nowMs: number) => void): void {
    this.cancel();
    const request = requestAnimationFrame(call);
    this.stop = () => cancelAnimationFrame(request);
  }

  cancel(): void {
    this.stop?.();
    this.stop = null;
  }
}
