import type { CDPSession, Locator, Page } from '@playwright/test';

/** In CSS pixels of the viewport. */
export interface Spot {
  x: number;
  y: number;
}

export interface Finger {
  /** Slides to a place in even steps. */
  moveTo(to: Spot | Locator, steps?: number): Promise<void>;
  moveBy(x: number, y: number, steps?: number): Promise<void>;
  lift(): Promise<void>;
}

/** The middle of an element, or the spot itself. */
export async function spotOf(target: Spot | Locator): Promise<Spot> {
  if ('x' in target) return { x: target.x, y: target.y };
  await target.waitFor();
  const box = await target.boundingBox();
  if (!box) throw new Error(`${target} is not on the screen`);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** Real touches, several at once, sent through the browser's own input pipeline. */
export class Fingers {
  private readonly touching = new Map<number, Spot>();
  private nextId = 0;

  private constructor(private readonly session: CDPSession) {}

  static async on(page: Page) {
    return new Fingers(await page.context().newCDPSession(page));
  }

  /** Puts one more finger down, and leaves it there. */
  async press(target: Spot | Locator): Promise<Finger> {
    const id = this.nextId++;
    let at = await spotOf(target);
    this.touching.set(id, at);
    await this.send('touchStart');

    const moveTo = async (destination: Spot | Locator, steps = 4) => {
      const from = at;
      const to = await spotOf(destination);
      for (let step = 1; step <= steps; step++) {
        const share = step / steps;
        at = { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
        this.touching.set(id, at);
        await this.send('touchMove');
      }
    };
    return {
      moveTo,
      moveBy: (x, y, steps) => moveTo({ x: at.x + x, y: at.y + y }, steps),
      lift: async () => {
        this.touching.delete(id);
        // Unlike the other kinds, an end lists the fingers that leave.
        await this.send('touchEnd', [{ id, ...at }]);
      },
    };
  }

  async tap(target: Spot | Locator) {
    const finger = await this.press(target);
    await finger.lift();
  }

  async drag(from: Spot | Locator, to: Spot | Locator, steps?: number) {
    const finger = await this.press(from);
    await finger.moveTo(to, steps);
    await finger.lift();
  }

  /** The system takes every touch away, as an incoming call does. */
  async cancel() {
    this.touching.clear();
    await this.send('touchCancel');
  }

  private async send(
    type: 'touchStart' | 'touchMove' | 'touchEnd' | 'touchCancel',
    touchPoints = [...this.touching].map(([id, spot]) => ({ id, ...spot })),
  ) {
    await this.session.send('Input.dispatchTouchEvent', { type, touchPoints });
  }
}
