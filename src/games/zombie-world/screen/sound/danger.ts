import { clamp } from '../../../../sim/maths.ts';
import { defences, FIELD, wallY } from '../../content/field.ts';
import { isBoss } from '../../content/zombies.ts';
import type { SeenZombie } from '../../protocol-field.ts';
import type { View } from '../../protocol.ts';

/** This many zombies at the wall are as frightening as a crowd gets. */
const FULL_CROWD = 6;
/** Each fear's share of the danger. They add up to more than 1, since no moment needs them all. */
const FEARS = { wave: 0.18, crowd: 0.55, boss: 0.3, breach: 0.15, intruder: 0.3, tower: 0.3 };

/** 0 at the top of the field, and 1 from the wall on. */
export function nearness({ x, y }: { x: number; y: number }): number {
  return clamp((y - FIELD.top) / (wallY(x) - FIELD.top), 0, 1);
}

/** How much trouble the player is in, from 0 to 1, for the music. */
export function dangerOf(view: View, zombies: readonly SeenZombie[]): number {
  if (view.phase !== 'wave' || view.lesson) return 0;
  const crowd = zombies.reduce((sum, zombie) => sum + 0.25 + 0.75 * nearness(zombie), 0);
  const danger =
    FEARS.wave +
    FEARS.crowd * Math.min(1, crowd / FULL_CROWD) +
    FEARS.boss * Number(zombies.some((zombie) => isBoss(zombie.type))) +
    FEARS.breach * Number(view.walls.some((wall) => wall.hp <= 0)) +
    FEARS.intruder * Number(view.intruder) +
    FEARS.tower * (1 - view.towerHp / defences.towerHp);
  return clamp(danger, 0, 1);
}
