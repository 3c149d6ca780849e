/** Everything that passes: particles, marks on the ground, short animations and the light they give. */
import { Jolt } from '../../../../kit/jolt.ts';
import { Particles } from '../../../../kit/particles.ts';
import type { Frame } from './frame.ts';
import type { Lamp } from './light-map.ts';
import { Notices } from './notices.ts';
import { drawParticles, type Speck } from './sprays.ts';

/** A short animation. `age` runs from 0 to 1. */
export interface Flourish {
  readonly seconds: number;
  readonly lamp?: Lamp;
  draw(frame: Frame, age: number): void;
}

export class Layer {
  private playing: { flourish: Flourish; age: number }[] = [];

  /** Past `limit`, the oldest makes way. */
  constructor(private readonly limit: number) {}

  add(flourish: Flourish): void {
    if (this.playing.push({ flourish, age: 0 }) > this.limit) this.playing.shift();
  }

  get lamps(): Lamp[] {
    return this.playing.flatMap(({ flourish: { lamp }, age }) =>
      lamp ? [{ ...lamp, strength: lamp.strength * (1 - age) }] : [],
    );
  }

  draw(frame: Frame): void {
    for (const entry of this.playing) {
      entry.flourish.draw(frame, entry.age);
      frame.pen.globalAlpha = 1;
      entry.age += frame.seconds / entry.flourish.seconds;
    }
    this.playing = this.playing.filter(({ age }) => age < 1);
  }
}

export class Effects {
  readonly jolt = new Jolt();
  readonly marks = new Layer(36);
  /** These two are darkened by the night. */
  readonly remains = new Layer(24);
  readonly debris = new Particles<Speck>(140);
  /** These shine through it. */
  readonly bursts = new Layer(40);
  readonly sparks = new Particles<Speck>(200);
  readonly flights = new Layer(24);
  readonly notices = new Notices();

  drawDebris(frame: Frame): void {
    this.debris.advance(frame.seconds);
    drawParticles(frame, this.debris.live);
    this.remains.draw(frame);
  }

  drawSparks(frame: Frame): void {
    this.sparks.advance(frame.seconds);
    drawParticles(frame, this.sparks.live);
    this.bursts.draw(frame);
  }
}
