/** What a day's hours would bring. The rules spend the day by it, and the day's screen shows it beforehand. */
import { itemAt } from '../../../sim/ids.ts';
import type { Hours, Outing } from '../protocol-siege.ts';
import type { Tables } from './tables.ts';

export interface Outlook {
  packs: number;
  food: number;
  rounds: number;
  items: number;
  /** From 0 to 1. */
  findChance: number;
  survivorChance: number;
  mishapChance: number;
}

export function outlookOf({ places }: Tables, outing: Outing, { scavenge, search }: Hours): Outlook {
  const { perHour, findHours, survivorHours, riskPerHour } = places[outing.place];
  const haul = (rate: number): number => Math.round(rate * scavenge);
  // Squared, so that a glance at everything finds less than a proper look for one thing.
  const odds = (share: number): number => Math.min(1, share * share);
  return {
    packs: haul(perHour.packs),
    food: haul(perHour.food),
    rounds: haul(perHour.rounds),
    items: haul(perHour.items),
    findChance: outing.find ? odds(scavenge / findHours) : 0,
    survivorChance: outing.survivor ? odds(search / survivorHours) : 0,
    mishapChance: Math.min(1, riskPerHour * (scavenge + search)),
  };
}

export interface Defences {
  walls: number[];
  towerHp: number;
}

const REPAIR_STEPS_PER_HOUR = 7;

/** The segments' and the tower's health after these hours of repairs. `gap` is the forecast's. */
export function repaired(
  tables: Tables,
  { walls, towerHp }: Defences,
  gap: number | null,
  hours: number,
): Defences {
  const { defences, daytime } = tables;
  const tower = { hp: towerHp, fullHp: defences.towerHp };
  const segments = walls.map((hp) => ({ hp, fullHp: defences.wallHp }));
  const works = [...segments.filter((_, segment) => segment !== gap), tower];
  for (let step = 0; step < hours * REPAIR_STEPS_PER_HOUR; step++) {
    const worst = itemAt(
      [...works].sort((a, b) => a.hp / a.fullHp - b.hp / b.fullHp),
      0,
    );
    worst.hp = Math.min(worst.fullHp, worst.hp + daytime.repairHpPerHour / REPAIR_STEPS_PER_HOUR);
  }
  return { walls: segments.map(({ hp }) => hp), towerHp: tower.hp };
}
