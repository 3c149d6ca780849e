/** The beats that move or change pieces without clearing them. Each returns the seconds that it takes. */
import type { Point } from '../../../../sim/maths.ts';
import { OBSTACLE_IDS } from '../../content/relics.ts';
import { COLUMNS, columnOf, rowOf, ROWS, type Cell } from '../../protocol-cells.ts';
import type { Beat, Change, ChangeCause, Fell } from '../../protocol-script.ts';
import { OBSTACLE_MODELS } from '../looks/obstacles.ts';
import { RELIC_LOOKS } from '../looks/relics.ts';
import { DEBRIS } from './breakage.ts';
import { pointOf } from './motions.ts';
import type { Show } from './show.ts';
import { DUST, GLINTS } from './sparks.ts';
import { arch } from './timeline.ts';

const MIDDLE = { x: (COLUMNS - 1) / 2, y: (ROWS - 1) / 2 };
/** Each piece of a column starts this much after the one below it. */
const STAGGER_SECONDS = 0.014;
const THROW_SECONDS = 0.34;
const SHUFFLE_SECONDS = 0.95;
const HEX = '#c06aff';

export function fall({ pieces, motions, timeline, audience }: Show, { falls, fresh }: Fell): number {
  const moving = [
    ...falls.map(({ id, from, to }) => ({ token: pieces.tokens.get(id), fromRow: rowOf(from), to })),
    ...fresh.map(({ piece, to, fromRow }) => ({ token: pieces.add(piece, to), fromRow, to })),
  ].sort((one, other) => other.to - one.to);
  const below = new Array<number>(COLUMNS).fill(0);
  let last = 0;
  for (const { token, fromRow, to } of moving) {
    if (!token) continue;
    const order = below[columnOf(to)] ?? 0;
    below[columnOf(to)] = order + 1;
    const seconds = motions.fall(token, fromRow, to, order * STAGGER_SECONDS);
    if (order === 0) timeline.after(seconds, () => audience.notice({ type: 'land' }));
    last = Math.max(last, seconds);
  }
  return last;
}

export function shuffle(show: Show, cells: readonly Cell[]): number {
  const { pieces, motions, sparks, timeline } = show;
  cells.forEach(({ piece }, cell) => {
    const token = piece && pieces.tokens.get(piece.id);
    if (token && token.cell !== cell) motions.whirl(token, cell, MIDDLE, SHUFFLE_SECONDS);
  });
  for (const delay of [0, 0.15, 0.3]) sparks.gather(MIDDLE, '#ffe9b0', 4.5, 0.35, delay);
  timeline.after(SHUFFLE_SECONDS / 2, () => {
    pieces.show(cells);
    sparks.spray({ ...GLINTS, count: 14, radius: 0.08 }, MIDDLE, '#ffe9b0', 4.5);
  });
  show.shake(0.3);
  return SHUFFLE_SECONDS;
}

function alter(show: Show, cause: ChangeCause, { cell, now }: Change): void {
  const { pieces, motions, sparks, timeline } = show;
  const [at, before] = [pointOf(cell), pieces.at(cell)];
  const kept = now.piece && pieces.tokens.get(now.piece.id);
  pieces.dress(cell, now);
  if (before && !kept) pieces.remove(before);
  if (now.piece && !kept) motions.appear(pieces.add(now.piece, cell), 0, 0.2);
  if (now.piece && kept) {
    kept.become(now.piece);
    if (cause === 'countdown') timeline.play(0.3, (share) => (kept.scale *= 1 + arch(share) * 0.2));
    else motions.shiver(kept);
  }

  const obstacle = cause === 'spread' ? 'vine' : OBSTACLE_IDS.find((id) => id === cause);
  if (obstacle) DEBRIS[obstacle === 'chest' ? 'sand' : obstacle](show, at);
  else if (cause === 'doom' || cause === 'devour') {
    sparks.spray(DUST, at, '#5a2a80', 1.6);
    sparks.ring(at, HEX, cause === 'doom' ? 3 : 1, 0.45);
    if (cause === 'doom') {
      DEBRIS.curse(show, at);
      show.shake(0.6);
    }
  } else if (cause !== 'countdown') sparks.spray(GLINTS, at, '#fff3c0', 1.2);
}

/** What a guardian lays is thrown from `thrower`, in cells. */
export function change(show: Show, beat: Extract<Beat, { type: 'changed' }>, thrower: Point | null): number {
  const { cause, changes } = beat;
  const isQuiet = cause === 'countdown';
  const gap = isQuiet ? 0 : Math.min(0.06, 0.3 / changes.length);
  const laid = OBSTACLE_IDS.find((id) => id === cause);
  const flight = thrower ? THROW_SECONDS : 0;
  changes.forEach((one, order) => {
    show.timeline.after(order * gap, () => {
      if (thrower)
        show.sparks.throw(laid ? OBSTACLE_MODELS[laid] : null, thrower, pointOf(one.cell), HEX, flight);
      show.timeline.after(flight, () => alter(show, cause, one));
    });
  });
  return isQuiet ? 0 : flight + changes.length * gap + 0.12;
}

/** Fireworks in every relic's colour. Nothing waits for them but the results. */
export function celebrate(show: Show): void {
  show.motions.ripple();
  Object.values(RELIC_LOOKS).forEach(({ model, colour, light }, order) => {
    const at = { x: MIDDLE.x + (order % 2 ? 1.7 : -1.7), y: ROWS - 2.5 - order * 1.05 };
    show.timeline.after(order * 0.13, () => {
      show.sparks.ring(at, colour, 2, 0.45);
      show.sparks.spray({ ...GLINTS, count: 12, seconds: 0.7, radius: 0.11, sink: 0.8 }, at, light, 2.6);
      show.sparks.shatter(model, at, colour, 6, 0.6, 1.8);
      show.shake(0.25);
    });
  });
}
