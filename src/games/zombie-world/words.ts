/** Puts Siege's rows and Fortify's ranks into words, with the figures that their rules use. */
import { contentText } from '../../locales/generated/zombie-world/content.ts';
import { siegeText as text } from '../../locales/generated/zombie-world/siege.ts';
import { upgradesText } from '../../locales/generated/zombie-world/upgrades.ts';
import { fill, fillFromRow, type Message } from '../../locales/message.ts';
import type { Feat } from '../../sim/career.ts';
import type { BossId } from './content/bosses.ts';
import type { TwistId } from './content/career.ts';
import type { ConditionId } from './content/conditions.ts';
import type { PartId } from './content/parts.ts';
import type { SurvivorId } from './content/survivors.ts';
import type { Tables } from './content/tables.ts';
import { figuresAt, type UpgradeId } from './content/upgrades.ts';
import type { WeaponId } from './content/weapons.ts';
import type { Find } from './protocol-siege.ts';

export interface Words {
  readonly name: string;
  readonly blurb: string;
}

export function survivorWords(id: SurvivorId, { survivors }: Tables): Words & { role: string } {
  const { gun, heals, mends, spots, burns } = survivors[id];
  const blurb = fill(text().skills[id], {
    damage: gun.damage,
    seconds: (heals ?? mends ?? burns)?.everySeconds ?? gun.gapSeconds,
    hp: heals?.towerHp ?? mends?.wallHp ?? 0,
    times: heals?.perilTimes ?? spots?.damageTimes ?? 1,
  });
  return { ...contentText().survivors[id], blurb };
}

export function partWords(id: PartId, { parts }: Tables): Words {
  const { hotSwap, hold, bayonet, nightScope, spinUp, scatter, detonator, ...row } = parts[id];
  const plain = row.damageTimes ?? 1;
  const blurb = fill(text().parts[id].blurb, {
    plain,
    size: row.magazineTimes ?? 1,
    seconds: hotSwap?.withinSeconds ?? (hold ?? spinUp)?.seconds ?? 0,
    times: spinUp?.lastRate ?? plain * ((hotSwap ?? hold ?? nightScope)?.damageTimes ?? 1),
    hits: hold?.hits ?? row.mostHits ?? 1,
    rounds: (hold ?? scatter)?.rounds ?? 1,
    damage: (bayonet ?? detonator)?.damage ?? 0,
  });
  return { name: text().parts[id].name, blurb };
}

export function gunWords(id: WeaponId): Words {
  return { name: contentText().weapons[id].name, blurb: text().guns[id] };
}

export function findWords(find: Find, tables: Tables): Words {
  return find.kind === 'gun' ? gunWords(find.id) : partWords(find.id, tables);
}

export function conditionWords(id: ConditionId, { conditions }: Tables): Words {
  const { swarm, doors, frost } = conditions[id];
  const figures = { count: swarm?.count ?? 0, share: doors?.share ?? 0, seconds: frost?.stiffSeconds ?? 0 };
  return { name: text().conditions[id].name, blurb: fill(text().conditions[id].blurb, figures) };
}

/** What the words for a day's mishaps are filled from. */
export function mishapFigures({ daytime }: Tables): { more: number; hp: number; share: number } {
  return { more: daytime.followedHordeTimes - 1, hp: daytime.raidedWallHp, share: daytime.robbedShare };
}

export function weaknessOf(boss: BossId, { bosses }: Tables): string {
  return text().weakTo({ weapon: contentText().weapons[bosses[boss].suits].name.toLowerCase() });
}

export function twistWords(id: TwistId, { twists }: Tables): Words {
  const blurb = fill(text().twists[id].blurb, {
    ...twists['glass-tower'].figures.defences,
    ...twists['hand-cannon'].figures.weapons.pistol,
    haste: twists['keen-ears'].figures.siege.noise.haste,
    hours: twists['short-days'].figures.daytime.hours,
    packs: twists['light-pockets'].figures.siege.mostPacks,
    bossNights: twists['big-game'].figures.nights.filter(({ boss }) => boss).length,
    chance: twists.restless.figures.siege.restless.chance,
    seconds: twists['hot-potato'].figures.siege.swapSeconds,
    hordeTimes: twists.armoury.figures.siege.hordeTimes,
  });
  return { name: text().twists[id].name, blurb };
}

/** A deed is worded by its counter, so feats that count the same thing share a message. */
export function deedOf({ counter, goal }: Feat): string {
  const deeds: Record<string, Message<{ goal: number }>> = text().deeds;
  return deeds[counter.replace(':', '-')]?.({ goal }) ?? '';
}

export function upgradeWords(id: UpgradeId, rank: number, tables: Tables): Words {
  const rows = { ...tables.upgrades, [id]: figuresAt(tables, id, rank) };
  return { name: upgradesText()[id].name, blurb: fillFromRow(upgradesText(), rows, id, 'effect') };
}
