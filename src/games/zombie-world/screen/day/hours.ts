/** How the day's hours are shared out as the player changes them. They always add up to the day. */
import { repaired } from '../../content/outlook.ts';
import type { Tables } from '../../content/tables.ts';
import type { Hours, SiegeView } from '../../protocol-siege.ts';
import type { View } from '../../protocol.ts';

export type Job = keyof Hours;
export const JOBS = ['repair', 'scavenge', 'search'] as const satisfies Job[];

export interface Plan {
  readonly hours: Hours;
  /** The job that was set longest ago comes first, and is the first to give or take hours. */
  readonly order: readonly Job[];
}

/** The HP that these hours would put back. */
export function mendedHp(
  { walls, towerHp }: View,
  gap: number | null,
  hours: number,
  tables: Tables,
): number {
  const worn = { walls: walls.map(({ hp }) => hp), towerHp };
  const sum = (defences: typeof worn): number =>
    defences.walls.reduce((all, hp) => all + hp, defences.towerHp);
  return Math.max(0, Math.round(sum(repaired(tables, worn, gap, hours)) - sum(worn)));
}

/** The fewest hours that mend all that a day can. */
export function hoursToMend(view: View, gap: number | null, tables: Tables): number {
  const most = mendedHp(view, gap, tables.daytime.hours, tables);
  let hours = 0;
  while (mendedHp(view, gap, hours, tables) < most) hours++;
  return hours;
}

/** An even split, less the hours that could bring nothing. */
export function firstPlan(view: View, { forecast, outings }: SiegeView, tables: Tables): Plan {
  const day = tables.daytime.hours;
  const hasSearch = outings.some(({ survivor }) => survivor !== null);
  const repair = Math.min(Math.floor(day / (hasSearch ? 3 : 2)), hoursToMend(view, forecast.gap, tables));
  const search = hasSearch ? Math.floor((day - repair) / 2) : 0;
  return {
    hours: { repair, scavenge: day - repair - search, search },
    order: ['scavenge', 'search', 'repair'],
  };
}

export function withHours(plan: Plan, job: Job, wanted: number): Plan {
  const hours = { ...plan.hours, [job]: wanted };
  const others = plan.order.filter((other) => other !== job);
  let owed = wanted - plan.hours[job];
  for (const other of others) {
    const given = Math.min(owed, hours[other]);
    hours[other] -= given;
    owed -= given;
  }
  return { hours, order: [...others, job] };
}
