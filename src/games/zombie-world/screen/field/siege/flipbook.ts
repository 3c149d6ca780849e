/** A puppet's common poses, each baked whole with its shadow. One is copied pixel for pixel, where a puppet's parts are turned. */
import { haze } from '../../../../../kit/canvas/glow.ts';
import { clipped, placed, type Pen } from '../../../../../kit/canvas/pen.ts';
import { box } from '../../../../../kit/canvas/shapes.ts';
import {
  bake,
  inkedBounds,
  Shelf,
  stamp,
  type Bounds,
  type Sprite,
} from '../../../../../kit/canvas/sprite.ts';
import type { Steps } from '../../../../../kit/jobs.ts';
import { itemAt } from '../../../../../sim/ids.ts';
import { TAU } from '../../../../../sim/maths.ts';
import { HAZES } from '../../art/palette.ts';
import { AT_REST, posed, type Pose, type Puppet } from '../../art/puppet.ts';
import { blow, type Actor } from '../actor.ts';
import type { Stock, Wash } from '../stock.ts';

const WALKS = 10;
const BLOWS = 6;
const RISES = 5;

interface Page {
  readonly pose: Pose;
  /** The share of its height that is under the ground. */
  readonly sunk: number;
}

const pages = (count: number, page: (share: number) => Page): Page[] =>
  Array.from({ length: count }, (_, index) => page((index + 0.5) / count));

const PAGES = [
  ...pages(WALKS, (share) => ({ pose: { ...AT_REST, step: share * TAU, vigour: 1, reach: 0.06 }, sunk: 0 })),
  ...pages(BLOWS, (share) => ({ pose: { ...AT_REST, ...blow(share) }, sunk: 0 })),
  ...pages(RISES, (share) => ({
    pose: { step: share * 9, vigour: 1, reach: 1 - share * share, crouch: 0 },
    sunk: 0.9 * (1 - share),
  })),
];

const within = (count: number, share: number): number => Math.min(count - 1, Math.floor(share * count));

/** Null for one whose pose is not in the book. */
export function pageOf({ seen: { doing, progress }, pose }: Actor): number | null {
  if (doing === 'walking') return within(WALKS, (pose.step / TAU) % 1);
  if (doing === 'striking') return WALKS + within(BLOWS, progress);
  return doing === 'rising' ? WALKS + BLOWS + within(RISES, progress) : null;
}

export type Shade = Wash | 'lit';

export class Flipbook {
  private readonly sprites: Partial<Record<Shade, (Sprite | undefined)[]>> = {};
  private readonly bounds = new Shelf<Page, Bounds>();

  constructor(
    private readonly stock: Stock,
    private readonly puppet: Puppet,
    private readonly scale: number,
  ) {}

  /** Its feet are at (0, 0). The rarer shades are baked when first shown. */
  sprite(page: number, shade: Shade): Sprite {
    return ((this.sprites[shade] ??= [])[page] ??= this.bakePage(itemAt(PAGES, page), shade));
  }

  *bakeAhead(): Steps {
    for (let page = 0; page < PAGES.length; page++) {
      this.sprite(page, 'lit');
      this.sprite(page, 'dim');
      yield;
    }
  }

  private bakePage(page: Page, shade: Shade): Sprite {
    const { height } = this.puppet;
    const reach = height * this.scale;
    const limits = { left: -reach * 1.2, top: -reach * 1.6, width: reach * 2.4, height: reach * 2 };
    const bounds = this.bounds.get(page, () => inkedBounds(limits, 1, (pen) => this.draw(pen, page, 'dim')));
    return bake(bounds, this.stock.density, (pen) => this.draw(pen, page, shade));
  }

  private draw(pen: Pen, { pose, sunk }: Page, shade: Shade): void {
    const { stock, puppet, scale } = this;
    const wash = shade === 'lit' ? null : shade;
    placed(pen, { scale }, () => {
      haze(pen, 0, 0, puppet.radius * 1.1, HAZES.shadow, 0.75 + sunk, 0.36);
      clipped(pen, box(-100, -160, 200, sunk > 0 ? 162 : 200), () => {
        pen.translate(0, sunk * puppet.height);
        posed(pen, puppet, pose, (part) => {
          stamp(pen, stock.part(part, wash));
          if (part.eyes && shade === 'dim') stamp(pen, stock.eyes(puppet, part));
        });
      });
    });
  }
}
