/** The expert's choice of cards. Each run it has a favourite weapon, so that its builds differ. */
import { pick, type Random } from '../../../sim/random.ts';
import type { HeroId } from '../content/heroes.ts';
import type { StatId } from '../content/stats.ts';
import { WEAPON_IDS } from '../content/tables.ts';
import { weapons, type WeaponId } from '../content/weapons.ts';
import type { CardView, Command, OfferView, View } from '../protocol.ts';

const STAT_WORTH: Record<StatId, number> = {
  damage: 5,
  'attack-speed': 5,
  area: 3.5,
  range: 1.5,
  projectiles: 7,
  pierce: 2.5,
  'critical-chance': 3,
  'critical-damage': 2,
  'knock-back': 1,
  'max-hp': 4,
  regeneration: 4,
  armour: 4,
  'life-steal': 3.5,
  thorns: 1.5,
  'move-speed': 2,
  'dodge-cooldown': 2,
  magnet: 1,
  luck: 1,
};

const HERO_LIKES: Record<HeroId, readonly StatId[]> = {
  knight: ['armour', 'thorns'],
  mage: ['area', 'luck'],
  ranger: ['critical-damage', 'dodge-cooldown'],
  murmillo: ['armour', 'dodge-cooldown'],
  retiarius: ['area', 'max-hp'],
  dimachaerus: ['attack-speed', 'life-steal'],
  'lady-knight': ['move-speed', 'pierce'],
  'tomb-raider': ['luck', 'max-hp'],
};

/** An offer whose best card is worth less than this is rerolled. */
const POOR = 4.5;
/** On the Tour it keeps this much for relics. */
const RELIC_GOLD = 100;
const HEAL_BELOW = 0.65;
/** Gold runs out long before this, unless a tuning has made things free. */
const MOST_PURCHASES_FOR_A_PICK = 200;

function worthOf(card: CardView, view: View, hero: HeroId, favourite: WeaponId): number {
  const ranks = card.nextLevel - card.level;
  if (card.kind === 'evolution') return 100;
  if (card.kind === 'boon') return card.id === 'feast' ? 2 : 1;
  if (card.kind === 'weapon') {
    const liking = card.id === favourite ? 4 : weapons[card.id].role === 'support' ? -2 : 0;
    return liking + (card.level === 0 ? 8 - view.weapons.length : 4.5 + card.level) * ranks;
  }
  const partner = view.weapons.find(({ arm }) => arm === card.partner?.id);
  const evolves = partner && card.level === 0 ? partner.level * 1.6 : 0;
  return evolves + (STAT_WORTH[card.id] + (HERO_LIKES[hero].includes(card.id) ? 1.5 : 0)) * ranks;
}

export function startShopper(hero: HeroId, random: Random): (view: View, offer: OfferView) => Command {
  const favourite = pick(random, WEAPON_IDS);
  let purchases = 0;
  return (view, { cards, prices }) => {
    const mayBuy = purchases++ < MOST_PURCHASES_FOR_A_PICK;
    const affords = (price: number | null): boolean => mayBuy && price !== null && price <= view.gold;
    if (view.hero.hp < view.hero.maxHp * HEAL_BELOW && affords(prices.heal)) return { type: 'heal' };
    const worths = cards.map((card) => worthOf(card, view, hero, favourite));
    const best = Math.max(...worths);
    if (best < POOR && affords(prices.reroll) && (!view.tour || view.gold > RELIC_GOLD))
      return { type: 'reroll' };
    purchases = 0;
    return { type: 'pick', card: worths.indexOf(best) };
  };
}
