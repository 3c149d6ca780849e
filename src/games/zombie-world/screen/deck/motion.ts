/** The small movements that make a machine feel heavy: kicks, and the pieces that it throws out. */
import { blended } from '../../../../kit/canvas/pen.ts';
import { settings } from '../../../../kit/settings.ts';
import type { Point } from '../../../../sim/maths.ts';
import type { Easel, Picture } from './easel.ts';

/** Any less moves a gun by under half a pixel, and would keep it turned, which is slow to draw. */
const LEAST_KICK = 0.03;

/** Jumps to 1 when struck, and dies away. */
export class Kick {
  size = 0;

  constructor(private readonly fadePerSecond = 14) {}

  strike(): void {
    if (!settings.value.reducedMotion) this.size = 1;
  }

  advance(elapsedSeconds: number): void {
    this.size *= Math.exp(-this.fadePerSecond * elapsedSeconds);
    if (this.size < LEAST_KICK) this.size = 0;
  }
}

interface Scrap {
  readonly part: Picture;
  readonly from: Point;
  readonly speed: Point;
  readonly spin: number;
  seconds: number;
}

const GRAVITY = 1100;
const SCRAP_SECONDS = 0.6;

export class Scraps {
  private flying: Scrap[] = [];

  toss(part: Picture, from: Point, speed: Point, spin: number): void {
    if (settings.value.reducedMotion) return;
    const vary = (figure: number): number => figure * (0.7 + Math.random() * 0.6);
    this.flying.push({
      part,
      from,
      speed: { x: vary(speed.x), y: vary(speed.y) },
      spin: vary(spin),
      seconds: 0,
    });
  }

  advance(elapsedSeconds: number): void {
    for (const scrap of this.flying) scrap.seconds += elapsedSeconds;
    this.flying = this.flying.filter(({ seconds }) => seconds < SCRAP_SECONDS);
  }

  draw(easel: Easel): void {
    for (const { part, from, speed, spin, seconds } of this.flying) {
      const y = from.y + (speed.y + (GRAVITY * seconds) / 2) * seconds;
      const alpha = Math.min(1, 3 * (1 - seconds / SCRAP_SECONDS));
      blended(easel.pen, 'source-over', alpha, () =>
        easel.put(part, from.x + speed.x * seconds, y, spin * seconds),
      );
    }
  }
}
