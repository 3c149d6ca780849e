/** What the blasts' spectacles are made of: spears, fireballs, a sun that rises, and two specials that join. */
import { easeOut } from '../../../../kit/easing.ts';
import { distance, TAU, type Point } from '../../../../sim/maths.ts';
import { COLUMNS, columnOf, rowOf, ROWS } from '../../protocol-cells.ts';
import { DEPTH } from '../layers/pane.ts';
import { BARB, RUBBLE } from '../looks/specials.ts';
import { liveliness, pointOf } from './motions.ts';
import type { Show } from './show.ts';
import { brightness, DUST, GLINTS, STREAKS, type Spray } from './sparks.ts';
import { arch } from './timeline.ts';
import type { Token } from './token.ts';

/** One blast, as it is about to be shown. */
export interface Scene {
  readonly show: Show;
  readonly at: Point;
  readonly cells: readonly number[];
  readonly colour: string;
  readonly light: string;
  /** The special itself, and the other of a pair. */
  readonly tokens: readonly Token[];
}

/** Cells a second. */
export const SPEAR_SPEED = 21;
export const SUNLIGHT = '#ffd95a';

const SMOKE: Spray = { ...DUST, count: 9, seconds: 0.46, radius: 0.36, reach: 0.95 };
const FIRE: Spray = { ...DUST, count: 10, seconds: 0.36, radius: 0.42, reach: 0.72 };

function spear(
  { show, colour, light }: Scene,
  from: Point,
  across: number,
  down: number,
  girth: number,
): void {
  const { flats, solids } = show;
  const room = across ? (across > 0 ? COLUMNS - 1 - from.x : from.x) : down > 0 ? ROWS - 1 - from.y : from.y;
  const length = room + 0.5;
  show.timeline.play(0.5, (share, age) => {
    const flown = age * SPEAR_SPEED;
    const lit = Math.min(length, flown);
    const [endX, endY, fade] = [from.x + across * lit, from.y + down * lit, 1 - share];
    const opacity = brightness() * Math.min(1, fade * 2);
    flats.in(colour, opacity, 0.2).span('beam', from.x, from.y, endX, endY, 0.62 * girth * fade ** 0.5);
    flats.in('#ffffff', opacity).span('beam', from.x, from.y, endX, endY, 0.26 * girth * fade);
    if (flown > length + 0.8) return;
    const [x, y, tail] = [from.x + across * flown, from.y + down * flown, Math.min(flown, 2.4)];
    flats.in(light, 1, 0.4, DEPTH.held).span('comet', x - across * tail, y - down * tail, x, y, 0.5 * girth);
    flats.add('glow', x, y, 0.9 * girth);
    solids.at(x, y, 1.7 * girth, DEPTH.front).roll = Math.atan2(-across, -down);
    solids.add(BARB);
  });
  const end = { x: from.x + across * length, y: from.y + down * length };
  show.timeline.after(length / SPEAR_SPEED, () => show.sparks.spray(STREAKS, end, light, 0.45));
}

/** Both ways along every row and column that the blast runs through. */
export function spears(scene: Scene, girth: number): void {
  const { show, at, cells, light } = scene;
  // A neighbour may lie in a parallel lane, and so counts only on a board too narrow for any other.
  const near = cells.some((cell) => distance(at, pointOf(cell)) >= 2) ? 1 : 0;
  const rows = new Set(cells.filter((cell) => Math.abs(columnOf(cell) - at.x) > near).map(rowOf));
  const columns = new Set(cells.filter((cell) => Math.abs(rowOf(cell) - at.y) > near).map(columnOf));
  for (const way of [-1, 1]) {
    for (const y of rows) spear(scene, { x: at.x, y }, way, 0, girth);
    for (const x of columns) spear(scene, { x, y: at.y }, 0, way, girth);
  }
  show.sparks.flare('star', at, '#ffffff', 1.2 * girth);
  show.sparks.ring(at, light, 1.1 * girth);
}

export function fireball({ show, at, cells, colour, light }: Scene): void {
  const { sparks } = show;
  const size = Math.max(1.5, ...cells.map((cell) => distance(at, pointOf(cell)) * 0.9));
  sparks.spray(SMOKE, at, '#8a3a3c', size);
  sparks.flare('glow', at, colour, size * 1.9, 0.4, 0.4);
  sparks.spray(FIRE, at, '#ff7a1c', size);
  sparks.spray(FIRE, at, '#ffc42c', size * 0.66);
  sparks.spray(FIRE, at, '#fff2a0', size * 0.34);
  sparks.flare('bang', at, '#fff8d8', size * 0.75, 0.11, 0);
  sparks.ring(at, light, size * 1.5, 0.32);
  sparks.spray(STREAKS, at, '#ffe890', size * 0.8);
  sparks.shatter(RUBBLE, at, colour, 6, 0.26, size * 1.3);
  show.motions.shove(at, size * 0.6);
}

/** It swells and whitens. Two circle each other, ever faster, until they are one. */
export function swell({ show, at, tokens }: Scene, seconds: number, size: number, light = SUNLIGHT): void {
  const lively = liveliness();
  const [, partner] = tokens;
  const bearing = partner ? Math.atan2(rowOf(partner.cell) - at.y, columnOf(partner.cell) - at.x) : 0;
  tokens.forEach((token, index) => {
    const [across, down] = [at.x - columnOf(token.cell), at.y - rowOf(token.cell)];
    show.timeline.play(seconds, (share) => {
      const orbit = partner ? arch(share ** 0.7) * 0.3 * size * lively : 0;
      const turn = bearing + (index + 1) * Math.PI + share * share * TAU * 1.5;
      token.x += across * easeOut(share * 2) + Math.cos(turn) * orbit;
      token.y += down * easeOut(share * 2) + Math.sin(turn) * orbit;
      token.scale *= 1 + (size - 1) * easeOut(share);
      token.flash = share ** 4 * 0.8;
      token.layer = 2 + index;
    });
  });
  if (!partner) return;
  show.dim(0.5, seconds + 0.15);
  for (const share of [0, 0.25, 0.5]) show.sparks.gather(at, light, size * 1.7, seconds / 2, seconds * share);
  halo(show, at, light, size * 1.5, seconds);
}

/** Wheeling rays, over the board and behind whatever has been lifted from it. */
export function halo(
  { timeline, flats }: Show,
  { x, y }: Point,
  colour: string,
  radius: number,
  seconds: number,
): void {
  const lively = liveliness();
  timeline.play(seconds, (_, age) => {
    const grown = radius * easeOut(age * 4);
    flats
      .in(colour, brightness() * Math.min(0.85, (seconds - age) * 10), 0.4, DEPTH.halo)
      .add('glow', x, y, grown);
    flats.add('rays', x, y, grown * 1.25, age * 2 * lively);
    flats.add('rays', x, y, grown * 0.9, -age * 3 * lively);
  });
}

/** The sun rises from the board and wheels there, for as long as its rays take. */
export function sunrise({ show, at, tokens }: Scene, seconds: number, size: number): void {
  const lively = liveliness();
  show.timeline.play(seconds, (share, age) => {
    for (const token of tokens) {
      token.scale *= 1 + (size - 1) * easeOut(age * 4);
      token.roll -= age * age * 7 * lively;
      token.flash = share ** 6;
      token.layer = 2;
    }
  });
  show.dim(0.45, seconds + 0.1);
  halo(show, at, SUNLIGHT, size * 1.15, seconds);
  show.timeline.after(seconds, () => {
    show.sparks.flare('rays', at, SUNLIGHT, size * 2, 0.35);
    show.sparks.ring(at, '#fff6d0', size * 1.8, 0.4);
    show.sparks.spray({ ...GLINTS, count: 10 }, at, SUNLIGHT, size * 1.4);
  });
}
