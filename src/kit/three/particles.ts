/** Sparks, dust and rising numbers: started once, and from then on drawn by themselves. */
import { TAU } from '../../sim/maths.ts';
import { dice } from '../canvas/dice.ts';
import { easeOut } from '../easing.ts';
import { Recycler } from './recycler.ts';
import type { CommonPicture } from './sheet.ts';
import type { Sprites } from './sprites.ts';

/** A kind of burst. Keep each as a constant. */
export interface Burst<Own extends string = never> {
  readonly picture: Own | CommonPicture;
  /** Used in turn. */
  readonly colours: readonly string[];
  readonly count: number;
  readonly seconds: number;
  readonly radius: number;
  /** The radius at the end, as a share of the first. */
  readonly growth?: number;
  /** Metres a second, outward and upward. */
  readonly speed?: number;
  readonly rise?: number;
  readonly gravity?: number;
  readonly opacity?: number;
  readonly light?: number;
  /** True keeps the picture upright. Otherwise it points the way that it flies. */
  readonly upright?: boolean;
}

interface Mote {
  age: number;
  life: number;
  x: number;
  y: number;
  z: number;
  colour: string;
  size: number;
}

interface Particle<Own extends string> extends Mote {
  burst: Burst<Own> | null;
  heading: number;
  vigour: number;
}

const mote = (): Mote => ({ age: 0, life: 0, x: 0, y: 0, z: 0, colour: '', size: 0 });
const NUMBER_SECONDS = 0.7;

export class Particles<Own extends string = never> {
  /** The share of each burst that is made. The quality level sets it. */
  plenty = 1;
  private readonly roll = dice(1);
  private readonly particles = new Recycler<Particle<Own>>(700, () => ({
    ...mote(),
    burst: null,
    heading: 0,
    vigour: 0,
  }));
  private readonly numbers = new Recycler(28, () => ({ ...mote(), figures: '' }));

  constructor(
    private readonly sprites: Sprites<Own>,
    private readonly labels: Sprites<Own>,
  ) {}

  burst(burst: Burst<Own>, x: number, y: number, z: number, size = 1): void {
    const count = Math.ceil(burst.count * this.plenty);
    const first = this.roll(0, TAU);
    for (let index = 0; index < count; index++) {
      const particle = this.particles.start(burst.seconds * this.roll(0.75, 1.15));
      place(particle, x, y, z, burst.colours[index % burst.colours.length] ?? '#ffffff', size);
      particle.burst = burst;
      particle.heading = first + ((index + this.roll(0, 0.7)) / count) * TAU;
      particle.vigour = this.roll(0.6, 1.2);
    }
  }

  /** A number that jumps up and is gone. `height` is that of its digits, in metres. Of two that would overlap, the larger shows. */
  number(figures: string, x: number, y: number, z: number, colour: string, height: number): void {
    const rival = this.numbers.find(
      (other) =>
        other.age < NUMBER_SECONDS * 0.6 &&
        Math.abs(other.x - x) < (height + other.size) * 0.65 &&
        Math.abs(other.z - z) < (height + other.size) * 0.8,
    );
    if (rival && rival.size > height * 0.9) return;
    if (rival) rival.life = 0;
    const number = this.numbers.start(NUMBER_SECONDS);
    place(number, x + this.roll(-0.15, 0.15), y, z, colour, height);
    number.figures = figures;
  }

  draw(elapsedSeconds: number): void {
    this.particles.advance(elapsedSeconds, this.drawParticle);
    this.numbers.advance(elapsedSeconds, this.drawNumber);
  }

  clear(): void {
    this.particles.clear();
    this.numbers.clear();
  }

  private readonly drawParticle = (particle: Particle<Own>, spent: number): void => {
    const { burst, age, heading, vigour, size } = particle;
    if (!burst) return;
    const { speed = 0, rise = 0, gravity = 0, growth = 1, opacity = 1 } = burst;
    // The air slows it to a stop at the end of its life.
    const flown = speed * vigour * size * age * (1 - spent / 2);
    const x = particle.x + Math.cos(heading) * flown;
    const y = Math.max(0.05, particle.y + (rise * vigour - (gravity * age) / 2) * age);
    const z = particle.z + Math.sin(heading) * flown;
    const radius = burst.radius * size * (0.6 + vigour * 0.4) * (1 + (growth - 1) * spent);
    this.sprites
      .in(particle.colour, opacity * Math.min(1, (1 - spent) * 2.5), burst.light)
      .add(burst.picture, x, y, z, radius, burst.upright ? 0 : -heading);
  };

  private readonly drawNumber = (number: Mote & { figures: string }, spent: number): void => {
    // It shrinks away, since a faded number turns to mud over a crowd.
    const pop = Math.min(1 + Math.max(0, 0.5 - spent * 4), (1 - spent) * 6);
    const risen = easeOut(spent);
    this.labels
      .in(number.colour)
      .write(number.figures, number.x, number.y + risen * 1.1, number.z, number.size * pop);
  };
}

function place(thing: Mote, x: number, y: number, z: number, colour: string, size: number): void {
  thing.x = x;
  thing.y = y;
  thing.z = z;
  thing.colour = colour;
  thing.size = size;
}
