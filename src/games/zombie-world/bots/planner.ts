/** How a bot spends a Siege's day, and makes ready at dusk. */
import { itemAt } from '../../../sim/ids.ts';
import { integer, pick, type Random } from '../../../sim/random.ts';
import { outlookOf, repaired, type Defences } from '../content/outlook.ts';
import { BOSS_IDS, WEAPON_IDS, type Tables } from '../content/tables.ts';
import type { Find, Hours, Outing, SiegeView } from '../protocol-siege.ts';
import type { Command, View } from '../protocol.ts';
import { PART_WORTH, SURVIVOR_WORTH } from './tastes.ts';

export interface Day {
  view: View;
  siege: SiegeView;
  tables: Tables;
  random: Random;
}

export type Planner = (day: Day) => { outing: Outing; hours: Hours };

/** What things are worth, in HP of wall. A find's and a survivor's worth is for each night that is left. */
const WORTH = { pack: 30, ration: 22, round: 0.6, item: 18, mishap: 45, gun: 30, bossGun: 40 };

function everySplit(hours: number): Hours[] {
  const splits: Hours[] = [];
  for (let repair = 0; repair <= hours; repair++) {
    for (let scavenge = 0; repair + scavenge <= hours; scavenge++) {
      splits.push({ repair, scavenge, search: hours - repair - scavenge });
    }
  }
  return splits;
}

/** The first HP of a wall or the tower count for more than the last. */
function soundness({ defences }: Tables, { walls, towerHp }: Defences): number {
  const worth = (hp: number, fullHp: number): number => hp * (1.5 - (0.5 * hp) / fullHp);
  return walls.reduce((total, hp) => total + worth(hp, defences.wallHp), worth(towerHp, defences.towerHp));
}

function findWorth({ view, siege, tables }: Day, find: Find | null, nightsLeft: number): number {
  if (!find) return 0;
  if (find.kind === 'part') {
    const worn = view.guns[tables.parts[find.id].gun].part;
    return Math.max(0, PART_WORTH[find.id] - (worn ? PART_WORTH[worn] : 0)) * nightsLeft;
  }
  const toCome = siege.bosses.slice(view.day - 1);
  const isSuited = BOSS_IDS.some((boss) => toCome.includes(boss) && tables.bosses[boss].suits === find.id);
  return WORTH.gun * nightsLeft + tables.siege.foundPacks * WORTH.pack + (isSuited ? WORTH.bossGun : 0);
}

function outingWorth(day: Day, outing: Outing, hours: Hours): number {
  const { view, siege, tables } = day;
  const outlook = outlookOf(tables, outing, hours);
  const nightsLeft = siege.bosses.length - view.day + 1;
  const roomPacks = WEAPON_IDS.reduce((total, weapon) => {
    const { owned, ammo, mostAmmo } = view.guns[weapon];
    return total + (owned ? ((mostAmmo ?? ammo) - ammo) / tables.weapons[weapon].pack : 0);
  }, 0);
  const eaten = siege.crew.reduce((total, { id }) => total + tables.survivors[id].eats, 0);
  const short = (days: number): number => Math.max(0, eaten * Math.min(days, nightsLeft) - siege.food);
  const roundsWanted = Math.max(0, (siege.crew.length + outlook.survivorChance) * 35 - siege.rounds);
  return (
    Math.min(outlook.packs, roomPacks) * WORTH.pack +
    (Math.min(outlook.food, short(1)) + Math.min(outlook.food, short(3)) / 2) * WORTH.ration +
    Math.min(outlook.rounds, roundsWanted) * WORTH.round +
    outlook.items * WORTH.item +
    outlook.findChance * findWorth(day, outing.find, nightsLeft) +
    outlook.survivorChance * (outing.survivor ? SURVIVOR_WORTH[outing.survivor] * nightsLeft : 0) -
    outlook.mishapChance * WORTH.mishap
  );
}

function bestOf(day: Day, splits: Hours[]): ReturnType<Planner> {
  const { view, siege, tables } = day;
  const now = { walls: view.walls.map(({ hp }) => hp), towerHp: view.towerHp };
  const mended = Array.from({ length: tables.daytime.hours + 1 }, (_, hours) =>
    soundness(tables, repaired(tables, now, siege.forecast.gap, hours)),
  );
  const plans = siege.outings.flatMap((outing) =>
    splits.map((hours) => ({
      outing,
      hours,
      worth: itemAt(mended, hours.repair) + outingWorth(day, outing, hours),
    })),
  );
  return plans.reduce((best, plan) => (plan.worth > best.worth ? plan : best));
}

export const weighed: Planner = (day) => bestOf(day, everySplit(day.tables.daytime.hours));

/** Every hour on one thing, at the best place for it. */
export const allOn =
  (task: keyof Hours): Planner =>
  (day) =>
    bestOf(day, [{ repair: 0, scavenge: 0, search: 0, [task]: day.tables.daytime.hours }]);

/** What the day's screen starts with, at the first place. */
export const evenly: Planner = ({ siege, tables: { daytime } }) => {
  const third = Math.floor(daytime.hours / 3);
  return {
    outing: itemAt(siege.outings, 0),
    hours: { repair: daytime.hours - 2 * third, scavenge: third, search: third },
  };
};

export const atRandom: Planner = ({ siege, tables, random }) => {
  const splits = everySplit(tables.daytime.hours);
  return {
    outing: pick(random, siege.outings),
    hours: itemAt(splits, integer(random, 0, splits.length - 1)),
  };
};

/** The best part on each gun, and those who fight best nearest to the front. */
export function makeReady({ view, siege, tables }: Day): Command[] {
  const { front, gap } = siege.forecast;
  const fits = WEAPON_IDS.flatMap((weapon): Command[] => {
    const [part] = siege.parts
      .filter((id) => tables.parts[id].gun === weapon)
      .sort((a, b) => PART_WORTH[b] - PART_WORTH[a]);
    return part && part !== view.guns[weapon].part ? [{ type: 'fit', weapon, part }] : [];
  });
  const posts = [...view.walls.keys()]
    .filter((segment) => segment !== gap)
    .sort((a, b) => Math.abs(a - front) - Math.abs(b - front));
  const distanceWanted = ({ id }: SiegeView['crew'][number]): number => {
    const { spots, mends, burns, heals, loads, fetches } = tables.survivors[id];
    return (spots ?? mends ?? burns) ? 0 : (heals ?? loads ?? fetches) ? 2 : 1;
  };
  const crew = [...siege.crew].sort((a, b) => distanceWanted(a) - distanceWanted(b));
  return [
    ...fits,
    ...crew.map(({ id }, place): Command => ({ type: 'post', survivor: id, segment: posts[place] ?? null })),
  ];
}
