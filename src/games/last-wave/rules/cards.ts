/** What a card is worth to this hero, what it would change, and taking it. */
import { idsOf, isIdOf, itemAt } from '../../../sim/ids.ts';
import type { DialId } from '../content/perks.ts';
import { RARITIES, type Rarity, type StatId } from '../content/stats.ts';
import { EVOLUTION_IDS, STAT_IDS, type CardId } from '../content/tables.ts';
import { TOP_LEVEL, weapons, type EvolutionId, type FigureId, type WeaponId } from '../content/weapons.ts';
import type { CardFace, CardView, Change } from '../protocol.ts';
import { buildOf, newWeapon, perksOf, type Hand } from './build.ts';
import { hasPerk } from './perks.ts';
import { earn, healVisibly, restore } from './spoils.ts';
import { note, type Arena, type Card } from './state.ts';

/** These stats do nothing unless a weapon has the figure. */
const FIGURE_BY_STAT: Partial<Record<StatId, FigureId>> = {
  area: 'areaMetres',
  range: 'rangeMetres',
  projectiles: 'count',
  pierce: 'pierce',
  'knock-back': 'knockBack',
};

/** And these do nothing while the dial is at 0. */
const DIAL_BY_STAT: Partial<Record<StatId, DialId>> = {
  regeneration: 'healing',
  'life-steal': 'healing',
  'dodge-cooldown': 'dodge',
};

export function isWeapon(id: CardId): id is WeaponId {
  return isIdOf(weapons, id);
}

export function levelOf({ state }: Arena, id: CardId): number {
  return isWeapon(id)
    ? (state.weapons.find((weapon) => weapon.id === id)?.level ?? 0)
    : (state.ranks[id] ?? 0);
}

export function topLevelOf({ tables }: Arena, id: CardId): number {
  return isWeapon(id) ? TOP_LEVEL : Math.floor(tables.cards[id].ranks);
}

export function slotsOf({ state, tables }: Arena): number {
  const { weaponSlots } = tables.offers;
  return Math.max(Math.min(1, weaponSlots), weaponSlots + state.build.dials.slots);
}

function mayTakeUp(world: Arena, id: WeaponId): boolean {
  const { dealt, role, figures } = world.tables.cards[id];
  const shoots = role === 'attack' && figures.rangeMetres > 0;
  return dealt && world.state.weapons.length < slotsOf(world) && !(shoots && hasPerk(world, 'duelling'));
}

function isVoid({ state, tables }: Arena, id: StatId): boolean {
  const dial = DIAL_BY_STAT[id];
  return (
    (!!dial && state.build.dials[dial] === 0) || perksOf(state, tables).some(({ scale }) => scale?.[id] === 0)
  );
}

export function isUseful(world: Arena, id: CardId): boolean {
  const { state } = world;
  const level = levelOf(world, id);
  if (level >= topLevelOf(world, id) || state.banished.includes(id)) return false;
  if (isWeapon(id)) return level > 0 || mayTakeUp(world, id);
  if (isVoid(world, id)) return false;
  const figure = FIGURE_BY_STAT[id];
  if (!figure || (id === 'area' && hasPerk(world, 'bursting'))) return true;
  return state.weapons.some((weapon) => state.build.figures[weapon.id][figure] > 0);
}

export function partnerOf(world: Arena, id: CardId): CardView['partner'] {
  for (const evolution of EVOLUTION_IDS) {
    const { weapon, stat } = world.tables.evolutions[evolution];
    if (id !== weapon && id !== stat) continue;
    const other = id === weapon ? stat : weapon;
    return { id: other, evolution, owned: levelOf(world, other) > 0 };
  }
  return null;
}

export function ripeEvolutions(world: Arena): EvolutionId[] {
  return EVOLUTION_IDS.filter((id) => {
    const { weapon, stat } = world.tables.evolutions[id];
    const ready = world.state.weapons.some(({ arm, level }) => arm === weapon && level === TOP_LEVEL);
    return ready && levelOf(world, stat) > 0;
  });
}

function handWith({ state, tables }: Arena, card: Card): Hand {
  const ranks = { ...state.ranks };
  const held = state.weapons.map((weapon) => ({ ...weapon }));
  if (card.kind === 'stat') ranks[card.id] = (ranks[card.id] ?? 0) + card.ranks;
  if (card.kind === 'weapon' && !held.some(({ id }) => id === card.id))
    held.push({ ...newWeapon(card.id), level: 0 });
  for (const weapon of held) {
    if (weapon.id === card.id) weapon.level = Math.min(TOP_LEVEL, weapon.level + card.ranks);
    if (card.kind === 'evolution' && weapon.id === tables.evolutions[card.id].weapon) weapon.arm = card.id;
  }
  return { hero: state.hero, relics: state.relics, ranks, weapons: held };
}

function boonChanges({ state, tables }: Arena, id: 'feast' | 'purse'): Change[] {
  if (id === 'purse')
    return [
      {
        of: 'hero',
        figure: 'gold',
        before: state.gold,
        after: state.gold + tables.offers.purseGold * state.build.dials.gold,
      },
    ];
  const full = state.build.stats['max-hp'];
  const after = Math.min(full, state.hero.hp + full * tables.offers.feastShare * state.build.dials.healing);
  return [{ of: 'hero', figure: 'hp', before: Math.floor(state.hero.hp), after: Math.floor(after) }];
}

/** What a new weapon's card tells of it. */
const HEADLINE_FIGURES: readonly FigureId[] = ['damage', 'cooldownSeconds', 'areaMetres', 'rangeMetres'];
const HEADLINES = 3;

function changesOf(world: Arena, card: Card): Change[] {
  if (card.kind === 'boon') return boonChanges(world, card.id);
  const before = world.state.build;
  const after = buildOf(handWith(world, card), world.tables);
  if (card.kind === 'stat') {
    const others = STAT_IDS.filter((id) => id !== card.id && before.stats[id] !== after.stats[id]);
    return [card.id, ...others].map((figure) => ({
      of: 'hero',
      figure,
      before: before.stats[figure],
      after: after.stats[figure],
    }));
  }
  const weapon = card.kind === 'weapon' ? card.id : world.tables.evolutions[card.id].weapon;
  const was = before.figures[weapon];
  const will = after.figures[weapon];
  if (levelOf(world, weapon) === 0) {
    const told = HEADLINE_FIGURES.filter((figure) => will[figure] > 0).slice(0, HEADLINES);
    return told.map((figure) => ({ of: 'weapon', figure, before: null, after: will[figure] }));
  }
  const changed = idsOf(will).filter((figure) => was[figure] !== will[figure]);
  return changed.map((figure) => ({
    of: 'weapon',
    figure,
    before: was[figure] || null,
    after: will[figure],
  }));
}

function rarityOf({ tables }: Arena, card: Card): Rarity {
  if (card.kind === 'evolution') return 'legendary';
  if (card.kind === 'stat' && tables.cards[card.id].scarce) return 'rare';
  return itemAt(RARITIES, Math.max(0, Math.min(2, card.ranks - 1)));
}

function faceOf(card: Card): CardFace {
  switch (card.kind) {
    case 'weapon':
      return { kind: card.kind, id: card.id };
    case 'stat':
      return { kind: card.kind, id: card.id };
    case 'evolution':
      return { kind: card.kind, id: card.id };
    case 'boon':
      return { kind: card.kind, id: card.id };
  }
}

export function previewOf(world: Arena, card: Card): CardView {
  const shown = {
    ...faceOf(card),
    rarity: rarityOf(world, card),
    changes: changesOf(world, card),
    locked: card.locked,
  };
  if (card.kind === 'evolution' || card.kind === 'boon') {
    return { ...shown, level: 0, nextLevel: 0, topLevel: 0, partner: null };
  }
  const level = levelOf(world, card.id);
  const topLevel = topLevelOf(world, card.id);
  return { ...shown, level, nextLevel: level + card.ranks, topLevel, partner: partnerOf(world, card.id) };
}

export function takeCard(world: Arena, card: Card): void {
  const { state, tables } = world;
  const fullBefore = state.build.stats['max-hp'];
  const { ranks, weapons: held } = handWith(world, card);
  state.ranks = ranks;
  state.weapons = held;
  state.build = buildOf(state, tables);
  restore(world, state.build.stats['max-hp'] - fullBefore);
  if (card.id === 'feast') healVisibly(world, fullBefore * tables.offers.feastShare);
  if (card.id === 'purse') earn(world, tables.offers.purseGold);
  note(world, `${card.kind === 'evolution' ? 'evolved' : 'picked'}:${card.id}`);
  world.emit({ type: 'picked', card: faceOf(card), rarity: rarityOf(world, card) });
}
