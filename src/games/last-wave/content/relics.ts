/** Each relic changes a rule, and takes something for it. */
import type { Perk } from './perks.ts';

export interface Relic extends Perk {
  readonly gold: number;
}

// prettier-ignore
const rows = {
  'spiked-mail': { gold: 55, add: { thorns: 30, armour: 4 }, scale: { thorns: 2, dodge: 0 } },
  /** With no room left, the weapon of the lowest level is lost. */
  'broken-rack': { gold: 65, add: { slots: -1, levels: 2 } },
  'fifth-hand': { gold: 65, add: { slots: 1 }, scale: { 'attack-speed': 0.9 } },
  'glass-crown': { gold: 70, scale: { damage: 1.8, 'max-hp': 0.6 } },
  'leech-cup': { gold: 70, traits: ['leeching'], scale: { healing: 0 } },
  'winged-sandals': { gold: 55, scale: { 'dodge-cooldown': 0.45, dodge: 1.3, armour: 0 } },
  'thunder-greaves': { gold: 65, traits: ['quaking'], scale: { 'dodge-cooldown': 1.2 } },
  'blood-toll': { gold: 50, traits: ['bleeding'], scale: { 'dodge-cooldown': 0.25 } },
  'powder-keg': { gold: 70, traits: ['powder'], scale: { taken: 1.15 } },
  'midas-hand': { gold: 50, traits: ['gilding'], scale: { gold: 2, experience: 0.85 } },
  'misers-purse': { gold: 40, traits: ['hoarding'], scale: { prices: 1.5 } },
  'marble-plinth': { gold: 55, traits: ['planted'], scale: { 'move-speed': 0.9 } },
  'hot-coals': { gold: 65, traits: ['smouldering'], scale: { 'move-speed': 1.15 } },
  'phoenix-feather': { gold: 90, traits: ['rising'], scale: { 'max-hp': 0.8 } },
  'berserk-mask': { gold: 55, traits: ['fury'], scale: { healing: 0.7 } },
  'headsmans-hood': { gold: 65, traits: ['beheading'] },
  'sling-stone': { gold: 55, traits: ['slaying'] },
  'loaded-dice': { gold: 55, traits: ['gambling'], add: { 'critical-chance': 0.35, 'critical-damage': 0.5 } },
  'storm-idol': { gold: 70, traits: ['arcing'], add: { 'critical-chance': 0.1, 'critical-damage': -0.5 } },
  'echo-horn': { gold: 80, add: { projectiles: 2 }, scale: { damage: 0.6 } },
  'titan-belt': { gold: 70, scale: { area: 1.4, 'knock-back': 2, 'attack-speed': 0.85 } },
  'eagle-eye': { gold: 55, traits: ['sniping'], scale: { range: 1.3 } },
  'pit-knuckles': { gold: 55, traits: ['brawling'], scale: { range: 0.7 } },
  'mirror-shield': { gold: 50, traits: ['reflecting'], scale: { 'attack-speed': 0.92 } },
  lodestone: { gold: 55, traits: ['shards'], add: { magnet: 40 }, scale: { enemySpeed: 1.08 } },
  'war-drum': { gold: 65, add: { picks: 1 }, scale: { numbers: 1.3 } },
  'oracle-bones': { gold: 80, add: { ranks: 1, cards: -1 }, scale: { experience: 0.7 } },
  'golden-mask': { gold: 50, scale: { favour: 2 } },
  'frost-heart': { gold: 65, traits: ['freezing'], scale: { 'move-speed': 0.92 } },
  'aegis-shard': { gold: 70, traits: ['warding'], scale: { 'max-hp': 0.75 } },
} satisfies Record<string, Relic>;

export type RelicId = keyof typeof rows;
export const relics: Record<RelicId, Relic> = rows;

/** The figures of the relics' and the twists' traits. Each `damage` grows with the hero's, and with the enemies' HP. */
export const charms = {
  /** A kill heals, no oftener than this. It is the one healing that the `healing` dial leaves alone. */
  leeching: { hp: 1, gapSeconds: 0.25 },
  /** A dodge ends in a blast that stuns. */
  quaking: { metres: 3.4, damage: 22, knockBack: 1.5, stunSeconds: 0.8 },
  /** A dodge costs HP, though never the last, and sets off thorns. */
  bleeding: { hp: 3 },
  /** The slain may explode, and so may those that they kill. */
  powder: { chance: 0.3, metres: 1.8, damage: 9 },
  /** Each coin that is picked up bursts around the hero. */
  gilding: { metres: 3.5, damage: 10 },
  /** Gold in the purse adds damage. */
  hoarding: { damagePerGold: 0.006, mostDamage: 1.2 },
  /** After standing still for a moment. The stands do not shoot at a statue. */
  planted: { afterSeconds: 0.3, damageFactor: 1.8, takenFactor: 0.5 },
  /** Running leaves fire, and standing still burns the hero. */
  smouldering: { everySeconds: 0.35, metres: 1.1, lastsSeconds: 2.5, damage: 3, stillSeconds: 0.8, burn: 4 },
  /** Once a run, the hero rises from a killing blow, in a blast. */
  rising: { hpShare: 0.5, metres: 7, damage: 60, graceSeconds: 2 },
  /** What is added to damage at no HP, and in proportion above that. */
  fury: { mostDamage: 1.6 },
  /** Finishes off the badly hurt, short of elites, who take less. */
  beheading: { hpShare: 0.35, eliteFactor: 0.75 },
  slaying: { eliteFactor: 2.2, otherFactor: 0.9 },
  /** For a hit that is not critical. */
  gambling: { damageFactor: 0.6 },
  /** Lightning leaps from a critical hit. */
  arcing: { leaps: 3, metres: 3.5, damage: 10, gapSeconds: 0.15 },
  sniping: { metres: 4, farFactor: 1.6, nearFactor: 0.8 },
  brawling: { metres: 3.2, nearFactor: 1.5 },
  /** Bolts, nets and stones do no harm, and burst on the nearest of those who loose them. */
  reflecting: { metres: 2, damage: 30, reachMetres: 14 },
  /** Each gem that is picked up cuts the nearest enemy. */
  shards: { metres: 6, damage: 4 },
  /** A blow taken holds all who are near, as a net does. */
  freezing: { metres: 5, seconds: 2 },
  /** A ward stops one blow, and comes back after this long. */
  warding: { seconds: 7 },
  /** In a wave the hero loses HP, though never the last, and each kill gives some back. */
  thirsting: { hpPerSecond: 1.5, hpPerKill: 1, gapSeconds: 0.3 },
};
