/** What mana builds at the fixed sites, and how it mends. */
import { isIdOf } from '../../../sim/ids.ts';
import { distance } from '../../../sim/maths.ts';
import { CRYSTAL_IDS, PORTAL_IDS, SITE_IDS, SLOT_CRYSTALS, SLOT_IDS, type SiteId } from '../content/map.ts';
import type { Site, SiteKind } from '../protocol-map.ts';
import { slotChoices } from '../protocol-slots.ts';
import type { Buildable, Offer } from '../protocol-view.ts';
import { note } from './chronicle.ts';
import { buildingPrice } from './mana.ts';
import { LAST_PORTAL } from './network.ts';
import { kitFor, TICK_SECONDS, type Hero, type Match, type State } from './state.ts';

const CHOICES: Record<Exclude<SiteKind, 'slot'>, readonly Buildable[]> = {
  core: [],
  portal: ['portal'],
  crystal: ['outpost'],
};

function choicesAt(match: Match, site: SiteId): readonly Buildable[] {
  const { kind } = match.state.layout.sites[site];
  return kind === 'slot' ? slotChoices(match) : CHOICES[kind];
}

const BUILDING_SITES = [...PORTAL_IDS, ...CRYSTAL_IDS, ...SLOT_IDS].filter(
  (id) => id !== 'c0' && id !== LAST_PORTAL,
);

export function standingBuildings({ sites, layout }: State): Site[] {
  return layout.all.filter(({ id }) => sites[id].building !== null);
}

function barOn({ sites }: State, id: SiteId): Offer['barred'] {
  if (sites[id].hostile) return 'guards';
  if (!isIdOf(SLOT_CRYSTALS, id)) return null;
  const crystal = SLOT_CRYSTALS[id];
  return crystal === 'c0' || sites[crystal].building ? null : 'no-outpost';
}

/** The empty sites within the hero's reach, the nearest first. An enemy portal is not empty. */
function sitesInReach({ state, tables }: Match, hero: Hero): Offer['site'][] {
  const { sites } = state.layout;
  if (hero.hp === 0) return [];
  return BUILDING_SITES.filter((id) => {
    if (distance(hero, sites[id]) > tables.building.reachMetres) return false;
    const { building, hostile } = state.sites[id];
    return !building && !(hostile && sites[id].kind === 'portal');
  }).sort((a, b) => distance(hero, sites[a]) - distance(hero, sites[b]));
}

/** A site that can be built on goes before a nearer one that is barred. */
export function offerTo(match: Match, hero: Hero): Offer | null {
  const { state } = match;
  const near = sitesInReach(match, hero);
  const site = near.find((id) => barOn(state, id) === null) ?? near[0];
  if (!site) return null;
  const choices = choicesAt(match, site).map((building) => {
    const mana = buildingPrice(match, hero, building);
    return { building, mana, affordable: state.mana >= mana };
  });
  return { site, choices, barred: barOn(state, site) };
}

export function build(match: Match, hero: Hero, id: SiteId, building: Buildable): void {
  const { state, tables } = match;
  const mana = buildingPrice(match, hero, building);
  const fits = choicesAt(match, id).includes(building) && barOn(state, id) === null;
  if (!fits || !sitesInReach(match, hero).some((site) => site === id)) return;
  if (state.mana < mana) return match.emit({ type: 'short-of-mana', seat: hero.seat });
  state.mana -= mana;
  state.chronicle.manaOnBuildings += mana;
  const site = state.sites[id];
  site.building = building;
  site.hp = tables.buildings[building].hp;
  site.attackedUntil = 0;
  note(match, 'built', { site: id, building, seat: hero.seat });
  match.emit({ type: 'built', site: id, building, seat: hero.seat });
}

/** The best of this perk among the heroes who stand near a site. */
export function auraAt(match: Match, id: SiteId, perk: 'buildingMendShare' | 'towerSpeed'): number {
  const { state, tables } = match;
  let best = 0;
  for (const hero of state.heroes) {
    const share = kitFor(match, hero).perks[perk];
    if (share > best && hero.hp > 0 && distance(hero, state.layout.sites[id]) <= tables.perking.auraMetres)
      best = share;
  }
  return best;
}

export function mendBuilding({ state, tables }: Match, id: SiteId, hp: number): void {
  const site = state.sites[id];
  if (site.building) site.hp = Math.min(tables.buildings[site.building].hp, site.hp + hp);
}

export function mendBuildings(match: Match): void {
  const { state, tables } = match;
  for (const id of SITE_IDS) {
    const site = state.sites[id];
    if (!site.building) continue;
    const { hp, mendShare } = tables.buildings[site.building];
    if (site.hp >= hp) continue;
    // The core is the match's clock, so no aura turns it back.
    const aura = id === 'core' ? 0 : auraAt(match, id, 'buildingMendShare');
    mendBuilding(match, id, hp * ((state.tick < site.mendAt ? 0 : mendShare) + aura) * TICK_SECONDS);
  }
}
