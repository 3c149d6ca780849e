/** The portals' traits: who has which, and those that work while an enemy lives. See also `deaths.ts`. */
import { byId, itemAt } from '../../../sim/ids.ts';
import { distance, type Point } from '../../../sim/maths.ts';
import { pickSeveral, seedRandom } from '../../../sim/random.ts';
import { isSlotBuilding } from '../content/buildings.ts';
import { PORTAL_IDS, SLOT_IDS, type PortalId } from '../content/map.ts';
import type { Tables } from '../content/tables.ts';
import { NO_TRAIT, TRAIT_IDS, type TraitId, type TraitRow } from '../content/traits.ts';
import type { Sight } from '../protocol-view.ts';
import { modeOf, specialMana } from './pressure.ts';
import { ticks, type Enemy, type Match, type Saved, type Terms } from './state.ts';

const TRAIT_STREAM = 2;
const FOES = PORTAL_IDS.slice(1);
const UNVEIL_EVERY_TICKS = 2;

export function dealTraits(terms: Terms, seed: number): Saved['traits'] {
  const dealt = pickSeveral(
    seedRandom(seed, TRAIT_STREAM),
    TRAIT_IDS,
    modeOf(terms).traits ? FOES.length : 0,
  );
  return byId(PORTAL_IDS, (id) => dealt[FOES.indexOf(id)] ?? null);
}

export function traitOf(tables: Tables, trait: TraitId | null): TraitRow {
  return trait === null ? NO_TRAIT : tables.traits[trait];
}

/** The trait of the next enemy to leave this portal. */
export function traitFrom({ state, tables }: Match, id: PortalId): TraitId | null {
  const turn = itemAt(FOES, state.nextId % FOES.length);
  return state.traits[tables.traitRules.linger && !state.sites[turn].hostile ? turn : id];
}

export function isVeiled({ state, tables }: Match, { trait, unveiledUntil }: Enemy): boolean {
  return trait !== null && state.tick >= unveiledUntil && tables.traits[trait].veilMetres > 0;
}

export function unveil({ state, tables }: Match, enemy: Enemy): void {
  if (enemy.trait) enemy.unveiledUntil = state.tick + ticks(tables.traitRules.unveiledSeconds);
}

/** What the scout posts see. */
function watches({ state, tables }: Match): Sight[] {
  return SLOT_IDS.flatMap((id) => {
    const { building } = state.sites[id];
    if (!isSlotBuilding(building) || !tables.buildings[building].watches) return [];
    const { x, y } = state.layout.sites[id];
    return [{ x, y, metres: tables.buildings[building].sightMetres }];
  });
}

export function liftVeils(match: Match): void {
  const { state, tables } = match;
  if (state.tick % UNVEIL_EVERY_TICKS !== 0) return;
  let posts: Sight[] | undefined;
  for (const enemy of state.enemies) {
    const { veilMetres } = traitOf(tables, enemy.trait);
    if (veilMetres === 0) continue;
    posts ??= watches(match);
    const seen =
      enemy.action === 'winding-up' ||
      state.heroes.some((hero) => hero.hp > 0 && distance(hero, enemy) <= veilMetres) ||
      posts.some((post) => distance(post, enemy) <= post.metres);
    if (seen) unveil(match, enemy);
  }
}

/** A blow of `damage` has landed at a place. */
export function leech(match: Match, enemy: Enemy, damage: number, { x, y }: Point): void {
  const { state, tables } = match;
  const { drainShare, feedHp } = traitOf(tables, enemy.trait);
  if (enemy.hp > 0) enemy.hp = Math.min(enemy.maxHp, enemy.hp + damage * feedHp);
  const drained = damage * drainShare * specialMana(match);
  if (drained === 0 || state.mana === 0) return;
  state.mana = Math.max(0, state.mana - drained);
  match.emit({ type: 'drained', x, y });
}
