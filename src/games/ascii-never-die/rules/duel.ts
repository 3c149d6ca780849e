/** An Arena duel: a pure function of two cards and a seed, and the same from either side. */
import { encode } from '../../../sim/encoding.ts';
import { hash } from '../../../sim/hash.ts';
import { byId } from '../../../sim/ids.ts';
import { chance, seedRandom } from '../../../sim/random.ts';
import { SLOT_IDS } from '../content/items.ts';
import { ROUND_SECONDS, type Tables } from '../content/tables.ts';
import type { Card, Duel, Entry } from '../protocol.ts';
import { freshFight, freshFighter, STAND_IN, viewSide } from './fighters.ts';
import { heroTurn, NEVER_FLEE, NO_POTIONS } from './hero-turn.ts';
import { note } from './log.ts';
import { sheetOf } from './sheet.ts';
import type { Fighter, Hero, Ring } from './state.ts';

const HEX_DIGITS_OF_A_SEED = 8;

interface Duellist {
  actor: 'own' | 'rival';
  hero: Hero;
  body: Fighter;
}

function heroOf({ gear, rules, uniques = [], ...card }: Card, tables: Tables): Hero {
  const hero: Hero = {
    ...card,
    stance: 'bold',
    elixirs: [],
    worn: byId(SLOT_IDS, () => null),
    skills: {},
    rules,
    uniques,
  };
  for (const item of gear)
    hero.worn[tables.bases[item.base].slot] = { ...item, id: 0, locked: false, inherited: false };
  for (const { skill, rank } of rules) hero.skills[skill] = { rank, casts: 0, readyAt: 0 };
  return hero;
}

function enter(actor: Duellist['actor'], card: Card, tables: Tables): Duellist {
  const hero = heroOf(card, tables);
  return { actor, hero, body: freshFighter(sheetOf(hero, tables)) };
}

function takeTurn(ring: Ring, other: Duellist, round: number): void {
  const fight = freshFight(STAND_IN, other.body, ring.state.body.hp);
  fight.round = round;
  if (chance(ring.state.random, other.body.sheet.daunt))
    note(ring, { type: 'stall', foe: STAND_IN.id, who: 'hero', effect: null });
  else heroTurn(ring, fight, NEVER_FLEE, NO_POTIONS);
}

export function fightDuel(ownCard: Card, rivalCard: Card, seed: number, tables: Tables): Duel {
  const own = enter('own', ownCard, tables);
  const rival = enter('rival', rivalCard, tables);
  // Each device calls a different hero its own, so the dice and the order go by the cards' fingerprints.
  const ownPrint = hash(encode(ownCard));
  const rivalPrint = hash(encode(rivalCard));
  const pair = hash(encode([ownPrint, rivalPrint].sort()));
  const random = seedRandom(seed, parseInt(pair.slice(0, HEX_DIGITS_OF_A_SEED), 16));
  const [first, second] = ownPrint < rivalPrint === chance(random, 0.5) ? [own, rival] : [rival, own];

  const turns: Duel['turns'] = [];
  while (own.body.hp > 0 && rival.body.hp > 0 && turns.length < tables.arena.mostRounds * ROUND_SECONDS) {
    const seconds = turns.length;
    const [{ actor, hero, body }, other] = seconds % ROUND_SECONDS === 0 ? [first, second] : [second, first];
    const entries: Entry[] = [];
    const state = { random, seconds, hero, body, log: entries, logged: 0 };
    takeTurn({ state, tables, emit: () => undefined }, other, Math.floor(seconds / ROUND_SECONDS) + 1);
    turns.push({ actor, entries, own: viewSide(own.body), rival: viewSide(rival.body) });
  }

  const share = ({ body }: Duellist): number => body.hp / body.sheet.maxHp;
  // A draw goes to whoever had to strike second.
  const winner = share(first) > share(second) ? first : second;
  return { own: ownCard, rival: rivalCard, seed, won: winner === own, turns };
}
