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
import { TAU } from '../../../../sim/maths.ts';
import { RADIANS_PER_DEGREE } from '../../content/field.ts';
import type { ItemId } from '../../content/items.ts';
import type { View } from '../../protocol.ts';
import { bakeBeam } from '../art/beam.ts';
import { drawFlame } from '../art/flame.ts';
import { bakeItem } from '../art/items.ts';
import { CYAN } from '../art/palette.ts';
import { bakeFigure } from '../art/props.ts';
import { AT_REST, posed, type Part, type Puppet } from '../art/puppet.ts';
import type { Drawing } from '../looks/weapons.ts';

const WASHES = {
  golden: (sprite: Sprite) => dyed(sprite, '#ffc828'),
  frozen: (sprite: Sprite) => dyed(sprite, '#9fd4ff'),
  poisoned: (sprite: Sprite) => dyed(sprite, '#5c9a14'),
  burning: (sprite: Sprite) => tinted(sprite, '#ff6a1070'),
  hit: (sprite: Sprite) => tinted(sprite, '#ff403088'),
  dim: (sprite: Sprite) => tinted(sprite, '#161a40a8'),
  unlit: (sprite: Sprite) => tinted(sprite, '#0c0c1cf0'),
};

export type Wash = keyof typeof WASHES;

/** Figures are shown larger than they are drawn, so they are baked finer to match. */
const FIGURE_FINENESS = 1.25;
const FLICKER_FRAMES = 8;
/** A turn at which each frame of a loop shows. */
export const LOOP_TURNS = Array.from({ length: FLICKER_FRAMES }, (_, frame) => frame / FLICKER_FRAMES);
/** The beam fades over its last stretch, so it is drawn longer than it reaches. */
const BEAM_OVERSHOOT = 1.15;
const MOST_WORDS = 96;

export class Stock {
  private readonly named = new Shelf<string | Drawing>();
  private readonly figures = new Shelf<Drawing>();
  private readonly edged = new Shelf<Drawing>();
  private readonly washes = new Shelf<Sprite, Shelf<Wash>>();
  private readonly shadows = new Shelf<Puppet>();
  private readonly lettered = new Shelf<string | Drawing>(MOST_WORDS);
  private readonly gazes = new Shelf<Puppet, Shelf<Part>>();
  private readonly fits = new Shelf<Sprite>();

  /** `density` is canvas pixels to one field pixel. */
  constructor(
    readonly density: number,
    readonly highContrast: boolean,
  ) {}

  picture(name: string | Drawing, bounds: Bounds, draw: Drawing): Sprite {
    return this.named.get(name, () => bake(bounds, this.density, draw));
  }

  /** A picture that is shown up to `scale` times as large as it is drawn. */
  enlarged(draw: Drawing, bounds: Bounds, scale: number): Sprite {
    return this.named.get(draw, () => bake(bounds, this.density * scale, draw));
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

  /** Bakes each part in every wash but the `spared` one, and the shadow. */
  *bakePuppet(puppet: Puppet, spared?: Wash): Steps {
    for (const part of puppet.parts) {
      for (const wash of idsOf(WASHES)) if (wash !== spared) this.part(part, wash);
      if (part.eyes) this.eyes(puppet, part);
      yield;
    }
    this.shadow(puppet);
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

  /** Words that may never come again are let go in time, unless they are among the `keptWords`. */
  words(words: string, size: number, colour: string, shelf = this.lettered): Sprite {
    const name = size + colour + words;
    return (
      this.named.find(name) ??
      shelf.get(name, () =>
        bake(around((words.length * size) / 2 + 4, size * 0.8), this.density, (pen) =>
          letter(pen, words, 0, 0, { size, colour, outline: size * 0.22 }),
        ),
      )
    );
  }

  keptWords(words: string, size: number, colour: string): Sprite {
    return this.words(words, size, colour, this.named);
  }
}
