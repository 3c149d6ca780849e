/** Every baked picture that the field stamps, at one sharpness. Each is baked when it is first needed. */
import { letter } from '../../../../kit/canvas/lettering.ts';
import type { Pen } from '../../../../kit/canvas/pen.ts';
import {
  around,
  bake,
  dyed,
  outlined,
  Shelf,
  tinted,
  type Bounds,
  type Sprite,
} from '../../../../kit/canvas/sprite.ts';
import { TAU } from '../../../../sim/maths.ts';
import type { ItemId } from '../../content/items.ts';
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
  unlit: (sprite: Sprite) => tinted(sprite, '#0c0c1cf0'),
};

export type Wash = keyof typeof WASHES;

/** Figures are shown larger than they are drawn, so they are baked finer to match. */
const FIGURE_FINENESS = 1.25;
const FLICKER_FRAMES = 8;
const MOST_WORDS = 96;

export class Stock {
  private readonly named = new Shelf<string>();
  private readonly figures = new Shelf<Drawing>();
  private readonly edged = new Shelf<Drawing>();
  private readonly washes = new Shelf<Sprite, Shelf<Wash>>();
  private readonly shadows = new Shelf<Puppet>();
  private readonly lettered = new Shelf<string>(MOST_WORDS);
  private partsBakedAhead = 0;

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

  /** Bakes `count` more parts, so that a zombie's first coming costs no frames in a fight. */
  bakeAhead(parts: readonly Part[], count: number): void {
    for (const next of parts.slice(this.partsBakedAhead, this.partsBakedAhead + count)) {
      this.part(next, 'hit');
      this.part(next, 'unlit');
      this.partsBakedAhead++;
    }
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
