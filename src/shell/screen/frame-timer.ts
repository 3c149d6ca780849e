/** One call to come, from a timer or from the display. Asking for another cancels it. */
export class FrameTimer {
  private stop: (() => void) | null = null;

  after(delayMs: number, call: (nowMs: number) => void): void {
    this.cancel();
    const timer = setTimeout(() => this.fire(call, performance.now()), delayMs);
    this.stop = () => clearTimeout(timer);
  }

  atNextFrame(call: (nowMs: number) => void): void {
    this.cancel();
    const request = requestAnimationFrame((nowMs) => this.fire(call, nowMs));
    this.stop = () => cancelAnimationFrame(request);
  }

  cancel(): void {
    this.stop?.();
    this.stop = null;
  }

  private fire(call: (nowMs: number) => void, nowMs: number): void {
    this.stop = null;
    call(nowMs);
  }
}
