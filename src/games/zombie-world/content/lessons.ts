/** The Range: one lesson a weapon. The targets stand still, and come back until the lesson's kills are made. */
import type { WeaponId } from './weapons.ts';
import type { ZombieId } from './zombies.ts';

export interface Lesson {
  target: ZombieId;
  hp: number;
  targets: { x: number; y: number }[];
}

const at = (x: number, y: number): { x: number; y: number } => ({ x, y });

export const lessons: Record<WeaponId, Lesson> = {
  // Eight hits: more than one magazine.
  pistol: { target: 'walker', hp: 2, targets: [at(270, 340), at(140, 300), at(410, 320), at(330, 190)] },
  // Near, middle and far, to teach the draw.
  bow: { target: 'walker', hp: 3, targets: [at(200, 400), at(370, 280), at(230, 140)] },
  // Two files, to teach that one shot pierces.
  sniper: { target: 'walker', hp: 4, targets: [at(205, 340), at(170, 200), at(335, 340), at(370, 200)] },
  // Enough to overheat it.
  'machine-gun': { target: 'tank', hp: 16, targets: [at(170, 370), at(270, 350), at(370, 370)] },
  crossbow: { target: 'rammer', hp: 6, targets: [at(350, 370), at(190, 200)] },
};
