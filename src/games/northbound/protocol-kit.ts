/** A hero's figures, with its kind and its boons counted in. The rules, the screen and the bots all read these. */
import { idsOf } from '../../sim/ids.ts';
import type { BoonId } from './content/boons.ts';
import type { AttackRow, HeroId, specials } from './content/hero.ts';
import { NO_PERKS, type Perks } from './content/perks.ts';
import type { Tables } from './content/tables.ts';

export interface Kit {
  /** `walk` takes a kit in place of the tables. */
  readonly hero: Tables['hero'];
  readonly attack: AttackRow;
  /** Told apart by its `shot`. */
  readonly special: Tables[keyof typeof specials];
  readonly perks: Perks;
}

const PERK_IDS = idsOf(NO_PERKS);
/** However many prices add up, this share of a figure is left. */
const LEAST_SHARE = 0.1;

/** A figure with a perk's share more, or less. */
export const perked = (figure: number, share: number): number => figure * Math.max(LEAST_SHARE, 1 + share);

/** A `HeroView` will do. Make it again only when the hero takes a boon. */
export function kitOf(tables: Tables, { kind, boons }: { kind: HeroId; boons: readonly BoonId[] }): Kit {
  const row = tables.heroes[kind];
  const sources: Partial<Perks>[] = [tables.everyHero, row.perks, ...boons.map((id) => tables.boons[id])];
  const perks = { ...NO_PERKS };
  for (const source of sources) for (const id of PERK_IDS) perks[id] += source[id] ?? 0;
  const { hero } = tables;
  const attack = tables[row.attack];
  return {
    hero: {
      ...hero,
      hp: perked(hero.hp, perks.hp),
      metresPerSecond: perked(hero.metresPerSecond * hero.paceFactor, perks.pace),
      fightingPace: Math.min(1, perked(hero.fightingPace, perks.fightingPace)),
      healPerSecond: perked(hero.healPerSecond, perks.healing),
    },
    attack: {
      ...attack,
      damage: perked(attack.damage, perks.attackDamage),
      everySeconds: attack.everySeconds / perked(1, perks.attackSpeed),
      reachMetres: perked(attack.reachMetres, perks.attackReach),
    },
    special: tables[row.special],
    perks,
  };
}
