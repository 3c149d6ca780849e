/** Dealing offers, and what gold buys while one is open. */
import { clamp } from '../../../sim/maths.ts';
import { fraction, pickWeighted } from '../../../sim/random.ts';
import { CARD_IDS, type CardId } from '../content/tables.ts';
import type { OfferView } from '../protocol.ts';
import { isUseful, isWeapon, levelOf, partnerOf, ripeEvolutions, takeCard, topLevelOf } from './cards.ts';
import { inForce } from './dangers.ts';
import { MOST_CARDS } from './limits.ts';
import { KINGS_WAVE } from './schedule.ts';
import { healVisibly } from './spoils.ts';
import { keepOnly, note, ticks, type Arena, type Card } from './state.ts';

/** Only these can be locked, banished or rerolled. */
type PoolCard = Extract<Card, { kind: 'weapon' | 'stat' }>;

function inPool(card: Card): card is PoolCard {
  return card.kind === 'weapon' || card.kind === 'stat';
}

function weightOf(world: Arena, id: CardId): number {
  const { weights } = world.tables.offers;
  const owned = levelOf(world, id) > 0;
  if (isWeapon(id)) return owned ? weights.ownedWeapon : weights.newWeapon;
  if (!owned && partnerOf(world, id)?.owned) return weights.partner;
  return world.tables.cards[id].weight;
}

function cardOf(world: Arena, id: CardId, wanted: number): PoolCard {
  const ranks = Math.min(wanted, topLevelOf(world, id) - levelOf(world, id));
  if (isWeapon(id)) return { kind: 'weapon', id, ranks, locked: false };
  return { kind: 'stat', id, ranks: world.tables.cards[id].scarce ? 1 : ranks, locked: false };
}

function poolWithout(world: Arena, cards: readonly Card[]): CardId[] {
  return CARD_IDS.filter((id) => isUseful(world, id) && !cards.some((card) => card.id === id));
}

function draw(world: Arena, without: readonly Card[]): Card | undefined {
  const { random, build } = world.state;
  const { rareChance, epicChance } = world.tables.offers;
  const pool = poolWithout(world, without);
  if (pool.length === 0) return undefined;
  const id = pickWeighted(random, pool, (candidate) => weightOf(world, candidate));
  const roll = fraction(random);
  const { luck } = build.stats;
  const ranks = roll < epicChance * luck ? 3 : roll < (epicChance + rareChance) * luck ? 2 : 1;
  return cardOf(world, id, ranks + build.dials.ranks);
}

export function offerSizeOf({ state, tables }: Arena): number {
  return clamp(tables.offers.size + state.build.dials.cards, 1, MOST_CARDS);
}

function wantsHealing({ state }: Arena): boolean {
  return state.build.dials.healing > 0 && state.build.stats['max-hp'] - state.hero.hp >= 1;
}

/** Fills the offer with useful cards, and when those run out with healing and gold. */
function fill(world: Arena, cards: Card[]): Card[] {
  const size = offerSizeOf(world);
  while (cards.length < size) {
    const card = draw(world, cards);
    if (!card) break;
    cards.push(card);
  }
  for (const id of ['feast', 'purse'] as const) {
    const wanted = cards.length < size && (id === 'purse' || wantsHealing(world));
    if (wanted && !cards.some((card) => card.id === id))
      cards.push({ kind: 'boon', id, ranks: 1, locked: false });
  }
  return cards;
}

function deal(world: Arena): Card[] {
  const { state } = world;
  const kept = state.kept.filter(inPool).filter(({ id }) => isUseful(world, id));
  state.kept = [];
  return fill(
    world,
    kept.map(({ id, ranks }) => cardOf(world, id, ranks)),
  );
}

function openChest(world: Arena): Card[] {
  const ripe = ripeEvolutions(world).slice(0, world.tables.offers.size);
  note(world, 'chests');
  if (ripe.length === 0) return deal(world);
  return ripe.map((id) => ({ kind: 'evolution', id, ranks: 1, locked: false }));
}

/** In a break the picks come before the chests, so that a weapon finished there can still evolve. */
export function offerNext(world: Arena): void {
  const { state } = world;
  if (state.phase === 'break' && state.picksDue > 0) {
    state.picksDue--;
    state.offer = { source: 'wave', cards: deal(world) };
  } else if (state.chestsDue > 0) {
    state.chestsDue--;
    if (state.phase !== 'break' && world.tables.offers.chestResetsRerolls) state.rerolls = 0;
    state.offer = { source: 'chest', cards: openChest(world) };
  } else {
    state.offer = null;
  }
  if (state.offer) world.emit({ type: 'offered', source: state.offer.source });
}

export function healingOnSale({ state, tables }: Arena): number {
  const full = state.build.stats['max-hp'];
  return Math.min(full - state.hero.hp, full * tables.offers.healShare * state.build.dials.healing);
}

export function costOf(world: Arena, gold: number): number {
  const famine = inForce(world, 'famine') ? world.tables.dangers.famine.priceFactor : 1;
  return Math.round(gold * famine * world.state.build.dials.prices);
}

export function pricesOf(world: Arena): OfferView['prices'] {
  const { state, tables } = world;
  const { prices } = tables.offers;
  const cards = state.offer?.cards ?? [];
  const price = (possible: boolean, gold: number): number | null => (possible ? costOf(world, gold) : null);
  const ordinary = cards.some(inPool);
  const changeable = ordinary && cards.some(({ locked }) => !locked) && poolWithout(world, cards).length > 0;
  return {
    reroll: price(changeable, prices.reroll + prices.rerollRise * state.rerolls),
    lock: price(ordinary, prices.lock),
    banish: price(ordinary, prices.banish),
    heal: price(wantsHealing(world), prices.heal),
  };
}

function buy(world: Arena, what: keyof OfferView['prices']): boolean {
  const price = pricesOf(world)[what];
  if (price === null || price > world.state.gold) return false;
  world.state.gold -= price;
  note(world, `bought:${what}`);
  world.emit({ type: 'bought', what });
  return true;
}

function refundLock(world: Arena): void {
  world.state.gold += costOf(world, world.tables.offers.prices.lock);
  note(world, 'bought:lock', -1);
}

/** A pick can leave a locked card useless, as a new weapon is once the last slot has filled. */
function refundVoidLocks(world: Arena): void {
  keepOnly(world.state.kept, (card) => {
    const holds = inPool(card) && isUseful(world, card.id);
    if (!holds) refundLock(world);
    return holds;
  });
}

export function pickCard(world: Arena, place: number): void {
  const { state } = world;
  const card = state.offer?.cards[place];
  if (!state.offer || !card) return;
  state.kept.push(...state.offer.cards.filter((other) => other.locked && other !== card));
  takeCard(world, card);
  if (world.tables.offers.refundsVoidLocks) refundVoidLocks(world);
  if (state.phase === 'wave') state.hero.graceUntil = state.tick + ticks(world.tables.body.chestGraceSeconds);
  if (card.kind !== 'evolution' && state.wave < KINGS_WAVE) note(world, 'picks');
  offerNext(world);
}

/** Each card that is not locked gives way to one that was not on the table. */
export function reroll(world: Arena): void {
  const { state } = world;
  if (!state.offer || !buy(world, 'reroll')) return;
  state.rerolls++;
  const { cards } = state.offer;
  const seen = [...cards];
  for (const [place, card] of cards.entries()) {
    const fresh = card.locked ? undefined : draw(world, seen);
    if (!fresh) continue;
    cards[place] = fresh;
    seen.push(fresh);
  }
}

export function lockCard(world: Arena, place: number): void {
  const card = world.state.offer?.cards[place];
  if (!card || !inPool(card)) return;
  if (card.locked) {
    card.locked = false;
    refundLock(world);
  } else {
    card.locked = buy(world, 'lock');
  }
}

export function banishCard(world: Arena, place: number): void {
  const { state } = world;
  const card = state.offer?.cards[place];
  if (!state.offer || !card || !inPool(card) || !buy(world, 'banish')) return;
  const { cards } = state.offer;
  state.banished.push(card.id);
  if (card.locked && world.tables.offers.refundsVoidLocks) refundLock(world);
  const fresh = draw(world, cards);
  cards.splice(place, 1, ...(fresh ? [fresh] : []));
  fill(world, cards);
}

export function buyHealing(world: Arena): void {
  const { offer, phase } = world.state;
  if ((!offer && phase !== 'break') || !buy(world, 'heal')) return;
  healVisibly(world, world.state.build.stats['max-hp'] * world.tables.offers.healShare);
  if (offer && !wantsHealing(world))
    offer.cards = fill(
      world,
      offer.cards.filter(({ id }) => id !== 'feast'),
    );
}
