/** What leaves the gun in hand, with the traits and upgrades that ride on it. */
import { aimRadians, RADIANS_PER_DEGREE } from '../content/field.ts';
import { hasTrait, isUpgraded } from '../content/weapons.ts';
import { mechanismFor } from './mechanisms.ts';
import { openAttempt } from './score.ts';
import { addShot } from './shots.ts';
import { ticks, type Shot, type World } from './state.ts';

const EVERY_ZOMBIE = 1000;

function forceOf({ state, tables }: World): Pick<Shot, 'damage' | 'hitsLeft' | 'bouncesLeft'> {
  const { weapon, upgrades } = state;
  const isLastWord = state.guns[weapon].loaded === 1 && isUpgraded(weapon, 'last-word', upgrades);
  const { damage } = isLastWord ? tables.upgrades['last-word'] : tables.weapons[weapon];
  const isDeadeye = state.scoped && isUpgraded(weapon, 'deadeye', upgrades);
  const extraHits = isUpgraded(weapon, 'full-metal', upgrades) ? tables.upgrades['full-metal'].extraHits : 0;
  return {
    damage: damage * (isDeadeye ? tables.upgrades.deadeye.damageTimes : 1),
    hitsLeft: hasTrait(weapon, 'pierces') ? EVERY_ZOMBIE : 1 + extraHits,
    bouncesLeft: isUpgraded(weapon, 'ricochet', upgrades) ? 1 : 0,
  };
}

/** How far each of its shots turns from the first. */
function fanOf({ state, tables }: World): number[] {
  const fan = tables.upgrades.volley.fanDegrees * RADIANS_PER_DEGREE;
  return isUpgraded(state.weapon, 'volley', state.upgrades) ? [0, -fan, fan] : [0];
}

export function fire(world: World): void {
  const { state, tables } = world;
  const { weapon } = state;
  const gun = state.guns[weapon];
  const row = tables.weapons[weapon];
  const mechanism = mechanismFor(weapon);
  const attempt = state.burst || openAttempt(state);
  const radians = aimRadians(state.aim);
  const discharge = { gun, row, radians, attempt };
  const round = {
    kind: weapon,
    radians,
    speed: row.speed,
    attempt,
    ...forceOf(world),
    ...mechanism.flight(world, discharge),
  };
  gun.ammo--;
  gun.waitTicks = Math.max(
    1,
    ticks(row.gapSeconds / (state.speedTicks > 0 ? tables.items.speed.fireRate : 1)),
  );
  state.tally.shots++;
  for (const turn of fanOf(world)) addShot(world, { ...round, radians: round.radians + turn });
  mechanism.spend(world, discharge);
  world.emit({ type: 'fired', weapon, radians: round.radians });
}
