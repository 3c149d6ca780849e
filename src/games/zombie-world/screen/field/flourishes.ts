/** The short animations that events set off. */
import { darker } from '../../../../kit/canvas/colour.ts';
import { dice } from '../../../../kit/canvas/dice.ts';
import { glow, haze } from '../../../../kit/canvas/glow.ts';
import { fill, placed, stroke, type Pen } from '../../../../kit/canvas/pen.ts';
import { blob, oval, polyline, star, type Corner } from '../../../../kit/canvas/shapes.ts';
import { around, spanning, stamp, stampTurned, type Sprite } from '../../../../kit/canvas/sprite.ts';
import { easeOut } from '../../../../kit/easing.ts';
import { settings } from '../../../../kit/settings.ts';
import { itemAt } from '../../../../sim/ids.ts';
import { distance, lerp, TAU, type Point } from '../../../../sim/maths.ts';
import type { ItemId } from '../../content/items.ts';
import { CREAM, GORE, HAZES } from '../art/palette.ts';
import type { Drawing } from '../looks/weapons.ts';
import type { Actor } from './actor.ts';
import type { Effects, Flourish } from './effects.ts';
import type { Stock } from './stock.ts';

const MARK_SECONDS = 40;
const SPLAT_SHAPES = 3;
/** Rim and heart, from hottest to coldest. */
const PUFF_TONES = [
  ['#ffc23e', '#fffbe6'],
  ['#ff7a20', '#ffd23e'],
  ['#b8382a', '#ff7a20'],
  ['#3a3044', '#54485a'],
] as const;

const jitter = (reach: number): number => (Math.random() * 2 - 1) * reach;
/** Whole until the last part of its life. */
const fadeOut = (age: number, lastShare: number): number => Math.min(1, (1 - age) / lastShare);

function drawImpact(pen: Pen): void {
  fill(pen, star(0, 0, 18, 7, 0.42), '#ff9420');
  fill(pen, star(0, 0, 12.5, 7, 0.4), '#fffbe6');
}

const impactSprite = (stock: Stock): Sprite => stock.picture('impact', around(18), drawImpact);

export function impact({ x, y }: Point, scale: number): Flourish {
  const turn = jitter(TAU);
  return {
    seconds: 0.14,
    lamp: { x, y, radius: 70, colour: CREAM, strength: settings.value.flashes ? 0.8 : 0 },
    draw: ({ pen, stock }, age) =>
      stampTurned(pen, impactSprite(stock), x, y, turn, scale * (1.1 - age * 0.7)),
  };
}

export function shockwave({ x, y }: Point, radius: number, colour: string, seconds = 0.35): Flourish {
  return {
    seconds,
    lamp: { x, y, radius: radius * 2.2, colour, strength: settings.value.flashes ? 1 : 0 },
    draw({ pen, isCrowded }, age) {
      pen.globalAlpha = 1 - age;
      if (settings.value.flashes && !isCrowded)
        glow(pen, x, y, Math.min(radius, 110) * 1.3, colour, 0.8 - age);
      const [reach, width] = [radius * (0.3 + 0.7 * easeOut(age)), 1 + 7 * (1 - age)];
      pen.sketch(around(reach + width, reach + width, x, y), colour, (ink) => {
        ink.strokeStyle = colour;
        ink.lineWidth = width;
        ink.beginPath();
        ink.arc(x, y, reach, 0, TAU);
        ink.stroke();
      });
    },
  };
}

function drawPuff(pen: Pen, [rim, heart]: readonly [string, string]): void {
  const lobes = oval(-8, 2, 12) + oval(2, -8, 12) + oval(10, 3, 10) + oval(1, 9, 11);
  placed(pen, { x: 1.5, y: 2 }, () => fill(pen, lobes, darker(rim)));
  fill(pen, lobes, rim);
  placed(pen, { x: -1, y: -2, scale: 0.62 }, () => fill(pen, lobes, heart));
}

const puffSprite = (stock: Stock, heat: number): Sprite =>
  stock.picture(`puff ${heat}`, around(23), (pen) => drawPuff(pen, itemAt(PUFF_TONES, heat)));

/** A ring of puffs that swell, cool from flame to soot, and shrink away. */
export function blast({ x, y }: Point, radius: number): Flourish {
  const puffs = Array.from({ length: 9 }, (_, puff) => {
    const reach = puff < 7 ? radius * (0.6 + jitter(0.22)) : jitter(radius * 0.15);
    const radians = (puff / 7) * TAU;
    return {
      across: Math.cos(radians) * reach,
      down: Math.sin(radians) * reach * 0.8,
      size: 1 + jitter(0.3),
    };
  });
  return {
    seconds: 0.55,
    draw({ pen, stock }, age) {
      const spread = easeOut(age * 2);
      for (const { across, down, size } of puffs) {
        const heat = Math.min(PUFF_TONES.length - 1, Math.floor((age / size) * 5));
        const scale = (radius / 50) * size * (0.4 + 0.6 * spread) * fadeOut(age, 0.55);
        stamp(pen, puffSprite(stock, heat), x + across * spread, y + down * spread - age * age * 36, scale);
      }
    },
  };
}

export function lightning(from: Point, to: Point): Flourish {
  const kinks = Math.ceil(distance(from, to) / 16) + 1;
  const corners = Array.from({ length: kinks + 1 }, (_, kink): Corner => {
    const stray = kink === 0 || kink === kinks ? 0 : 9;
    return [
      lerp(from.x, to.x, kink / kinks) + jitter(stray),
      lerp(from.y, to.y, kink / kinks) + jitter(stray),
    ];
  });
  const bolt = new Path2D(polyline(corners));
  return {
    seconds: 0.32,
    lamp: { x: to.x, y: to.y, radius: 110, colour: HAZES.lightning, strength: 0.8 },
    draw({ pen }, age) {
      pen.globalAlpha = fadeOut(age, 0.6);
      pen.sketch(spanning([from, to], 16), 'lightning', (ink) => {
        stroke(ink, bolt, '#ffe94a44', 12);
        stroke(ink, bolt, '#ffe94a', 4.5);
        stroke(ink, bolt, '#ffffff', 1.8);
      });
    },
  };
}

function drawSplat(pen: Pen, seed: number, colour: string): void {
  const roll = dice(seed);
  const drops = Array.from({ length: 9 }, () =>
    oval(roll(-27, 27), roll(-12, 12), roll(1, 2.6), roll(0.8, 1.5)),
  );
  fill(pen, blob(roll, 0, 0, 18, 8.5, 22) + drops.join(''), darker(GORE, 0.3));
  fill(pen, blob(roll, -2, -1, 8, 3.6) + blob(roll, 11, 4, 3, 2, 5), darker(colour, 0.35));
}

const splatSprite = (stock: Stock, seed: number, colour: string): Sprite =>
  stock.picture(`splat ${seed}${colour}`, around(30, 15), (pen) => drawSplat(pen, seed, colour));

export function splat({ x, y }: Point, scale: number, colour: string): Flourish {
  const seed = Math.floor(Math.random() * SPLAT_SHAPES);
  return {
    seconds: MARK_SECONDS,
    draw({ pen, stock }, age) {
      pen.globalAlpha = 0.75 * fadeOut(age, 0.4);
      stamp(pen, splatSprite(stock, seed, colour), x, y, scale * easeOut(0.2 + age * MARK_SECONDS * 4));
    },
  };
}

export function scorch({ x, y }: Point, radius: number, seconds = MARK_SECONDS / 2): Flourish {
  return {
    seconds,
    draw: ({ pen }, age) => haze(pen, x, y, radius, HAZES.scorch, 0.8 * fadeOut(age, 0.5), 0.62),
  };
}

export function stuckShaft({ x, y }: Point, radians: number, shaft: Drawing): Flourish {
  return {
    seconds: 5,
    draw({ pen, stock }, age) {
      const quiver = Math.sin(age * 220) * 0.25 * Math.max(0, 1 - age * 12);
      pen.globalAlpha = fadeOut(age, 0.3);
      placed(pen, { x, y, turn: Math.PI - radians * 0.5 + quiver }, () =>
        stamp(pen, stock.figure(shaft), 0, 24, 0.8),
      );
    },
  };
}

/** The puppet comes apart: each piece is thrown from where it was, tumbles, and shrinks away. */
export function comeApart(effects: Effects, actor: Actor): void {
  const { puppet, feet, scale, facing } = actor;
  const wash = actor.has('golden') ? 'golden' : null;
  const pieces = puppet.parts.map((part) => ({
    part,
    across: (part.side ?? 1) * (part.role === 'arm' || part.role === 'leg' ? 34 : 0) + jitter(24),
    up: part.role === 'head' ? 150 : 60 + jitter(30),
    spin: jitter(6),
  }));
  effects.remains.add({
    seconds: 0.55,
    draw({ pen, stock, isCrowded }, age) {
      placed(pen, { ...feet, scale: scale * facing }, () => {
        for (const { part, across, up, spin } of pieces) {
          if (isCrowded && part.role !== 'head') continue;
          const [x, y] = part.joint;
          const side = part.side ?? 1;
          const place = { x: x * side + across * age, y: y * (1 - age * age) - up * age * (1 - age) };
          const size = fadeOut(age, part.role === 'head' ? 0.25 : 0.7);
          placed(pen, { ...place, turn: spin * age, scale: size * side }, () =>
            stamp(pen, stock.part(part, wash), -x, -y),
          );
        }
      });
    },
  });
}

export function flightToCounter(item: ItemId, from: Point): Flourish {
  return {
    seconds: 0.5,
    draw({ pen, stock, hands }, age) {
      const to = hands.counterOf(item);
      const share = age * age;
      const x = lerp(from.x, to.x, share);
      const y = lerp(from.y, to.y, share) - Math.sin(age * Math.PI) * 36;
      glow(pen, x, y, 34, HAZES.pickup, 0.7);
      stamp(pen, stock.item(item), x, y, 1.15 + Math.sin(age * Math.PI) * 0.4 - share * 0.4);
    },
  };
}

/** `colours` are those of the dead. */
export function bakeFlourishes(stock: Stock, colours: readonly string[]): void {
  impactSprite(stock);
  PUFF_TONES.forEach((_, heat) => puffSprite(stock, heat));
  for (const colour of colours)
    for (let seed = 0; seed < SPLAT_SHAPES; seed++) splatSprite(stock, seed, colour);
}
