/** What a hand of cards adds up to. The rules and the cards' previews both read it from here. */
import { byId, idsOf } from '../../../sim/ids.ts';
import { STAT_IDS, TICKS_PER_SECOND, WEAPON_IDS, type Tables } from '../content/tables.ts';
import type { Figures, WeaponId } from '../content/weapons.ts';
import type { Build, Saved, Weapon } from './state.ts';

export interface Hand extends Pick<Saved, 'ranks' | 'weapons'> {
  readonly hero: Pick<Saved['hero'], 'id'>;
}

/** Keeps the blades' ids within those set aside for them, whatever a tuning asks for. */
const MOST_COUNT = 64;

export function newWeapon(id: WeaponId): Weapon {
  return { id, arm: id, level: 1, waitSeconds: 0, loosed: 0, radians: 0 };
}

function statsOf({ hero, ranks }: Hand, tables: Tables): Build['stats'] {
  const stats = byId(STAT_IDS, (id) => {
    const { base, step } = tables.cards[id];
    return Math.max(0, (tables.heroes[hero.id].stats[id] ?? base) + step * (ranks[id] ?? 0));
  });
  if (hero.id === 'knight') stats.damage += stats.armour * tables.traits.knight.damagePerArmour;
  return stats;
}

function ownFigures({ id, arm, level }: Weapon, tables: Tables): Figures {
  const figures = { ...tables.cards[id].figures };
  const gains = tables.cards[id].gains.slice(0, level - 1);
  for (const evolution of idsOf(tables.evolutions)) {
    if (evolution === arm) gains.push(tables.evolutions[evolution].gain);
  }
  for (const gain of gains) {
    for (const figure of idsOf(gain)) figures[figure] += gain[figure] ?? 0;
  }
  return figures;
}

function figuresOf(weapon: Weapon, stats: Build['stats'], tables: Tables): Figures {
  const own = ownFigures(weapon, tables);
  return {
    damage: own.damage * stats.damage,
    cooldownSeconds: Math.max(1 / TICKS_PER_SECOND, own.cooldownSeconds / stats['attack-speed']),
    count: own.count === 0 ? 0 : Math.min(MOST_COUNT, Math.ceil(own.count + stats.projectiles)),
    rangeMetres: own.rangeMetres * stats.range,
    areaMetres: own.areaMetres * stats.area,
    pierce: own.pierce === 0 ? 0 : own.pierce + stats.pierce,
    knockBack: own.knockBack * stats['knock-back'],
    lastsSeconds: own.lastsSeconds,
  };
}

/** A weapon that is not carried has the figures that it would start with. */
export function buildOf(hand: Hand, tables: Tables): Build {
  const stats = statsOf(hand, tables);
  const figures = byId(WEAPON_IDS, (id) =>
    figuresOf(hand.weapons.find((weapon) => weapon.id === id) ?? newWeapon(id), stats, tables),
  );
  const sheet = byId(STAT_IDS, (id) => ({ rank: hand.ranks[id] ?? 0, value: stats[id] }));
  const raised = Object.fromEntries(STAT_IDS.flatMap((id) => (hand.ranks[id] ? [[id, hand.ranks[id]]] : [])));
  return { stats, figures, sheet, raised };
}
