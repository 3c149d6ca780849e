/** How near an enemy portal is to breaking. */
import { isIdOf } from '../../../sim/ids.ts';
import { distance } from '../../../sim/maths.ts';
import type { SiteId } from '../content/map.ts';
import { garrisonToughness, isHeld, NEAR_METRES, type Scene } from './scene.ts';

/** How long the heroes at it need to destroy it, or to end its phase. Endless while it has guards, or from afar. */
export function secondsToBreak(scene: Scene, id: SiteId): number {
  const { view, layout, tables, kit, self } = scene;
  const { guards, health } = view.sites[id];
  const portal = layout.sites[id];
  const open = guards === 0 && isHeld(scene, id) && distance(self, portal) < NEAR_METRES;
  if (!open || !isIdOf(tables.garrisons, id)) return Infinity;
  const finale = id === 'p3' ? view.finale : null;
  const hp =
    (health - (finale?.endsAtHealth ?? 0)) * tables.garrisons[id].portalHp * garrisonToughness(scene);
  const present = view.heroes.filter((hero) => hero.hp > 0 && distance(hero, portal) < NEAR_METRES).length;
  const exposed = view.raids.some(({ from, comesIn }) => from === id && comesIn > 0);
  const factor = (exposed ? tables.raids.exposedFactor : 1) * (1 - (finale?.seal ?? 0));
  return (hp * kit.attack.everySeconds) / (present * kit.attack.damage * factor);
}

/** Whether nothing but P3's last phase is left to break, so that mana and buildings have no more use. */
export function isLastStand({ view }: Scene): boolean {
  return view.enemyPortals === 1 && view.sites.p3.guards === 0 && !view.finale?.endsAtHealth;
}

/** With victory this near, a bot heeds nothing but the portal. */
const LAST_BLOWS_SECONDS = 10;

export function isAboutToWin(scene: Scene): boolean {
  return isLastStand(scene) && secondsToBreak(scene, 'p3') < LAST_BLOWS_SECONDS;
}
