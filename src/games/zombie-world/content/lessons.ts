/** The Range: one lesson a weapon. The targets stand still, and come back until the lesson's kills are made. */
import type { WeaponId } from './weapons.ts';

export interface Lesson {
  hp: number;
  targets: { x: number; y: number }[];
}

const at = (x: number, y: number): { x: number; y: number } => ({ x, y });

export const lessons: Record<WeaponId, Lesson> = {
  // Eight hits: more than one magazine.
  pistol: { hp: 2, targets: [at(270, 340), at(140, 300), at(410, 320), at(330, 190)] },
  // Near, middle and far, to teach the draw.
  bow: { hp: 3, targets: [at(200, 400), at(370, 280), at(230, 140)] },
  // Two files, to teach that one shot pierces.
  sniper: { hp: 4, targets: [at(205, 340), at(170, 200), at(335, 340), at(370, 200)] },
  // Enough to overheat it.
  'machine-gun': { hp: 16, targets: [at(170, 370), at(270, 350), at(370, 370)] },
  crossbow: { hp: 6, targets: [at(350, 370), at(190, 200)] },
};
