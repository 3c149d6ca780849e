/** Dresses the hero and colours the foes. */
import { isIdOf } from '../../../../sim/ids.ts';
import type { ClassId, RaceId } from '../../content/heroes.ts';
import type { RarityId } from '../../content/items.ts';
import type { RankId } from '../../content/monsters.ts';
import type { FoeId } from '../../protocol.ts';
import type { Drawing } from '../ascii/shapes.ts';
import { BOSS_ART } from './bosses.ts';
import type { Outfit } from './hero.ts';
import { BLUE, CYAN, EMBER, GOLD, GREEN, IRON, LIME, PINK, WOOD } from './inks.ts';
import { MONSTER_ART } from './monsters/index.ts';
import { asKeeper } from './monsters/keepers.ts';

const KITS: Record<ClassId, Pick<Outfit, 'head' | 'weapon' | 'offhand'>> = {
  sysknight: { head: 'helm', weapon: 'sword', offhand: 'shield' },
  'shell-mage': { head: 'hat', weapon: 'staff', offhand: 'book' },
  rootkit: { head: 'hood', weapon: 'dagger', offhand: 'fist' },
  'backup-cleric': { head: 'halo', weapon: 'hammer', offhand: 'shield' },
  'brute-forcer': { head: 'horns', weapon: 'axe', offhand: 'fist' },
  'ping-ranger': { head: 'cap', weapon: 'sword', offhand: 'fist' },
  necroposter: { head: 'hood', weapon: 'staff', offhand: 'book' },
  'spam-bard': { head: 'cap', weapon: 'dagger', offhand: 'book' },
  'modal-monk': { head: 'halo', weapon: 'staff', offhand: 'fist' },
  'garbage-collector': { head: 'helm', weapon: 'axe', offhand: 'shield' },
};

const COMPLEXIONS: Record<RaceId, [skin: string, cloth: string]> = {
  'end-user': ['#ffd0a0', GREEN],
  cobold: [EMBER, GREEN],
  'elf-binary': ['#fff0c8', '#7dffc8'],
  'dwarf-debugger': ['#f0a078', '#48d0a0'],
  'desktop-gnome': ['#ffb8b0', CYAN],
  'forum-troll': [BLUE, '#90f060'],
  'half-word': [WOOD, '#90f060'],
  sprite: [PINK, '#7dffc8'],
  orchestrator: [LIME, '#48d0a0'],
  chatbot: [IRON, CYAN],
};

export const SHINES: Record<RarityId, string> = {
  common: '#7890a8',
  uncommon: '#28b868',
  rare: '#2ab0e8',
  epic: '#b058f0',
  legendary: '#f09820',
};

export function outfitOf(hero: { race: RaceId; class: ClassId }, rarity: RarityId = 'rare'): Outfit {
  const [skin, cloth] = COMPLEXIONS[hero.race];
  return { ...KITS[hero.class], skin, cloth, shine: SHINES[rarity] };
}

export function lookOf(foe: FoeId, rank: RankId): { colour: string; draw(sway: number): Drawing } {
  const [usual, hide] = isIdOf(BOSS_ART, foe) ? BOSS_ART[foe] : MONSTER_ART[foe];
  const creature = rank === 'keeper' && isIdOf(MONSTER_ART, foe) ? asKeeper(foe, usual) : usual;
  const colour = rank === 'elite' ? GOLD : hide;
  return { colour, draw: (sway) => creature(colour, sway) };
}
