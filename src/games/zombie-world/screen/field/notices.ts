/** Numbers and names that pop up and drift away. */
import { stamp } from '../../../../kit/canvas/sprite.ts';
import { easeOut } from '../../../../kit/easing.ts';
import { formatNumber } from '../../../../kit/i18n.ts';
import { settings } from '../../../../kit/settings.ts';
import { clamp, type Point } from '../../../../sim/maths.ts';
import { FIELD } from '../../content/field.ts';
import type { Frame } from './frame.ts';

export interface NoticeLook {
  readonly size: number;
  readonly colour: string;
}

/** Whole points, as health is shown everywhere else. */
export const tollWords = (damage: number): string => `-${formatNumber(Math.max(1, Math.round(damage)))}`;

interface Toll {
  readonly victim: number | string;
  readonly damage: number;
}

interface Notice extends Point, NoticeLook {
  readonly words: string;
  readonly seconds: number;
  age: number;
  /** For a running total: who is being hurt, and by how much so far. */
  readonly toll?: Toll | undefined;
}

const MOST_NOTICES = 28;
const TOLL_SECONDS = 0.7;
const DRIFT_PIXELS = 26;
/** Where a notice may go when its own place is taken, in its own widths and heights. */
const SIDESTEPS = [
  [0, 0],
  [0, -1],
  [1, -0.4],
  [-1, -0.4],
  [0, -2],
  [0, 1],
] as const;

const widthOf = ({ words, size }: Notice): number => words.length * size * 0.46 + 4;
const heightNow = ({ y, age }: Notice): number =>
  y - (settings.value.reducedMotion ? 0 : easeOut(age) * DRIFT_PIXELS);

function overlap(a: Notice, b: Notice): boolean {
  const near = Math.abs(a.x - b.x) < (widthOf(a) + widthOf(b)) / 2 - 1;
  return near && Math.abs(heightNow(a) - heightNow(b)) < (a.size + b.size) * 0.4;
}

export class Notices {
  private shown: Notice[] = [];

  /** Harm to a victim whose last number still shows is added to it, so a hail of blows reads as one figure. */
  addToll({ victim, damage }: Toll, at: Point, look: NoticeLook): void {
    const earlier = this.shown.find(({ toll }) => toll?.victim === victim);
    const toll = { victim, damage: damage + (earlier?.toll?.damage ?? 0) };
    this.shown = this.shown.filter((notice) => notice !== earlier);
    this.add(tollWords(toll.damage), at, look, TOLL_SECONDS, toll);
  }

  /** It keeps inside the field, and steps aside for the others where it can. */
  add(words: string, { x, y }: Point, { size, colour }: NoticeLook, seconds: number, toll?: Toll): void {
    const wanted = { words, x, y, size, colour, seconds, toll, age: 0 };
    const width = widthOf(wanted);
    const places = SIDESTEPS.map(([across, down]) => ({
      ...wanted,
      x: clamp(x + across * width, width / 2 + 4, FIELD.width - width / 2 - 4),
      y: y + down * size,
    }));
    const free = places.find((place) => !this.shown.some((other) => overlap(place, other)));
    if (this.shown.push(free ?? places[0] ?? wanted) > MOST_NOTICES) this.shown.shift();
  }

  draw({ pen, stock, seconds, isCrowded }: Frame): void {
    for (const notice of this.shown) {
      const { words, size, colour, x, age } = notice;
      const pop = settings.value.reducedMotion || isCrowded ? 1 : 1.6 - 0.6 * easeOut(age * 5);
      pen.globalAlpha = Math.min(1, (1 - age) / 0.3);
      stamp(pen, stock.words(words, size, colour), x, heightNow(notice), pop);
      notice.age += seconds / notice.seconds;
    }
    pen.globalAlpha = 1;
    this.shown = this.shown.filter(({ age }) => age < 1);
  }
}
