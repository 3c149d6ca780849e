/** Which building a bot should go and defend. */
import { distance } from '../../../sim/maths.ts';
import { isTower } from '../content/buildings.ts';
import type { Site } from '../protocol-map.ts';
import { routeTo } from '../protocol-route.ts';
import { rankFor } from './route.ts';
import { isAssaulting, NEAR_METRES, type Objective, type Scene } from './scene.ts';

/** A building farther off than this is lost before help can come, or costs less than the walk. */
const RESCUE_METRES = 55;
const ENEMIES_A_DEFENDER = 4;
const ENEMIES_A_TOWER = 2;
/** A building this whole can wait, while towers cover it or an assault is under way. */
const SOUND_HEALTH = 0.7;
/** So few enemies at the base take minutes over it. */
const STRAGGLERS = 2;
/** A portal this nearly down is worth finishing, whatever burns at home. */
const LAST_BLOWS_HEALTH = 0.35;

function needsHelp(scene: Scene, site: Site, assaulting: boolean): boolean {
  const { view, layout, self, style } = scene;
  const { building, alarm, health } = view.sites[site.id];
  const enemies = view.sighted[site.zone];
  const atHome = site.zone === 'base';
  if (!building || enemies === 0 || (style.march === 'never' && !atHome)) return false;
  const { metres } = routeTo(scene, self, site);
  const hurt = alarm === 'attacked' && health < SOUND_HEALTH;
  if (metres > NEAR_METRES && !hurt) {
    const towers = layout.all.filter(
      ({ id, zone }) => zone === site.zone && isTower(view.sites[id].building),
    );
    if (enemies <= Math.max(assaulting ? STRAGGLERS : 0, towers.length * ENEMIES_A_TOWER)) return false;
  }
  if (assaulting && !hurt && building !== 'core') return false;
  if (!atHome) {
    if (metres > RESCUE_METRES || (assaulting && site.kind !== 'portal')) return false;
    // Enemies that are only passing a building cannot be caught there, and raids are weighed apart.
    const raided = view.raids.some(
      ({ target, comesIn }) => comesIn === 0 && layout.sites[target].zone === site.zone,
    );
    if (metres > NEAR_METRES * (raided ? 1 : alarm ? Infinity : 2)) return false;
  }
  return rankFor(scene, site) < enemies / ENEMIES_A_DEFENDER;
}

export function defend(scene: Scene, last: Objective): Objective | null {
  const { view, layout, self } = scene;
  const assaulting = isAssaulting(scene, last);
  const siege = assaulting ? view.sites[last.at.id] : null;
  if (siege?.guards === 0 && siege.health < LAST_BLOWS_HEALTH) return null;
  const [site] = layout.all.filter((site) => needsHelp(scene, site, assaulting)).sort((a, b) => b.y - a.y);
  if (!site) return null;
  const dire =
    view.sites.core.alarm !== null && site.zone === 'base' && distance(self, site) > NEAR_METRES * 2;
  return { kind: dire ? 'hurry' : 'hold', at: site };
}
