/** What to take between rooms. */
import { itemAt } from '../../../sim/ids.ts';
import { chance, integer, pick, type Random } from '../../../sim/random.ts';
import { PERK_IDS, type CharmId, type Perks } from '../content/charms.ts';
import { WARE_IDS, type WareId } from '../content/tomb.ts';
import { perksOf } from '../protocol-fight.ts';
import type { Door, Tomb } from '../protocol-view.ts';
import type { Command } from '../protocol.ts';
import { menaceOf } from './judge-tomb.ts';
import type { Scene } from './judge.ts';

export type Chooser = (scene: Scene, tomb: Tomb, random: Random) => Command;

type Group = 'yields' | 'blows' | 'might' | 'guard';

/** What one of each perk adds, as measured in bot runs. Those of a group add up, and the groups multiply. */
// prettier-ignore
const PERK_WORTHS: Record<keyof Perks, readonly [Group, number]> = {
  perWave: ['yields', 0.9], upright: ['yields', 0.5], low: ['yields', 0.55], blasted: ['yields', 0.5],
  repeated: ['yields', 0.2], crossLines: ['yields', 0.17], bombReach: ['yields', 0.17], bombsPerKill: ['yields', 0.17],
  strikePerShield: ['blows', 0.28], strikePerGold: ['blows', 0.11], strikePerSpecial: ['blows', 0.02],
  strikePerObstacle: ['blows', 0.025], hexPerSpareHeal: ['blows', 0.14], prismHex: ['blows', 0.045],
  powerHex: ['blows', 0.018], charging: ['blows', 0.15], poison: ['blows', 0.42], reflect: ['blows', 0.08],
  lodestone: ['blows', 0.4],
  damage: ['might', 1], damagePerShield: ['might', 12], damagePerGold: ['might', 35], damageWounded: ['might', 0.15],
  shotPush: ['guard', 0.22], stillness: ['guard', 0.28], mostShield: ['guard', 0.15], mostHp: ['guard', 0.6],
  healPerKill: ['guard', 0.03], revival: ['guard', 0.4],
};

function powerOf({ tables }: Scene, { sharpness }: Tomb, charms: readonly CharmId[]): number {
  const perks = perksOf(tables, charms);
  const groups = { yields: 1, blows: 1, might: 1 + sharpness, guard: 1 };
  for (const perk of PERK_IDS) groups[PERK_WORTHS[perk][0]] += perks[perk] * PERK_WORTHS[perk][1];
  return groups.yields * groups.blows * groups.might * groups.guard;
}

const byWorth = <Item>(items: readonly Item[], worth: (item: Item) => number): Item[] =>
  items.toSorted((a, b) => worth(b) - worth(a));

/** In health: each of a band's health times its menace, a charm, and one of each thing that a door gives or lays. */
const WORTH = { threat: -0.03, charm: 10, mostHp: 1.5, gold: 0.5, special: 3, chest: 1, rock: -0.6 };
/** The share of its health below which it buys healing, and the gain below which it asks for other charms. */
const BELOW = { health: 0.55, healthAtLair: 0.75, gain: 0.2 };

/** In health. */
function doorWorth({ tables }: Scene, tomb: Tomb, { door, guardians }: Door): number {
  const row = tables.doors[door];
  const rows = guardians.map((id) => tables.guardians[id]);
  const health = rows.reduce(
    (sum, { hp, armour, takes }) => sum + ((hp + armour * 4) * 3) / (takes.strike + takes.shot + takes.hex),
    0,
  );
  const menace = rows.reduce((sum, guardian) => sum + menaceOf(guardian), 0);
  const { row: lines = 0, bomb = 0, chest = 0, rock = 0 } = row.litter;
  const roomsLeft = 1 - tomb.room / tables.tomb.rooms;
  const wantsCharms = tomb.charms.length < tables.tomb.carried ? 1 : 0.25;
  return (
    WORTH.threat * health * row.hpFactor * menace * row.mightFactor +
    Number(row.charm) * WORTH.charm * wantsCharms +
    Math.min(row.healShare * tomb.mostHp, tomb.mostHp - tomb.hp) +
    row.mostHp * WORTH.mostHp * (0.5 + roomsLeft / 2) +
    row.gold * WORTH.gold +
    (lines + bomb - row.ambushSteps) * WORTH.special +
    chest * WORTH.chest +
    rock * WORTH.rock
  );
}

/** The first ware that can be bought and has this trait. */
function wareFor({ view, tables }: Scene, trait: 'heal' | 'damage' | 'rerolls'): WareId | undefined {
  return WARE_IDS.find(
    (id) => tables.wares[id][trait] && view.wares.some(({ ware, canBuy }) => ware === id && canBuy),
  );
}

function chooseCharm(scene: Scene, tomb: Tomb): Command {
  const drops = tomb.charms.length < scene.tables.tomb.carried ? [null] : tomb.charms;
  const picks = scene.view.offer.flatMap((charm) =>
    drops.map((drop) => {
      const charms = [...tomb.charms.filter((id) => id !== drop), charm];
      return { charm, drop, gain: powerOf(scene, tomb, charms) / powerOf(scene, tomb, tomb.charms) - 1 };
    }),
  );
  const { charm, drop, gain } = itemAt(
    byWorth(picks, (one) => one.gain),
    0,
  );
  const ware = !drop && gain < BELOW.gain && wareFor(scene, 'rerolls');
  if (ware) return { type: 'buy', ware };
  return gain > 0 ? { type: 'charm', charm, drop } : { type: 'charm', charm: null, drop: null };
}

export const chooseWell: Chooser = (scene, tomb) => {
  const { view, tables, perks } = scene;
  if (view.phase === 'charm') return chooseCharm(scene, tomb);
  const [door] = byWorth(view.doors, (one) => doorWorth(scene, tomb, one));
  const row = door && tables.doors[door.door];
  const health = tomb.hp / tomb.mostHp + (row?.healShare ?? 0);
  const isHurt = health < (row?.boss ? BELOW.healthAtLair : BELOW.health);
  const hoards = perks.damagePerGold > 0;
  const ware = isHurt ? wareFor(scene, 'heal') : !hoards && wareFor(scene, 'damage');
  return ware ? { type: 'buy', ware } : { type: 'door', door: door ? view.doors.indexOf(door) : 0 };
};

export const chooseAtRandom: Chooser = ({ view }, tomb, random) => {
  const wares = view.wares.filter(({ canBuy }) => canBuy);
  if (wares.length > 0 && chance(random, 0.4)) return { type: 'buy', ware: pick(random, wares).ware };
  if (view.phase === 'door') return { type: 'door', door: integer(random, 0, view.doors.length - 1) };
  return {
    type: 'charm',
    charm: pick(random, view.offer),
    drop: tomb.charms.length > 0 ? pick(random, tomb.charms) : null,
  };
};
