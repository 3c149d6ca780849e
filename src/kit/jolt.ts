/** Hit-stop, shake and whole-screen flashes, as far as the settings allow. They are drawn only. */
import type { Point } from '../sim/maths.ts';
import { settings } from './settings.ts';

const LONGEST_STOP_SECONDS = 0.1;
/** Stops any closer together would read as a stutter. */
const STOP_GAP_SECONDS = 0.4;
const SHAKE_SECONDS = 0.5;
/** Keeps anything that flashes to three times a second. */
export const FLASH_GAP_SECONDS = 0.34;
const FLASH_SECONDS = 0.3;

export class Jolt {
  /** The colour of the latest flash. */
  flashColour = '#ffffff';
  private now = 0;
  private stoppedUntil = -Infinity;
  private tremor = 0;
  private flashedAt = -Infinity;
  private flashStrength = 0;

  /** `strength` is from 0 to 1. A weak shake does not cut a strong one short. */
  shake(strength: number): void {
    if (!settings.value.shake || settings.value.reducedMotion) return;
    this.tremor = Math.max(this.tremor, Math.min(1, strength));
  }

  /** Holds the picture for a moment. */
  stop(seconds: number): void {
    if (settings.value.reducedMotion || this.now < this.stoppedUntil + STOP_GAP_SECONDS) return;
    this.stoppedUntil = this.now + Math.min(seconds, LONGEST_STOP_SECONDS);
  }

  /** There are never more than three in a second. */
  flash(colour: string, strength: number): void {
    if (!settings.value.flashes || this.now < this.flashedAt + FLASH_GAP_SECONDS) return;
    this.flashedAt = this.now;
    this.flashColour = colour;
    this.flashStrength = strength;
  }

  /** Call it once a frame. Returns the seconds by which the picture moves on: none during a stop. */
  advance(elapsedSeconds: number): number {
    this.now += elapsedSeconds;
    this.tremor = Math.max(0, this.tremor - elapsedSeconds / SHAKE_SECONDS);
    return this.stopped ? 0 : elapsedSeconds;
  }

  get stopped(): boolean {
    return this.now < this.stoppedUntil;
  }

  /** From -1 to 1 each way: multiply it by the farthest that the picture may move. */
  get offset(): Point {
    const reach = this.tremor * this.tremor;
    return { x: Math.sin(this.now * 71) * reach, y: Math.cos(this.now * 53) * reach };
  }

  get flashAlpha(): number {
    return this.flashStrength * Math.max(0, 1 - (this.now - this.flashedAt) / FLASH_SECONDS);
  }
}
