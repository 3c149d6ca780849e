/** All that moves on the board is a short act on one clock, so the board is still exactly when none is left. */

interface Act {
  readonly from: number;
  readonly seconds: number;
  /** Called in each frame while it lasts. */
  readonly show: ((share: number, age: number) => void) | null;
  readonly end: (() => void) | null;
}

export class Timeline {
  now = 0;
  private readonly acts: Act[] = [];

  get isBusy(): boolean {
    return this.acts.length > 0;
  }

  play(seconds: number, show: (share: number, age: number) => void, delay = 0): void {
    this.acts.push({ from: this.now + delay, seconds, show, end: null });
  }

  after(seconds: number, end: () => void): void {
    this.acts.push({ from: this.now, seconds, show: null, end });
  }

  /** What an act starts is shown in the same frame. */
  advance(elapsedSeconds: number): void {
    const { acts } = this;
    this.now += elapsedSeconds;
    let kept = 0;
    for (const act of acts) {
      const age = this.now - act.from;
      if (age >= act.seconds) act.end?.();
      else {
        acts[kept++] = act;
        if (age >= 0) act.show?.(age / act.seconds, age);
      }
    }
    acts.length = kept;
  }

  clear(): void {
    this.acts.length = 0;
  }
}

/** From 0 up to 1, and back. */
export const arch = (share: number): number => Math.sin(share * Math.PI);

/** Passes 1, and settles on it. */
export function overshoot(share: number): number {
  const left = share - 1;
  return 1 + left * left * (2.9 * left + 1.9);
}

/** Starts at 0, swings `turns` times, and dies away. */
export const wobble = (share: number, turns: number): number =>
  Math.sin(share * turns * Math.PI * 2) * (1 - share) ** 2;

/** From 0 to 1, and always the same for one number: a burst keeps no particles. */
export function scatter(seed: number): number {
  const mixed = Math.imul(seed ^ (seed >>> 3) ^ 0x2c1b3c6d, 0x297a2d39);
  return (Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 8) / 2 ** 24;
}
