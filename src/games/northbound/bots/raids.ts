/** The choice that a raid's horn sets: go back through the network, or push on. */
import { lerp } from '../../../sim/maths.ts';
import { COMMON_ENEMY } from '../content/enemies.ts';
import type { RaidView } from '../protocol-view.ts';
import { rankFor, secondsTo } from './route.ts';
import { isAssaulting, type Objective, type Scene } from './scene.ts';
import { secondsToDestroy, secondsToWear } from './siege.ts';

/** It sets out so as to be there this long before the raid. */
const EARLY_SECONDS = 3;
/** The footmen's worth that one hero can keep off a building. */
const STRENGTH_A_HERO = 12;
/** From the pass to the first blow. */
const APPROACH_SECONDS = 4;
/** About how long a raid that nobody answers takes from its pass to the core's fall. */
const RACE_SECONDS = 70;
/** It waits this far along the way from the target to the pass. */
const AMBUSH_SHARE = 0.45;

/** How long from now the target will stand if nobody comes. */
function secondsLeft({ view, tables }: Scene, { target, comesIn, strength }: RaidView): number {
  const { building, health } = view.sites[target];
  const { damage, windUpSeconds, restSeconds } = tables.enemies[COMMON_ENEMY];
  const hp = building ? tables.buildings[building].hp * health : 0;
  return comesIn + APPROACH_SECONDS + (hp * (windUpSeconds + restSeconds)) / (damage * Math.max(1, strength));
}

function isWorthIt(scene: Scene, raid: RaidView, last: Objective): boolean {
  const { view, layout } = scene;
  const target = layout.sites[raid.target];
  if (target.kind === 'core') return true;
  if (secondsToDestroy(scene, raid.from) < raid.comesIn) return false;
  if (!isAssaulting(scene, last)) return true;
  // The walk from P3 and back takes most of a wave, so a race for the core is often the better bet.
  if (last.at.id === 'p3' && secondsToWear(scene, 'p3', view.sites.p3.health) < raid.comesIn + RACE_SECONDS)
    return false;
  return secondsTo(scene, target) < secondsLeft(scene, raid);
}

export function answerRaid(scene: Scene, last: Objective): Objective | null {
  const { view, layout, style } = scene;
  if (style.returns === 'never') return null;
  for (const raid of view.raids) {
    const target = layout.sites[raid.target];
    if (style.march === 'never' && target.zone !== 'base') continue;
    if (style.returns === 'if-wise' && !isWorthIt(scene, raid, last)) continue;
    const due = last.kind === 'intercept' || raid.comesIn <= secondsTo(scene, target) + EARLY_SECONDS;
    if (!due || rankFor(scene, target) >= raid.strength / STRENGTH_A_HERO) continue;
    const at = { x: lerp(target.x, raid.x, AMBUSH_SHARE), y: lerp(target.y, raid.y, AMBUSH_SHARE) };
    return { kind: 'intercept', at };
  }
  return null;
}
