/** The dead of a horde, as they are flung back and dwindle. */
import type { Point } from '../../sim/maths.ts';
import type { Horde } from './horde.ts';
import { STRUCK } from './pose.ts';
import { Recycler, type Fleeting } from './recycler.ts';

interface Body<Kind> extends Fleeting {
  fall: { kind: Kind; at: Point; radians: number; scale: number } | null;
}

const FALL_SECONDS = 0.34;
const FLUNG_METRES = 1.5;

export class Fallen<Kind extends string> {
  private readonly bodies = new Recycler<Body<Kind>>(36, () => ({ age: 0, life: 0, fall: null }));

  constructor(private readonly horde: Horde<Kind>) {}

  /** `radians` is the way that the blow travelled. */
  add(kind: Kind, at: Point, radians: number, scale: number): void {
    this.bodies.start(FALL_SECONDS).fall = { kind, at, radians, scale };
  }

  draw(elapsedSeconds: number, flashShare: number): void {
    this.bodies.advance(elapsedSeconds, ({ fall }, spent) => {
      if (!fall) return;
      const { kind, at, radians, scale } = fall;
      const flown = spent * FLUNG_METRES;
      const pose = this.horde.add(kind, at.x + Math.cos(radians) * flown, at.y + Math.sin(radians) * flown);
      pose.heading = radians + Math.PI;
      pose.y = Math.sin(spent * 2.6) * 0.9;
      pose.tilt = -spent * 1.8;
      pose.scale = scale * (1.1 - spent ** 3);
      pose.action = 'cheer';
      pose.progress = STRUCK;
      pose.washShare = flashShare * Math.max(0, 1 - spent * 2);
    });
  }
}
