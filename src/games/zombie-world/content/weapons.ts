/** The guns, in the order of their slots, keys and lessons. Speeds are pixels a second. */
import { byId, idsOf, itemAt } from '../../../sim/ids.ts';
import type { UpgradeId } from './upgrades.ts';
import type { ZombieId } from './zombies.ts';

interface Reloaded {
  /** How long an assisted reload takes. */
  assistSeconds: number;
}

/** The ways of working a gun, with the figures that each needs. `rules/mechanisms.ts` has their rules. */
interface MechanismFigures {
  magazine: Reloaded & { magazine: number };
  /** The shot's speed grows from `slowest` with the draw. */
  string: { slowest: number };
  bolt: Reloaded;
  /** All belt guns share one heat, which falls at the fastest of their rates. */
  belt: Reloaded & { spreadDegrees: number; heatPerShot: number; coolPerSecond: number; unlockHeat: number };
  crank: Reloaded;
}

export type MechanismId = keyof MechanismFigures;

/** `pierces` passes through every zombie, and `mag-up` lets that item enlarge its magazine. */
type WeaponTrait = 'pierces' | 'mag-up';

export type WeaponRow<Id extends MechanismId = MechanismId> = {
  [Each in Id]: MechanismFigures[Each] & {
    mechanism: Each;
    traits: readonly WeaponTrait[];
    /** Those of Fortify's upgrades that work on some guns only, and do on this one. */
    upgrades: readonly UpgradeId[];
    damage: number;
    speed: number;
    gapSeconds: number;
    /** The rounds in a drop of its ammo. */
    pack: number;
    startingAmmo: number;
  };
}[Id];

/** With no ammo left, a pack drops after `reliefSeconds`. */
type SidearmRow = WeaponRow<'magazine'> & { reliefSeconds: number };

// prettier-ignore
const rows = {
  pistol: {
    mechanism: 'magazine', traits: ['mag-up'], upgrades: ['ricochet', 'last-word'],
    damage: 1, speed: 800, gapSeconds: 0.2, pack: 18, startingAmmo: 42,
    assistSeconds: 1.2, magazine: 6, reliefSeconds: 1.5,
  },
  bow: {
    mechanism: 'string', traits: [], upgrades: ['burning-arrows', 'volley', 'salvage'],
    damage: 3, speed: 700, gapSeconds: 0.5, pack: 6, startingAmmo: 12,
    slowest: 300,
  },
  sniper: {
    mechanism: 'bolt', traits: ['pierces'], upgrades: ['deadeye', 'frost-rounds'],
    damage: 4, speed: 1200, gapSeconds: 0.4, pack: 5, startingAmmo: 5,
    assistSeconds: 0.75,
  },
  'machine-gun': {
    mechanism: 'belt', traits: [], upgrades: ['full-metal', 'steam-vent'],
    damage: 1, speed: 900, gapSeconds: 0.1, pack: 60, startingAmmo: 60,
    assistSeconds: 0.5, spreadDegrees: 3.5, heatPerShot: 4, coolPerSecond: 15, unlockHeat: 30,
  },
  crossbow: {
    mechanism: 'crank', traits: [], upgrades: ['salvage', 'powder-bolts'],
    damage: 6, speed: 500, gapSeconds: 0.3, pack: 5, startingAmmo: 5,
    assistSeconds: 1.4,
  },
} satisfies Record<string, WeaponRow | SidearmRow>;

export type WeaponId = keyof typeof rows;

/** The gun that a run begins with, and that is never left without ammo. */
export const SIDEARM = 'pistol' satisfies WeaponId;

export const weapons: Record<WeaponId, WeaponRow> & Record<typeof SIDEARM, SidearmRow> = rows;

interface Lesson {
  target: ZombieId;
  hp: number;
  targets: { x: number; y: number }[];
}

const at = (x: number, y: number): { x: number; y: number } => ({ x, y });

/** The Range has a lesson for each gun. The targets stand still, and come back until the lesson's kills are made. */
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

// A tuning cannot change a name, so these need no run's tables.
export const mechanismOf = (weapon: WeaponId): MechanismId => weapons[weapon].mechanism;
export const hasTrait = (weapon: WeaponId, trait: WeaponTrait): boolean =>
  weapons[weapon].traits.includes(trait);

/** Whether it is drawn and let go, where any other is fired by a press. */
export const isDrawn = (weapon: WeaponId): boolean => mechanismOf(weapon) === 'string';
export const isCranked = (weapon: WeaponId): boolean => mechanismOf(weapon) === 'crank';
export const isAutomatic = (weapon: WeaponId): boolean => mechanismOf(weapon) === 'belt';
export const hasMagazine = (weapon: WeaponId): boolean => mechanismOf(weapon) === 'magazine';
export const hasScope = (weapon: WeaponId): boolean => mechanismOf(weapon) === 'bolt';
/** Whether its shot flies over everything, to the range that its tension sets. */
export const arcs = (weapon: WeaponId): boolean => isDrawn(weapon) || isCranked(weapon);

/** Whether the upgrade is among those `taken`, and works on this gun. */
export function isUpgraded(weapon: WeaponId, upgrade: UpgradeId, taken: readonly UpgradeId[]): boolean {
  return taken.includes(upgrade) && weapons[weapon].upgrades.includes(upgrade);
}

type AmmoId = `${WeaponId}-ammo`;

export const ammoOf = (weapon: WeaponId): AmmoId => `${weapon}-ammo`;

/** Builds a table with a row for each gun's ammo item. */
export function byAmmo<Row>(row: (weapon: WeaponId) => Row): Record<AmmoId, Row> {
  const guns = idsOf(weapons);
  const items = guns.map(ammoOf);
  return byId(items, (item) => row(itemAt(guns, items.indexOf(item))));
}

export const shots = {
  /** The range of an arrow or a bolt, from the least draw to the most. */
  nearestPixels: 40,
  farthestPixels: 640,
  /** It flies over everything until this far from where it lands. */
  lowPixels: 80,
  radius: 4,
};

/** How far an arrow or a bolt flies, for a draw from 0 to 1. */
export function rangePixels({ nearestPixels, farthestPixels }: typeof shots, draw: number): number {
  return nearestPixels + (farthestPixels - nearestPixels) * draw;
}
