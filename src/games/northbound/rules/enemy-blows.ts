/** The end of an enemy's wind-up. */
import { itemAt } from '../../../sim/ids.ts';
import { harmEnemy } from './harm.ts';
import { damageFactor, lateFactor } from './pressure.ts';
import { inFan } from './reach.ts';
import { loose } from './spawning.ts';
import { kitFor, type Enemy, type Hero, type Match } from './state.ts';
import { woundBuilding, woundHero } from './wounds.ts';

/** A bolt flies on past the reach that it was loosed at, so backing straight off is no escape. */
const BOLT_RANGE_FACTOR = 1.5;

function prick(match: Match, hero: Hero, enemy: Enemy, damage: number): void {
  const { thornShare } = kitFor(match, hero).perks;
  if (thornShare <= 0) return;
  match.emit({ type: 'deed', deed: 'thorns', seat: hero.seat, x: enemy.x, y: enemy.y });
  harmEnemy(match, enemy, { by: 'boon', hero, damage: damage * thornShare }, enemy.facing + Math.PI);
}

export function landBlow(match: Match, enemy: Enemy): void {
  const { state, tables } = match;
  const { id: from, kind: by, x, y, facing, wave, targetSite } = enemy;
  const { damage: plain, reachMetres, arcDegrees, slams } = tables.enemies[by];
  const damage =
    plain *
    (1 + itemAt(tables.resonance, enemy.resonance).attack) *
    damageFactor(match) *
    lateFactor(tables, wave);
  if (arcDegrees === 0) {
    const bolt = loose(state, 'bolt', enemy, facing, reachMetres * BOLT_RANGE_FACTOR);
    bolt.blow = { by, damage, wave, site: targetSite, from };
    return match.emit({ type: 'loosed', shot: 'bolt', site: null, x, y, radians: facing });
  }
  if (slams) match.emit({ type: 'slammed', enemy: by, x, y, radians: facing });
  const fan = { x, y, facing, reachMetres, arcDegrees };
  const blow = { by, damage, wave, from };
  for (const hero of state.heroes) {
    if (hero.hp === 0 || !inFan(fan, hero, tables.hero.radiusMetres)) continue;
    woundHero(match, hero, blow, facing);
    prick(match, hero, enemy, damage);
  }
  const site = targetSite && state.layout.sites[targetSite];
  if (site && inFan(fan, site, site.radius)) woundBuilding(match, site.id, blow);
}
