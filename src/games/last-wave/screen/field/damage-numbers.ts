/** Draws the sums of the hero's hits. */
import { SUNLIGHT, WHITE } from '../../../../colosseum/cast/palette.ts';
import { easeOut } from '../../../../kit/easing.ts';
import type { Track } from '../../../../kit/three/tracks.ts';
import { clamp } from '../../../../sim/maths.ts';
import { roominess } from './framing.ts';
import type { Arena } from './pictures.ts';
import { SHOWN_SECONDS, Tallies, type Blow, type Tally } from './tallies.ts';

const DIGIT_PIXELS = 20;
/** Sums that are nearer than this many digits' heights would overlap. */
const SPOT_DIGITS = 2.4;
/** A number over an enemy this near to the hero would be hidden, so it steps aside. */
const CLEAR = { sideMetres: 1, sideDigits: 1.3, northMetres: 3, southMetres: 5.5 };
/** A number keeps within this share of the screen's width, since one that is cut reads as another. */
const INSIDE_SHARE = 0.88;
/** Half the width of a digit, by its height. */
const HALF_DIGIT = 0.28;

export function digitMetres({ camera }: Arena): number {
  return DIGIT_PIXELS * roominess(camera) * camera.metresPerPixel;
}

export class DamageNumbers {
  private readonly tallies = new Tallies();
  private readonly blow: Blow = { id: 0, x: 0, y: 0, damage: 0, critical: false, blocked: false };

  constructor(private readonly arena: Arena) {}

  add({ id, x, y, damage, critical, blocked }: Blow, hero: Track): void {
    const { blow } = this;
    const { camera } = this.arena;
    if (!camera.sees(x, 1, y, 1)) return;
    const digit = digitMetres(this.arena);
    const side = CLEAR.sideMetres + CLEAR.sideDigits * digit;
    const hidden =
      Math.abs(x - hero.x) < side && y > hero.z - CLEAR.northMetres && y < hero.z + CLEAR.southMetres;
    blow.id = id;
    blow.x = hidden ? hero.x + (x < hero.x ? -side : side) : x;
    blow.y = y;
    blow.damage = damage;
    blow.critical = critical;
    blow.blocked = blocked;
    this.tallies.add(blow, digit * SPOT_DIGITS);
  }

  draw(elapsedSeconds: number): void {
    this.tallies.advance(elapsedSeconds, this.write);
  }

  private readonly write = ({ figures, x, y, damage, critical, blocked, age, idle }: Tally): void => {
    // It swells at each hit, and shrinks away, since a faded number turns to mud over a crowd.
    const pop = Math.min(1 + Math.max(0, 0.35 - idle * 4), (1 - idle / SHOWN_SECONDS) * 6);
    const size = (blocked ? 0.75 : critical ? 1.1 : 0.85) + Math.min(0.3, Math.log10(1 + damage) * 0.1);
    const { camera, labels } = this.arena;
    const height = digitMetres(this.arena) * size;
    const middle = camera.eye.position.x;
    const reach =
      (camera.width * camera.metresPerPixel * INSIDE_SHARE) / 2 - figures.length * height * HALF_DIGIT;
    labels
      .in(blocked ? '#aab3d7' : critical ? SUNLIGHT : WHITE)
      .write(
        figures,
        clamp(x, middle - reach, middle + reach),
        1.7 + easeOut(age / SHOWN_SECONDS),
        y - 0.5,
        height * pop,
      );
  };
}
