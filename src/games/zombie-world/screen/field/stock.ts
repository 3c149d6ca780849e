/** Every baked picture that the field stamps, at one sharpness. One that was not baked ahead is baked when asked for. */
import { haze } from '../../../../kit/canvas/glow.ts';
import { letter } from '../../../../kit/canvas/lettering.ts';
import { fill, type Pen } from '../../../../kit/canvas/pen.ts';
import { oval } from '../../../../kit/canvas/shapes.ts';
import {
  around,
  bake,
  dyed,
  outlined,
  Shelf,
  spanning,
  stamp,
  tinted,
  type Bounds,
  type Sprite,
} from '../../../../kit/canvas/sprite.ts';
import type { Steps } from '../../../../kit/jobs.ts';
import { idsOf } from '../../../../sim/ids.ts';
import { TAU, type Point } from '../../../../sim/maths.ts';
import { RADIANS_PER_DEGREE } from '../../content/field.ts';
import type { ItemId } from '../../content/items.ts';
import type { View } from '../../protocol.ts';
import { bakeBeam } from '../art/beam.ts';
import { drawFlame } from '../art/flame.ts';
import { bakeItem } from '../art/items.ts';
import { CYAN } from '../art/palette.ts';
import { bakeFigure } from '../art/props.ts';
import { AT_REST, bend, posed, type Part, type Pose, type Puppet } from '../art/puppet.ts';
import type { Drawing } from '../looks/weapons.ts';

const WASHES = {
  golden: (sprite: Sprite) => dyed(sprite, '#ffc828'),
  frozen: (sprite: Sprite) => dyed(sprite, '#9fd4ff'),
  poisoned: (sprite: Sprite) => dyed(sprite, '#5c9a14'),
  burning: (sprite: Sprite) => tinted(sprite, '#ff6a1070'),
  hit: (sprite: Sprite) => tinted(sprite, '#ff403088'),
  unlit: (sprite: Sprite) => tinted(sprite, '#0c0c1cf0'),
};

export type Wash = keyof typeof WASHES;

/** Figures are shown larger than they are drawn, so they are baked finer to match. */
const FIGURE_FINENESS = 1.25;
/** There are hundreds of them, and the dark hides their detail. */
const FINEST_SILHOUETTE = 1.25;
const FLICKER_FRAMES = 8;
/** A turn at which each frame of a loop shows. */
export const LOOP_TURNS = Array.from({ length: FLICKER_FRAMES }, (_, frame) => frame / FLICKER_FRAMES);
/** The beam fades over its last stretch, so it is drawn longer than it reaches. */
const BEAM_OVERSHOOT = 1.15;
const MOST_WORDS = 256;

export class Stock {
  private readonly named = new Shelf<string>();
  private readonly figures = new Shelf<Drawing>();
  private readonly edged = new Shelf<Drawing>();
  private readonly washes = new Shelf<Sprite, Shelf<Wash>>();
  private readonly shadows = new Shelf<Puppet>();
  private readonly lettered = new Shelf<string>(MOST_WORDS);
  private readonly silhouettes = new Shelf<Puppet, Shelf<Pose>>();
  private readonly gazes = new Shelf<Puppet, Shelf<Part>>();
  private readonly fits = new Shelf<Sprite>();

  /** `density` is canvas pixels to one field pixel. */
  constructor(
    readonly density: number,
    readonly highContrast: boolean,
  ) {}

  picture(name: string, bounds: Bounds, draw: Drawing): Sprite {
    return this.named.get(name, () => bake(bounds, this.density, draw));
  }

  /** Something outlined that stands at (0, 0). Give a name to a drawing that is not always the same function. */
  figure(draw: Drawing, name?: string): Sprite {
    const make = (): Sprite => bakeFigure(this.density * FIGURE_FINENESS, draw);
    return name ? this.named.get(name, make) : this.figures.get(draw, make);
  }

  part({ draw }: Part, wash: Wash | null): Sprite {
    const plain = this.figure(draw);
    const sprite = this.highContrast ? this.edged.get(draw, () => outlined(plain, 1.2, '#ffffff')) : plain;
    return wash ? this.washes.get(sprite, () => new Shelf()).get(wash, () => WASHES[wash](sprite)) : sprite;
  }

  /** Bakes each part in every wash, the shadow, and a silhouette in each of `poses`. */
  *bakePuppet(puppet: Puppet, poses: readonly Pose[]): Steps {
    for (const part of puppet.parts) {
      for (const wash of idsOf(WASHES)) this.part(part, wash);
      if (part.eyes) this.eyes(puppet, part);
      yield;
    }
    this.shadow(puppet);
    for (const pose of poses) {
      yield;
      this.silhouette(puppet, pose);
    }
  }

  /** A whole unlit body as one picture, since each turned part costs as much to draw as several upright ones. */
  silhouette(puppet: Puppet, pose: Pose): Sprite {
    return this.silhouettes
      .get(puppet, () => new Shelf())
      .get(pose, () => {
        const corners: Point[] = [];
        for (const part of puppet.parts) {
          const { left, top, width, height } = this.part(part, 'unlit');
          const transform = (a: number, b: number, c: number, d: number, e: number, f: number): void => {
            for (const x of [left, left + width])
              for (const y of [top, top + height])
                corners.push({ x: a * x + c * y + e, y: b * x + d * y + f });
          };
          bend({ transform }, puppet, part, pose);
        }
        return bake(
          spanning(corners, 0),
          Math.min(this.density * FIGURE_FINENESS, FINEST_SILHOUETTE),
          (pen) => posed(pen, puppet, pose, (part) => stamp(pen, this.part(part, 'unlit'))),
        );
      });
  }

  /** All the eyes of one part, glowing. */
  eyes(puppet: Puppet, part: Part): Sprite {
    return this.gazes
      .get(puppet, () => new Shelf())
      .get(part, () => {
        const size = 0.2 + puppet.radius / 100;
        const places = (part.eyes ?? []).map(([x, y]) => ({ x, y }));
        return bake(spanning(places, 16 * size), this.density * FIGURE_FINENESS, (pen) => {
          for (const { x, y } of places) {
            haze(pen, x, y, 16 * size, '#ff1a10');
            fill(pen, oval(x, y, 4 * size), '#ff8a6c');
          }
        });
      });
  }

  /** A figure that stays upright and at one size, resampled to lie pixel for pixel when stamped at `scale`. */
  fitted(figure: Sprite, scale = 1): Sprite {
    return this.fits.get(figure, () => bake(figure, this.density * scale, (pen) => stamp(pen, figure)));
  }

  beam({ halfDegrees, reachPixels }: NonNullable<View['flashlight']>): Sprite {
    return this.named.get(`beam ${halfDegrees} ${reachPixels}`, () =>
      bakeBeam(halfDegrees * RADIANS_PER_DEGREE, reachPixels * BEAM_OVERSHOOT, '#ffbc50'),
    );
  }

  shadow(puppet: Puppet): Sprite {
    return this.shadows.get(puppet, () => {
      const whole = bakeFigure(0.7, (pen) => posed(pen, puppet, AT_REST, (part) => part.draw(pen)));
      return tinted(whole, '#150c2a');
    });
  }

  /** With the cyan edge of a pickup. */
  item(item: ItemId): Sprite {
    return this.named.get(item, () => outlined(bakeItem(item, this.density * FIGURE_FINENESS), 1.3, CYAN));
  }

  /** One frame of a loop. `draw` is given the loop's angle. */
  looped(name: string, turns: number, bounds: Bounds, draw: (pen: Pen, radians: number) => void): Sprite {
    const frame = Math.floor(turns * FLICKER_FRAMES) % FLICKER_FRAMES;
    return this.named.get(name + frame, () =>
      bake(bounds, this.density * FIGURE_FINENESS, (pen) => draw(pen, (frame / FLICKER_FRAMES) * TAU)),
    );
  }

  flame(turns: number): Sprite {
    return this.looped('flame', turns, { left: -11, top: -30, width: 22, height: 31 }, drawFlame);
  }

  words(words: string, size: number, colour: string): Sprite {
    return this.lettered.get(`${size}${colour}${words}`, () =>
      bake(around((words.length * size) / 2 + 4, size * 0.8), this.density, (pen) =>
        letter(pen, words, 0, 0, { size, colour, outline: size * 0.22 }),
      ),
    );
  }
}
