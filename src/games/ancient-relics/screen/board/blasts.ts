/** A spectacle for each special, each pair and each power. */
import { INK } from '../../../../kit/canvas/colour.ts';
import { easeOut, smoothstep } from '../../../../kit/easing.ts';
import { distance, lerp } from '../../../../sim/maths.ts';
import { COLUMNS } from '../../protocol-cells.ts';
import type { BlastId } from '../../protocol-script.ts';
import { DEPTH } from '../layers/pane.ts';
import { RELIC_LOOKS } from '../looks/relics.ts';
import { PICK, RUBBLE, SWORD } from '../looks/specials.ts';
import { fireball, halo, SPEAR_SPEED, spears, SUNLIGHT, sunrise, swell, type Scene } from './blast-parts.ts';
import { liveliness, pointOf } from './motions.ts';
import { DUST, GLINTS, STREAKS } from './sparks.ts';

export interface Spectacle {
  /** The seconds for which it gathers itself, given how many cells it reaches. */
  windup(cells: number): number;
  /** The seconds from its going off to its reaching a cell. */
  reach(scene: Scene, cell: number): number;
  gather(scene: Scene, seconds: number): void;
  release(scene: Scene): void;
  readonly shake: number;
  /** The specials in its cells are its own work: each appears as its ray arrives, and they go off in turn. */
  readonly turnsRelics?: true;
}

const SWEEP_SPEED = 24;
const RAY = { first: 0.24, gap: 0.04, flight: 0.26 };
/** When a sun's ray arrives, from the start of its windup. */
export const raySeconds = (order: number): number => RAY.first + order * RAY.gap + RAY.flight;

const outward =
  (speed: number): Spectacle['reach'] =>
  ({ at }, cell) =>
    distance(at, pointOf(cell)) / speed;
const swelling = (seconds: number, size: number, light?: string): Pick<Spectacle, 'windup' | 'gather'> => ({
  windup: () => seconds,
  gather: (scene) => swell(scene, seconds, size, light),
});

const line: Spectacle = {
  ...swelling(0.1, 1.35),
  reach: outward(SPEAR_SPEED),
  release: (scene) => spears(scene, 1),
  shake: 0.3,
};

/** `send` shows one ray, and returns how long it takes to arrive. What it finds stays bright, and trembles. */
function sunburst(size: number, send: (scene: Scene, cell: number, left: number) => number): Spectacle {
  return {
    windup: (cells) => raySeconds(cells) + 0.05,
    reach: outward(60),
    gather(scene, seconds) {
      const { show, cells, tokens, light } = scene;
      const lively = liveliness();
      sunrise(scene, seconds, size);
      cells.forEach((cell, order) => {
        const [token, sentAt] = [show.pieces.at(cell), raySeconds(order) - RAY.flight];
        if (!token || tokens.includes(token)) return;
        show.timeline.after(sentAt, () => {
          const flight = send(scene, cell, seconds - sentAt);
          show.timeline.after(flight, () => {
            show.audience.notice({ type: 'ray', order });
            show.sparks.ring(pointOf(cell), light, 0.7);
          });
          const tremble = (_: number, age: number): void => {
            token.roll += Math.sin(age * 48) * 0.13 * lively;
            token.scale *= 1.12;
            token.layer = 1;
            show.flats.in(light, 0.8, 0.7, DEPTH.halo).add('glow', token.x, token.y, 0.85);
          };
          show.timeline.play(seconds - sentAt - flight, tremble, flight);
        });
      });
    },
    release: ({ show, light }) => show.jolt.flash(light, 0.14),
    shake: 0.5,
  };
}

function eclipse(scene: Scene, seconds: number): void {
  const { show, at } = scene;
  const { x, y } = at;
  swell(scene, seconds, 2.4);
  show.dim(0.85, seconds + 0.2);
  halo(show, at, '#ff8a3a', 4.6, seconds);
  const cover = (share: number): void => {
    const closed = easeOut(share * 1.5);
    show.flats.in('#fff6d0', closed, 0.3).add('glow', x, y, 3);
    show.flats.add('disc', x, y, 1.62);
    show.flats
      .in(INK, Math.min(1, share * 6))
      .add('disc', x + (1 - closed) * 2.2, y - (1 - closed) * 0.9, 1.54);
    show.flats.in('#ffffff').add('glint', x - 1.06, y - 1.06, smoothstep(0.55, 1, share) * 1.3);
  };
  show.timeline.play(seconds * 0.58, cover, seconds * 0.42);
}

function swingPick({ show, at }: Scene, seconds: number): void {
  const side = at.x > COLUMNS / 2 ? -1 : 1;
  show.sparks.gather(at, SUNLIGHT, 1.3, seconds);
  show.dim(0.45, seconds + 0.15);
  show.timeline.play(seconds + 0.22, (_, age) => {
    const share = Math.min(1, age / seconds);
    const raised = easeOut(share * 1.6) * 0.6 - smoothstep(0.72, 1, share) * 1.35;
    const size = 2.4 * Math.min(1, age * 9, (seconds + 0.22 - age) * 9);
    const stance = show.solids.at(at.x + side * 2, at.y - 0.25, size, DEPTH.flying);
    stance.roll = side * (0.3 - raised);
    stance.yaw = 0.25;
    show.solids.add(PICK);
  });
}

function drawSword({ show, at: { y } }: Scene, seconds: number): void {
  const crossing = (COLUMNS + 2) / SWEEP_SPEED;
  show.dim(0.35, seconds + 0.15);
  show.timeline.play(seconds + crossing, (_, age) => {
    const [drawn, swept] = [easeOut(age / seconds), Math.max(0, age - seconds) / crossing];
    const x = lerp(1.2 - drawn * 0.7, COLUMNS + 1.5, swept);
    show.flats
      .in('#9adcff', drawn * (1 - swept), 0.6, DEPTH.bed)
      .span('beam', -0.5, y, COLUMNS - 0.5, y, 0.6);
    show.solids.at(
      x - 0.2 - easeOut(swept * 3) * 2,
      y + 0.9 * (1 - easeOut(swept * 3)),
      2 * drawn,
      DEPTH.front,
    ).roll = drawn * 0.15 - easeOut(swept * 3) * 1.72;
    show.solids.add(SWORD);
    if (swept === 0) return;
    show.flats.in('#58b8ff', 1, 0.4, DEPTH.held).span('comet', Math.max(-0.5, x - 5), y, x + 0.3, y, 0.75);
    show.flats.in('#ffffff').add('slash', x + 0.7, y, 1.1);
    show.flats.in('#9adcff', 0.7, 0.5).add('slash', x - 0.8, y, 0.85);
  });
}

export const SPECTACLES: Record<BlastId, Spectacle> = {
  row: line,
  column: line,
  bomb: { ...swelling(0.17, 1.55), reach: outward(18), release: fireball, shake: 0.55 },
  sun: sunburst(1.6, ({ show, at, colour }, cell, left) => {
    show.sparks.bolt(at, pointOf(cell), colour, left);
    return 0.07;
  }),
  cross: {
    ...swelling(0.42, 1.9, '#8ce4ff'),
    reach: outward(SPEAR_SPEED),
    release(scene) {
      spears({ ...scene, colour: '#38b8ff', light: '#b8f0ff' }, 1.45);
      scene.show.sparks.flare('rays', scene.at, '#b8f0ff', 3.4, 0.4);
      scene.show.motions.shove(scene.at, 0.7);
    },
    shake: 0.6,
  },
  'wide-cross': {
    ...swelling(0.55, 2.1),
    reach: outward(SPEAR_SPEED),
    release(scene) {
      spears({ ...scene, colour: '#ff5a1c', light: '#ffc04a' }, 1.1);
      fireball({ ...scene, cells: [] });
      scene.show.jolt.flash('#ffb060', 0.2);
    },
    shake: 0.85,
  },
  'great-bomb': {
    ...swelling(0.7, 2.7, '#ff6a2a'),
    reach: outward(13),
    release(scene) {
      const { show, at } = scene;
      fireball(scene);
      show.sparks.ring(at, '#ffffff', 8, 0.6, 0.06);
      show.sparks.ring(at, '#ff8a2a', 6, 0.6, 0.16);
      show.jolt.flash('#ffd890', 0.32);
    },
    shake: 1,
  },
  'sun-lines': {
    ...sunburst(2, ({ show, at, light }, cell) => {
      const { x, y } = pointOf(cell);
      show.timeline.play(RAY.flight + 0.2, (share, age) => {
        const flown = Math.min(1, age / RAY.flight) ** 2;
        const [endX, endY] = [lerp(at.x, x, flown), lerp(at.y, y, flown)];
        show.flats
          .in(light, Math.min(1, (1 - share) * 3), 0.5, DEPTH.halo)
          .span('beam', at.x, at.y, endX, endY, 0.22);
        show.flats.in('#ffffff', 1 - share * share).add('glint', endX, endY, 0.55);
      });
      return RAY.flight;
    }),
    turnsRelics: true,
  },
  'sun-bombs': {
    ...sunburst(2.2, ({ show, at }, cell) => {
      show.sparks.throw(null, at, pointOf(cell), '#ff8a2a', RAY.flight);
      return RAY.flight;
    }),
    turnsRelics: true,
  },
  eclipse: {
    windup: () => 1.25,
    reach: outward(12),
    gather: eclipse,
    release({ show, at }) {
      Object.values(RELIC_LOOKS).forEach(({ colour }, order) =>
        show.sparks.ring(at, colour, 8, 0.75, order * 0.06),
      );
      show.sparks.flare('rays', at, SUNLIGHT, 9, 0.6, 0.3);
      show.sparks.spray({ ...GLINTS, count: 26, seconds: 0.9, radius: 0.09 }, at, SUNLIGHT, 6);
      show.jolt.flash('#fff6d8', 0.45);
    },
    shake: 1,
  },
  pick: {
    windup: () => 0.36,
    reach: outward(18),
    gather: swingPick,
    release({ show, at }) {
      show.sparks.spray(DUST, at, '#d8c8b0', 1.6);
      show.sparks.flare('bang', at, '#fff8d8', 0.9, 0.16, 0);
      show.sparks.spray(STREAKS, at, SUNLIGHT, 0.8);
      show.sparks.shatter(RUBBLE, at, '#a09aa0', 6, 0.24, 1.4);
      show.motions.shove(at, 0.7);
    },
    shake: 0.55,
  },
  sweep: {
    windup: () => 0.28,
    reach: (_, cell) => pointOf(cell).x / SWEEP_SPEED,
    gather: drawSword,
    release: ({ show, at }) => show.motions.shove({ x: 0, y: at.y }, 0.6),
    shake: 0.5,
  },
};
