/** Mana, and what it builds at the fixed sites. */
import { isIdOf } from '../../../sim/ids.ts';
import { distance } from '../../../sim/maths.ts';
import { SLOT_BUILDING_IDS } from '../content/buildings.ts';
import { CRYSTAL_IDS, PORTAL_IDS, SITE_IDS, SLOT_CRYSTALS, SLOT_IDS, type SiteId } from '../content/map.ts';
import type { Site, SiteKind } from '../protocol-map.ts';
import type { Buildable, Offer } from '../protocol-view.ts';
import { note } from './chronicle.ts';
import { LAST_PORTAL } from './network.ts';
import { TICK_SECONDS, type Hero, type Match, type State } from './state.ts';

const CHOICES: Record<SiteKind, readonly Buildable[]> = {
  core: [],
  portal: ['portal'],
  crystal: ['outpost'],
  slot: SLOT_BUILDING_IDS,
};

const BUILDING_SITES = [...PORTAL_IDS, ...CRYSTAL_IDS, ...SLOT_IDS].filter(
  (id) => id !== 'c0' && id !== LAST_PORTAL,
);

export function standingBuildings({ sites, layout }: State): Site[] {
  return layout.all.filter(({ id }) => sites[id].building !== null);
}

export function manaPerSecond({ state, tables }: Match): number {
  let income = tables.mana.basePerSecond;
  for (const id of CRYSTAL_IDS) if (state.sites[id].building) income += tables.mana.outpostPerSecond;
  return income;
}

export function produceMana(match: Match): void {
  const made = manaPerSecond(match) * TICK_SECONDS;
  match.state.mana += made;
  match.state.chronicle.manaEarned += made;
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
  const { state, tables } = match;
  const near = sitesInReach(match, hero);
  const site = near.find((id) => barOn(state, id) === null) ?? near[0];
  if (!site) return null;
  const choices = CHOICES[state.layout.sites[site].kind].map((building) => {
    const { mana } = tables.buildings[building];
    return { building, mana, affordable: state.mana >= mana };
  });
  return { site, choices, barred: barOn(state, site) };
}

export function build(match: Match, hero: Hero, id: SiteId, building: Buildable): void {
  const { state, tables } = match;
  const { mana, hp } = tables.buildings[building];
  const fits = CHOICES[state.layout.sites[id].kind].includes(building) && barOn(state, id) === null;
  if (!fits || !sitesInReach(match, hero).some((site) => site === id)) return;
  if (state.mana < mana) return match.emit({ type: 'short-of-mana', seat: hero.seat });
  state.mana -= mana;
  state.chronicle.manaOnBuildings += mana;
  const site = state.sites[id];
  site.building = building;
  site.hp = hp;
  site.attackedUntil = 0;
  note(match, 'built', { site: id, building, seat: hero.seat });
  match.emit({ type: 'built', site: id, building, seat: hero.seat });
}

export function mendBuildings({ state, tables }: Match): void {
  for (const id of SITE_IDS) {
    const site = state.sites[id];
    if (!site.building || state.tick < site.mendAt) continue;
    const { hp, mendShare } = tables.buildings[site.building];
    site.hp = Math.min(hp, site.hp + hp * mendShare * TICK_SECONDS);
  }
}
