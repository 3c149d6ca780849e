/** One line on a terminal that says how far a long job is. A pipe or a file gets none of it. */
import type { WriteStream } from 'node:tty';

/** A job that ends sooner shows nothing. */
const QUIET_MS = 1000;
const REDRAW_MS = 200;

export class ProgressLine {
  private dueMs = performance.now() + QUIET_MS;
  private isShown = false;

  constructor(private readonly terminal: WriteStream = process.stderr) {}

  /** Cheap enough for every tick: `text` is called only when the line is due. */
  show(text: () => string): void {
    if (!this.terminal.isTTY || performance.now() < this.dueMs) return;
    this.dueMs = performance.now() + REDRAW_MS;
    this.clear();
    // A line that wraps could not be taken back.
    this.terminal.write(text().slice(0, (this.terminal.columns || Infinity) - 1));
    this.isShown = true;
  }

  /** Takes the line back when `work` ends, so that a result or a fault starts on a clean one. */
  during<Result>(work: () => Result): Result {
    try {
      return work();
    } finally {
      this.clear();
    }
  }

  private clear(): void {
    if (!this.isShown) return;
    this.terminal.cursorTo(0);
    this.terminal.clearLine(0);
    this.isShown = false;
  }
}
