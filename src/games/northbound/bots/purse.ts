/** What a bot wants to build next, and how much of the pool it keeps back. */
import { enemies } from '../content/enemies.ts';
import { SLOT_CRYSTALS, type SiteId, type SlotId } from '../content/map.ts';
import { ENEMY_IDS } from '../content/tables.ts';
import { perked } from '../protocol-kit.ts';
import type { Buildable } from '../protocol-view.ts';
import { pickTower } from './picks.ts';
import { leadersIn, type Scene, type Wish } from './scene.ts';

/** One tower at each outpost keeps the runners off it. */
const OUTPOST_SLOTS: readonly SlotId[] = ['s1a', 's2a', 's3a'];
const BASE_SLOTS: readonly SlotId[] = ['s0b', 's0a'];
/** The pool that a bot wants in hand before it takes on P3's guards, in the price of a lone hero's specials. */
const WAR_CHEST_SPECIALS = 5;

export function warChest({ tables, view }: Scene): number {
  if (view.specialMana === 0) return 0;
  return Math.min(
    (tables.teams[0]?.specialMana ?? 0) * WAR_CHEST_SPECIALS,
    tables.mana.most - view.specialMana,
  );
}

const RUNNERS = ENEMY_IDS.filter((kind) => enemies[kind].raids);

/** The most wanted first. */
export function wishesOf(scene: Scene): Wish[] {
  const { view, tables, style, kit } = scene;
  const { sites, portals } = view;
  const wishes: Wish[] = [];
  const want = (site: SiteId, building: Buildable): void => {
    if (sites[site].building) return;
    wishes.push({
      site,
      building,
      mana: Math.round(perked(tables.buildings[building].mana, kit.perks.buildingPrice)),
    });
  };
  if (style.march === 'rush') return wishes;
  if (style.march === 'never') {
    // Marching allies leave the nearest crystal to whoever stays at home.
    if (sites.c1.guards === 0) want('c1', 'outpost');
    for (const id of BASE_SLOTS) want(id, pickTower(scene, id));
    want('p0', 'portal');
    return wishes;
  }
  if (style.crystals) {
    for (const id of ['c1', 'c2', 'c3'] as const) if (sites[id].guards === 0) want(id, 'outpost');
  }
  if (style.rebuilds) {
    for (const id of ['p0', 'p1', 'p2'] as const) if (portals[id].state === 'ruined') want(id, 'portal');
  }
  const firstRunners = Math.min(...RUNNERS.map((kind) => tables.enemies[kind].fromWave));
  if (leadersIn(scene).length > 0 || view.wave < firstRunners - 1) return wishes;
  for (const id of OUTPOST_SLOTS) if (sites[SLOT_CRYSTALS[id]].building) want(id, pickTower(scene, id));
  return wishes;
}
