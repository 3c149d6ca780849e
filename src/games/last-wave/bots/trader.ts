/** The choices at a crossroads: the expert's, and those made by chance. */
import { byId } from '../../../sim/ids.ts';
import { chance, integer, pick, uniform, type Random } from '../../../sim/random.ts';
import type { HeroId } from '../content/heroes.ts';
import type { RelicId } from '../content/relics.ts';
import { RELIC_IDS } from '../content/tables.ts';
import type { CrossroadsView, GateView } from '../protocol-tour.ts';
import type { Command, View } from '../protocol.ts';

export type Trader = (view: View, crossroads: CrossroadsView) => Command;

// prettier-ignore
const WORTH: Record<RelicId, number> = {
  'spiked-mail': 2, 'broken-rack': 3, 'fifth-hand': 3, 'glass-crown': 3, 'leech-cup': 3, 'winged-sandals': 3,
  'thunder-greaves': 3.5, 'blood-toll': 2, 'powder-keg': 4, 'midas-hand': 3, 'misers-purse': 2.5, 'marble-plinth': 2,
  'hot-coals': 4, 'phoenix-feather': 4.5, 'berserk-mask': 3, 'headsmans-hood': 4, 'sling-stone': 2.5, 'loaded-dice': 3.5,
  'storm-idol': 4, 'echo-horn': 3.5, 'titan-belt': 3.5, 'eagle-eye': 2.5, 'pit-knuckles': 3, 'mirror-shield': 2.5,
  lodestone: 3, 'war-drum': 3, 'oracle-bones': 3.5, 'golden-mask': 3, 'frost-heart': 3.5, 'aegis-shard': 4,
};

const HERO_LIKES: Record<HeroId, readonly RelicId[]> = {
  knight: ['spiked-mail', 'pit-knuckles'],
  mage: ['powder-keg', 'titan-belt'],
  ranger: ['winged-sandals', 'storm-idol', 'blood-toll'],
  murmillo: ['thunder-greaves', 'marble-plinth'],
  retiarius: ['winged-sandals', 'frost-heart'],
  dimachaerus: ['pit-knuckles', 'broken-rack'],
  'lady-knight': ['hot-coals', 'eagle-eye'],
  'tomb-raider': ['misers-purse', 'midas-hand'],
};

/** Each run its taste for every relic is off by up to this, so that its builds differ. */
const TASTE = 1.5;
const WORTH_BUYING = 2.5;
const WORTH_SWAPPING = 1.5;
const HEAL_BELOW = 0.6;
/** With less of its HP than this, it takes the mild gate. */
const BOLD_ABOVE = 0.7;

export function startTrader(hero: HeroId, random: Random): Trader {
  const worth = byId(
    RELIC_IDS,
    (id) => WORTH[id] + (HERO_LIKES[hero].includes(id) ? 1.5 : 0) + uniform(random, -TASTE, TASTE),
  );

  function appealOf({ fierce, prize }: GateView, health: number): number {
    const reward =
      prize?.kind === 'relic'
        ? worth[prize.relic]
        : { gold: fierce ? 3 : 1, chest: 3.5, healing: 1 }[prize?.kind ?? 'gold'];
    return reward - (fierce ? (health < BOLD_ABOVE ? 5 : 1) : 0);
  }

  return ({ gold, hero: { hp, maxHp } }, { gates, stock, sales, room, healGold }) => {
    if (hp < maxHp * HEAL_BELOW && healGold !== null && healGold <= gold) return { type: 'heal' };
    const [best] = stock.filter((sold) => sold.gold <= gold).sort((a, b) => worth[b.relic] - worth[a.relic]);
    const [worst] = [...sales].sort((a, b) => worth[a.relic] - worth[b.relic]);
    if (best && room > 0 && worth[best.relic] >= WORTH_BUYING) return { type: 'buy', relic: best.relic };
    if (best && worst && room === 0 && worth[best.relic] > worth[worst.relic] + WORTH_SWAPPING)
      return { type: 'sell', relic: worst.relic };
    const appeals = gates.map((gate) => appealOf(gate, hp / maxHp));
    return { type: 'gate', gate: appeals.indexOf(Math.max(...appeals)) };
  };
}

/** As likely to buy a relic that it can afford as to go on. */
export function startGambler(random: Random): Trader {
  return ({ gold }, { gates, stock, room }) => {
    const affordable = stock.filter((sold) => sold.gold <= gold && room > 0);
    if (affordable.length > 0 && chance(random, 0.5))
      return { type: 'buy', relic: pick(random, affordable).relic };
    return { type: 'gate', gate: integer(random, 0, gates.length - 1) };
  };
}
