/** What a hand of cards adds up to. The rules and the cards' previews both read it from here. */
import { byId, idsOf, itemAt } from '../../../sim/ids.ts';
import { DIALS, type DialId, type Perk } from '../content/perks.ts';
import type { StatId } from '../content/stats.ts';
import { EDICT_IDS, STAT_IDS, TICKS_PER_SECOND, WEAPON_IDS, type Tables } from '../content/tables.ts';
import type { Figures, WeaponId } from '../content/weapons.ts';
import type { Build, Saved, Weapon } from './state.ts';

export interface Hand extends Pick<Saved, 'ranks' | 'weapons' | 'relics'> {
  readonly hero: Pick<Saved['hero'], 'id'>;
}

/** Keeps the blades' ids within those set aside for them, whatever a tuning asks for. */
const MOST_COUNT = 64;
/** These divide, and a tuned relic may scale them to nothing. */
const LEAST_STATS: Partial<Build['stats']> = { 'max-hp': 1, 'attack-speed': 0.01 };

export function newWeapon(id: WeaponId): Weapon {
  return { id, arm: id, level: 1, waitSeconds: 0, loosed: 0, radians: 0 };
}

export function perksOf({ hero, relics }: Hand, tables: Tables): Perk[] {
  const edicts = EDICT_IDS.map((id) => tables.edicts[id]).filter(({ inForce }) => inForce);
  return [tables.heroes[hero.id], ...edicts, ...relics.map((id) => tables.relics[id])];
}

function turned(id: StatId | DialId, start: number, perks: readonly Perk[]): number {
  const added = perks.reduce((value, { add }) => value + (add?.[id] ?? 0), start);
  return perks.reduce((value, { scale }) => value * (scale?.[id] ?? 1), added);
}

type Shaping = Pick<Build, 'stats' | 'dials' | 'perks'>;

function shapingOf(hand: Hand, tables: Tables): Shaping {
  const all = perksOf(hand, tables);
  const perks = all.flatMap(({ traits = [] }) => traits);
  const stats = byId(STAT_IDS, (id) => {
    const { base, step } = tables.cards[id];
    const raised = (tables.heroes[hand.hero.id].stats[id] ?? base) + step * (hand.ranks[id] ?? 0);
    return Math.max(LEAST_STATS[id] ?? 0, turned(id, raised, all));
  });
  if (perks.includes('bulwark')) stats.damage += stats.armour * tables.traits.knight.damagePerArmour;
  return { stats, perks, dials: byId(idsOf(DIALS), (id) => turned(id, DIALS[id], all)) };
}

/** Levels beyond the top one gain what the first ones did. */
function ownFigures({ id, arm, level }: Weapon, moreLevels: number, tables: Tables): Figures {
  const row = tables.cards[id];
  const figures = { ...row.figures };
  const gains = Array.from({ length: level - 1 + moreLevels }, (_, step) =>
    itemAt(row.gains, step % row.gains.length),
  );
  for (const evolution of idsOf(tables.evolutions)) {
    if (evolution === arm) gains.push(tables.evolutions[evolution].gain);
  }
  for (const gain of gains) {
    for (const figure of idsOf(gain)) figures[figure] += gain[figure] ?? 0;
  }
  return figures;
}

function figuresOf(weapon: Weapon, { stats, dials, perks }: Shaping, tables: Tables): Figures {
  const own = ownFigures(weapon, dials.levels, tables);
  if (perks.includes('duelling') && tables.cards[weapon.id].traits.includes('cutting'))
    own.count += tables.traits.dimachaerus.moreCuts;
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
  const shaping = shapingOf(hand, tables);
  const { stats } = shaping;
  const figures = byId(WEAPON_IDS, (id) =>
    figuresOf(hand.weapons.find((weapon) => weapon.id === id) ?? newWeapon(id), shaping, tables),
  );
  const sheet = byId(STAT_IDS, (id) => ({ rank: hand.ranks[id] ?? 0, value: stats[id] }));
  const raised = Object.fromEntries(STAT_IDS.flatMap((id) => (hand.ranks[id] ? [[id, hand.ranks[id]]] : [])));
  return { ...shaping, figures, sheet, raised };
}
