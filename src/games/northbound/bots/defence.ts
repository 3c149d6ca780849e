/** Which building a bot should go and defend. */
import { distance } from '../../../sim/maths.ts';
import { isTower } from '../content/buildings.ts';
import type { Site } from '../protocol-map.ts';
import { routeTo } from '../protocol-route.ts';
import { rankFor } from './route.ts';
import { NEAR_METRES, type Objective, type Scene } from './scene.ts';

/** An outpost farther off than this is lost before help can come. */
const RESCUE_METRES = 100;
const ENEMIES_A_DEFENDER = 4;
const ENEMIES_A_TOWER = 2;
/** A building this whole can wait, while towers cover it or an assault is under way. */
const SOUND_HEALTH = 0.7;
/** A portal this nearly down is worth finishing, whatever burns at home. */
const LAST_BLOWS_HEALTH = 0.35;

function needsHelp(scene: Scene, site: Site, assaulting: boolean): boolean {
  const { view, layout, self } = scene;
  const { building, alarm, health } = view.sites[site.id];
  const enemies = view.sighted[site.zone];
  if (!building || enemies === 0 || (scene.style.march === 'never' && site.zone !== 'base')) return false;
  const { metres } = routeTo(scene, self, site);
  // Raids are weighed apart, and one that has been let go is not chased.
  const raided = view.raids.some(
    ({ target, comesIn }) => comesIn === 0 && layout.sites[target].zone === site.zone,
  );
  if (raided && site.zone !== 'base' && metres > NEAR_METRES) return false;
  const hurt = alarm === 'attacked' && health < SOUND_HEALTH;
  const towers = layout.all.filter(({ id, zone }) => zone === site.zone && isTower(view.sites[id].building));
  const covered = enemies <= towers.length * ENEMIES_A_TOWER && metres > NEAR_METRES;
  if (covered && !hurt) return false;
  if (site.zone !== 'base' && (metres > RESCUE_METRES || (assaulting && site.kind !== 'portal')))
    return false;
  if (assaulting && !hurt && building !== 'core') return false;
  // Enemies that are only passing a building far behind cannot be caught there.
  if (!alarm && site.zone !== 'base' && metres > NEAR_METRES * 2) return false;
  return rankFor(scene, site) < enemies / ENEMIES_A_DEFENDER;
}

export function defend(scene: Scene, last: Objective): Objective | null {
  const { view, layout, self } = scene;
  const siege =
    last.kind === 'assault' && distance(self, last.at) < NEAR_METRES ? view.sites[last.at.id] : null;
  const assaulting = siege !== null && !siege.building && siege.health + siege.guards > 0;
  if (assaulting && siege.guards === 0 && siege.health < LAST_BLOWS_HEALTH) return null;
  const [site] = layout.all.filter((site) => needsHelp(scene, site, assaulting)).sort((a, b) => b.y - a.y);
  if (!site) return null;
  const dire =
    view.sites.core.alarm !== null && site.zone === 'base' && distance(self, site) > NEAR_METRES * 2;
  return { kind: dire ? 'hurry' : 'hold', at: site };
}
