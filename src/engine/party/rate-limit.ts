/** So much a second, of which only so much can be saved up. */
export class RateLimit {
  private left: number;
  private lastMs: number | null = null;

  constructor(
    private readonly perSecond: number,
    private readonly burst = perSecond,
  ) {
    this.left = burst;
  }

  hasAny(nowMs: number): boolean {
    const earned = ((nowMs - (this.lastMs ?? nowMs)) * this.perSecond) / 1000;
    this.left = Math.min(this.burst, this.left + earned);
    this.lastMs = nowMs;
    return this.left >= 1;
  }

  /** It may go into debt, which later time pays off. */
  spend(amount: number): void {
    this.left -= amount;
  }

  takeOne(nowMs: number): boolean {
    if (!this.hasAny(nowMs)) return false;
    this.spend(1);
    return true;
  }
}
