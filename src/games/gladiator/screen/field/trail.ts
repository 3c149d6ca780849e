/** The arc that a weapon leaves in the air. */
import { Vector3 } from 'three';
import { itemAt } from '../../../../sim/ids.ts';
import { lerp } from '../../../../sim/maths.ts';
import type { Spot } from './spot.ts';
import type { Streaks } from './streaks.ts';

const SECONDS = 0.17;
const MOST_PLACES = 40;
/** A swing takes only a few frames, so the way between two of them is filled in. */
const STEP_METRES = 0.14;
const MOST_STEPS = 10;

const newPlace = (): { base: Vector3; tip: Vector3; freshness: number } => ({
  base: new Vector3(),
  tip: new Vector3(),
  freshness: 0,
});

/** Goes round `pivot`, as a hand does. */
function swing(into: Vector3, from: Vector3, to: Spot, pivot: Spot, share: number): void {
  const reach = lerp(from.distanceTo(pivot), into.copy(to).distanceTo(pivot), share);
  into
    .lerp(from, 1 - share)
    .sub(pivot)
    .setLength(reach)
    .add(pivot);
}

export class Trail {
  private readonly places = Array.from({ length: MOST_PLACES }, newPlace);
  private readonly last = newPlace();
  private newest = 0;
  private colour = '';

  constructor(private readonly streaks: Streaks) {}

  /** Call it once a frame. `colour` is null while the weapon leaves no trail. */
  draw(
    { base, tip, chest }: Record<'base' | 'tip' | 'chest', Spot>,
    colour: string | null,
    elapsedSeconds: number,
  ): void {
    const { places, last } = this;
    const faded = elapsedSeconds / SECONDS;
    // The newest place is the last to fade.
    if (itemAt(places, this.newest).freshness > 0)
      for (const place of places) place.freshness = Math.max(0, place.freshness - faded);
    if (colour && elapsedSeconds > 0) {
      this.colour = colour;
      // A gap parts this swing from the last.
      if (last.freshness === 0) this.next().freshness = 0;
      const steps = Math.min(MOST_STEPS, Math.ceil(last.tip.distanceTo(tip) / STEP_METRES));
      for (let step = last.freshness === 0 ? 0 : 1; step <= steps; step++) {
        const place = this.next();
        const share = step / (steps || 1);
        swing(place.base, last.base, base, chest, share);
        swing(place.tip, last.tip, tip, chest, share);
        place.freshness = Math.max(0.01, 1 - faded * (1 - share));
      }
    }
    if (elapsedSeconds > 0) last.freshness = colour ? 1 : 0;
    last.base.copy(base);
    last.tip.copy(tip);
    for (let back = 0; back < MOST_PLACES - 1; back++) {
      const old = itemAt(places, (this.newest + MOST_PLACES - back - 1) % MOST_PLACES);
      if (old.freshness === 0) return;
      this.streaks.sheet(old, itemAt(places, (this.newest + MOST_PLACES - back) % MOST_PLACES), this.colour);
    }
  }

  private next(): ReturnType<typeof newPlace> {
    this.newest = (this.newest + 1) % MOST_PLACES;
    return itemAt(this.places, this.newest);
  }
}
