/** What is about to land or go off in a warned circle: a slung stone, a boulder, a pot of fire. */
import { FIRE, IRON, SUNLIGHT } from '../../../../colosseum/cast/palette.ts';
import type { Track } from '../../../../kit/three/tracks.ts';
import { lerp, type Point } from '../../../../sim/maths.ts';
import type { SeenWarning } from '../../protocol-field.ts';
import type { Payload } from '../looks/enemy-look.ts';
import type { Arena } from './pictures.ts';

const HAND_METRES = 2;
const ARC_METRES = 5.5;
const SKY_METRES = 22;
/** The stone's trail: how many puffs, and how much of the flight lies between two. */
const WAKE = { puffs: 4, share: 0.035 };

export class Payloads {
  /** Where the throws of this frame began, in the order in which their circles will appear. */
  private readonly throwers: Point[] = [];
  private readonly origins = new WeakMap<Track, Point | undefined>();

  constructor(private readonly arena: Arena) {}

  thrown(from: Point): void {
    this.throwers.push(from);
  }

  /** Gives a new circle its thrower. With none, as in a run that was just resumed, the stone falls from the sky. */
  claim(circle: Track): void {
    this.origins.set(circle, this.throwers.shift());
  }

  end(): void {
    this.throwers.length = 0;
  }

  draw(payload: Payload, warning: SeenWarning, circle: Track): void {
    if (payload.comes === 'lies') return this.drawPot(payload, warning);
    const { sprites, shadows } = this.arena;
    const { x, y: z, progress, id } = warning;
    const from = payload.comes === 'thrown' ? this.origins.get(circle) : undefined;
    for (let back = WAKE.puffs; back >= 0; back--) {
      const share = Math.max(0, progress - back * WAKE.share);
      const east = from ? lerp(from.x, x, share) : x;
      const south = from ? lerp(from.y, z, share) : z;
      const height = from
        ? HAND_METRES * (1 - share) + ARC_METRES * 4 * share * (1 - share)
        : SKY_METRES * (1 - share);
      const fading = 1 - back / (WAKE.puffs + 1);
      if (back > 0) {
        sprites
          .in(payload.tumbles ? IRON : payload.colour, fading * 0.8)
          .add('puff', east, height + 0.3, south, payload.radius * fading * 0.8);
      } else {
        sprites
          .in()
          .add(
            payload.picture,
            east,
            height + 0.3,
            south,
            payload.radius,
            payload.tumbles ? id + progress * 9 : 0,
          );
        shadows.add(east, south, payload.radius * progress);
      }
    }
  }

  /** It swells and shakes as its fuse burns down. */
  private drawPot({ picture, radius }: Payload, { x, y: z, progress }: SeenWarning): void {
    const { sprites, shadows } = this.arena;
    const size = radius * (1 + progress * progress * 0.35);
    const fuse = size * (3.4 - progress * 0.8);
    shadows.add(x, z, size * 0.8);
    sprites.in(FIRE, progress, 0.5).add('glow', x, size, z, size * 2.4);
    sprites.in().add(picture, x, size, z, size, Math.sin(progress * 40) * progress * 0.25);
    sprites.in(FIRE).add('star', x, fuse, z, size * 0.75, progress * 14);
    sprites.in(SUNLIGHT).add('star', x, fuse, z, size * 0.5, -progress * 20);
  }
}
