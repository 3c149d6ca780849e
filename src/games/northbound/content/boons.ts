/** What a hero may take when a portal falls or a crystal is first taken. Each has a price. */
import { idsOf } from '../../../sim/ids.ts';
import type { Perks } from './perks.ts';

export const boons = {
  bloodthirst: { hpPerKill: 5, healing: -0.6 },
  executioner: { executeShare: 0.25, specialPrice: 0.25 },
  momentum: { chargedDamage: 3, attackSpeed: -0.1 },
  'stand-fast': { stillDamage: 0.25, stillGuard: 0.35, pace: -0.08 },
  frostbite: { chillShare: 0.4, attackDamage: -0.1 },
  'storm-call': { arcDamage: 35, hp: -0.15 },
  thorns: { thornShare: 2, tauntMetres: 3, attackReach: -0.12 },
  berserk: { woundedDamage: 1, healing: -0.4 },
  'long-arm': { attackReach: 0.4, attackSpeed: -0.12 },
  echo: { echoShare: 0.8, specialPrice: 0.4 },
  'blood-price': { bloodShare: 0.2, hp: -0.1 },
  tithe: { manaPerKill: 0.04, attackDamage: -0.1 },
  wayfarer: { arrivalDamage: 110, pace: 0.15, hp: -0.15 },
  raidbane: { againstRaiders: 0.7, bounty: 1, againstPortals: -0.15 },
  breaker: { againstPortals: 0.8, againstMarchers: -0.12 },
  mason: { buildingPrice: -0.4, buildingMendShare: 0.03, specialPrice: 0.1 },
  overseer: { towerSpeed: 1.5, attackDamage: -0.08 },
  'second-wind': { reprieveShare: 0.5, hp: -0.2 },
} satisfies Record<string, Partial<Perks>>;
export type BoonId = keyof typeof boons;
export const BOON_IDS = idsOf(boons);

/** How many an offer holds, and how many each hero is offered as the match starts. */
export const offers = { choices: 3, atStart: 0 };
