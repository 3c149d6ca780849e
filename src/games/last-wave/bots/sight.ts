/** What a bot takes in at one look: no more than a phone's screen shows around the hero. */
import { cos, hypot, sin, type Point } from '../../../sim/maths.ts';
import { placesOf } from '../content/arenas.ts';
import type { Tables } from '../content/tables.ts';
import { readField, type SeenWarning } from '../protocol-field.ts';
import type { View } from '../protocol.ts';

const SIGHT_METRES = 10;
/** Only those this near can reach the hero before its next few looks. */
const PRESSING_METRES = 6.5;

export interface Foe {
  x: number;
  y: number;
  /** Metres a second, along the way that it faces. */
  vx: number;
  vy: number;
  radius: number;
  weight: number;
}

/** Ground to stay off: a lane from (x, y) along (dx, dy), or a circle if `length` is 0. */
export interface Danger {
  x: number;
  y: number;
  dx: number;
  dy: number;
  length: number;
  halfWidth: number;
  secondsLeft: number;
  damage: number;
}

export interface Sight {
  foes: Foe[];
  dangers: Danger[];
  pillars: Point[];
  /** The nearest enemy in sight, or the arena's centre. */
  prey: { x: number; y: number; gap: number };
  prize: { x: number; y: number; pull: number } | null;
}

const PULL = { gem: 1, coin: 1, bread: 4, chest: 12, treasure: 5 };

function dangerOf(warning: SeenWarning, tables: Tables): Danger {
  const { x, y, kind, shape, metres, spread } = warning;
  const attack = Object.entries(tables.enemies).find(([id]) => id === kind)?.[1].attack;
  const dx = cos(warning.facing);
  const dy = sin(warning.facing);
  const secondsLeft = (1 - warning.progress) * (attack?.windUpSeconds ?? 1);
  const danger = { x, y, dx, dy, length: 0, halfWidth: metres, secondsLeft, damage: attack?.damage ?? 12 };
  if (shape === 'lane') return { ...danger, length: metres, halfWidth: spread };
  if (shape === 'cone' && spread < Math.PI)
    return { ...danger, x: x + dx * metres * 0.6, y: y + dy * metres * 0.6, halfWidth: metres * 0.7 };
  return danger;
}

export function look({ entities, hero, tour }: View, tables: Tables): Sight {
  const pillars =
    tour?.arena === 'temple' ? placesOf(tables.arenas.temple.pillars, tables.arena.radiusMetres) : [];
  const sight: Sight = {
    foes: [],
    dangers: [],
    pillars,
    prey: { x: 0, y: 0, gap: SIGHT_METRES },
    prize: null,
  };
  const gapTo = ({ x, y }: { x: number; y: number }): number => hypot(x - hero.x, y - hero.y);
  readField(entities, {
    enemy(enemy) {
      const { x, y, action, facing } = enemy;
      const gap = gapTo(enemy);
      if (gap < sight.prey.gap) sight.prey = { x, y, gap };
      if (gap > PRESSING_METRES) return;
      const { metresPerSecond, radiusMetres, attack } = tables.enemies[enemy.kind];
      const speed = action === 'walking' || action === 'marching' ? metresPerSecond : 0;
      const weight = action === 'stunned' ? 0 : Math.min(2, attack.damage / 6);
      sight.foes.push({
        x,
        y,
        vx: cos(facing) * speed,
        vy: sin(facing) * speed,
        radius: radiusMetres,
        weight,
      });
    },
    warning(warning) {
      if (warning.shape === 'mark' || gapTo(warning) > SIGHT_METRES + warning.metres) return;
      sight.dangers.push(dangerOf(warning, tables));
    },
    shot(shot) {
      const { x, y, kind, facing, metresPerSecond, radius } = shot;
      const hostile = kind === 'bolt' || kind === 'snare' || kind === 'chariot';
      if (!hostile || gapTo(shot) > SIGHT_METRES) return;
      const secondsLeft = gapTo(shot) / Math.max(1, metresPerSecond);
      const lane = { x, y, dx: cos(facing), dy: sin(facing), length: metresPerSecond, halfWidth: radius };
      sight.dangers.push({ ...lane, secondsLeft, damage: kind === 'bolt' ? 8 : 16 });
    },
    zone({ kind, x, y, radius }) {
      if (kind !== 'embers') return;
      sight.dangers.push({ x, y, dx: 1, dy: 0, length: 0, halfWidth: radius, secondsLeft: 0.5, damage: 6 });
    },
    pickup(pickup) {
      const gap = gapTo(pickup);
      const pull = PULL[pickup.kind] / (3 + gap);
      if (pickup.flying || gap > SIGHT_METRES || pull <= (sight.prize?.pull ?? 0)) return;
      if (pickup.kind !== 'bread' || hero.hp < hero.maxHp) sight.prize = { x: pickup.x, y: pickup.y, pull };
    },
  });
  return sight;
}

/** How far inside the danger a place is; below 0 outside it. */
export function depthIn(danger: Danger, x: number, y: number): number {
  const along = Math.max(0, Math.min(danger.length, (x - danger.x) * danger.dx + (y - danger.y) * danger.dy));
  return danger.halfWidth - hypot(x - danger.x - danger.dx * along, y - danger.y - danger.dy * along);
}
