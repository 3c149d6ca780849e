/** How near an enemy portal is to breaking. */
import { distance } from '../../../sim/maths.ts';
import type { GarrisonId } from '../content/enemies.ts';
import type { PortalId } from '../content/map.ts';
import { perked } from '../protocol-kit.ts';
import type { HeroView } from '../protocol-view.ts';
import { garrisonToughness, isHeld, NEAR_METRES, type Scene } from './scene.ts';

/** How long the heroes at a portal need to take this share of its HP, with nothing in their way. */
export function secondsToWear(scene: Scene, id: GarrisonId, share: number): number {
  const { view, layout, tables, kit } = scene;
  const near = (hero: HeroView): boolean =>
    hero.hp > 0 && distance(hero, layout.sites[id]) < tables.guarding.leashMetres;
  const damage = perked(kit.attack.damage, kit.perks.againstPortals) * view.heroes.filter(near).length;
  return (
    (share * tables.garrisons[id].portalHp * garrisonToughness(scene) * kit.attack.everySeconds) / damage
  );
}

/** How long they need to destroy it. Endless while it has guards or phases to come, or from afar. */
export function secondsToDestroy(scene: Scene, id: PortalId): number {
  const { view, layout, tables, self } = scene;
  const { guards, health } = view.sites[id];
  const open = guards === 0 && isHeld(scene, id) && distance(self, layout.sites[id]) < NEAR_METRES;
  if (!open || id === 'p0' || (id === 'p3' && !isLastStand(scene))) return Infinity;
  const exposed = view.raids.some(({ from, comesIn }) => from === id && comesIn > 0);
  return secondsToWear(scene, id, health) / (exposed ? tables.raids.exposedFactor : 1);
}

/** Whether nothing but P3's last phase is left to break, so that mana and buildings have no more use. */
export function isLastStand({ view }: Scene): boolean {
  return view.enemyPortals === 1 && view.sites.p3.guards === 0 && !view.finale?.endsAtHealth;
}

/** With victory this near, a bot heeds nothing but the portal. */
const LAST_BLOWS_SECONDS = 10;

export function isAboutToWin(scene: Scene): boolean {
  return isLastStand(scene) && secondsToDestroy(scene, 'p3') < LAST_BLOWS_SECONDS;
}
