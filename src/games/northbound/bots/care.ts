/** Keeping heroes on their feet: going to heal, and raising the fallen. */
import { distance } from '../../../sim/maths.ts';
import { PORTAL_IDS } from '../content/map.ts';
import { rankFor, secondsTo } from './route.ts';
import { isAssaulting, NEAR_METRES, type Objective, type Scene } from './scene.ts';
import { isAboutToWin } from './siege.ts';

const RETREAT_SHARE = 0.3;
const FIT_SHARE = 0.65;
const RESTED_SHARE = 0.95;
/** A hero who heals slowly, or strikes harder for its wounds, leaves off at this share. */
const PATCHED_SHARE = 0.7;
const RESCUE_SECONDS = 12;

export function heal(scene: Scene, last: Objective): Objective | null {
  const { view, layout, kit, tables, self, field } = scene;
  if (kit.hero.healPerSecond === 0 || isAboutToWin(scene)) return null;
  const quiet = Object.values(view.sighted).every((enemies) => enemies === 0);
  const calm =
    quiet &&
    !isAssaulting(scene, last) &&
    field.enemies.every((enemy) => distance(enemy, self) > NEAR_METRES);
  const slow = kit.hero.healPerSecond < tables.hero.healPerSecond ? PATCHED_SHARE : 1;
  const share = self.hp / self.maxHp;
  const resting = calm && last.kind !== 'hurry' ? FIT_SHARE * slow : RETREAT_SHARE;
  if (share >= (last.kind === 'heal' ? RESTED_SHARE * slow : resting)) return null;
  const [spring] = PORTAL_IDS.filter((id) => view.portals[id].state === 'allied')
    .map((id) => layout.sites[id])
    .sort((a, b) => distance(a, self) - distance(b, self));
  if (!spring) return null;
  if (share >= FIT_SHARE * slow && (!calm || view.sites.core.alarm || view.raids.length > 0)) return null;
  const side = spring.x === 0 ? Math.sign(self.x) || 1 : -Math.sign(spring.x);
  return { kind: 'heal', at: { x: spring.x + (side * kit.hero.healMetres) / 2, y: spring.y + 1 } };
}

/** The nearest hero goes, if that brings the ally back sooner than waiting would. */
export function raise(scene: Scene): Objective | null {
  const { view, tables } = scene;
  const fallen = view.heroes.find((hero) => {
    if (hero.raised === null) return false;
    const seconds = secondsTo(scene, hero);
    const inTime = seconds + tables.raising.seconds * (1 - hero.raised) < hero.returnsIn;
    return inTime && seconds < RESCUE_SECONDS && rankFor(scene, hero) === 0;
  });
  return fallen ? { kind: 'raise', at: { x: fallen.x, y: fallen.y } } : null;
}
