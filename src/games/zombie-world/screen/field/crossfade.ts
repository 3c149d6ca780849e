import { blended, type Stamper } from '../../../../kit/canvas/pen.ts';
import { stamp, type Sprite } from '../../../../kit/canvas/sprite.ts';

const FADE_SECONDS = 1.6;

/** Shows one picture at a time. A new one fades in over the last. */
export class Crossfade {
  private shown: Sprite | undefined;
  private leaving: Sprite | undefined;
  private fade = 0;

  /** How much of the newest picture shows, from 0 to 1. */
  get share(): number {
    return this.leaving ? Math.min(1, 1 - this.fade) : 1;
  }

  draw(pen: Stamper, sprite: Sprite, seconds: number): void {
    if (sprite !== this.shown) [this.leaving, this.shown, this.fade] = [this.shown, sprite, 1];
    stamp(pen, sprite);
    this.fade -= seconds / FADE_SECONDS;
    const { leaving, fade } = this;
    if (leaving && fade > 0) blended(pen, 'source-over', fade, () => stamp(pen, leaving));
  }

  shows(sprites: readonly Sprite[]): boolean {
    return sprites.some((sprite) => sprite === this.shown);
  }

  /** The next picture is shown at once. */
  cut(): void {
    this.shown = undefined;
  }
}
