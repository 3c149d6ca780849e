/** What leaves the gun in hand, with the traits, upgrades and parts that ride on it. */
import { lerp } from '../../../sim/maths.ts';
import { chance, uniform } from '../../../sim/random.ts';
import { aimRadians, RADIANS_PER_DEGREE } from '../content/field.ts';
import type { PartRow } from '../content/parts.ts';
import { arcs, hasTrait, isUpgraded } from '../content/weapons.ts';
import { FULL_TENSION } from '../protocol.ts';
import { isSkipped } from './gestures.ts';
import { mechanismFor } from './mechanisms.ts';
import { skewerOf } from './ammo.ts';
import { meterOf } from './parts.ts';
import { openAttempt } from './score.ts';
import { addShot } from './shots.ts';
import { weather } from './siege/weather.ts';
import { partOn, ticks, upgradeOf, type Gun, type Shot, type World } from './state.ts';

const EVERY_ZOMBIE = 1000;

function partDamageTimes({ state }: World, gun: Gun, part: PartRow): number {
  const primed = gun.primed ? (part.hold ?? part.hotSwap)?.damageTimes : undefined;
  const scoped = state.scoped ? part.nightScope?.damageTimes : undefined;
  const drawn = part.flat && lerp(part.flat.leastShare, 1, gun.tension / FULL_TENSION);
  return (part.damageTimes ?? 1) * (primed ?? scoped ?? drawn ?? 1);
}

function forceOf(
  world: World,
  gun: Gun,
  part: PartRow,
): Pick<Shot, 'damage' | 'hitsLeft' | 'bouncesLeft' | 'ignites'> {
  const { state, tables } = world;
  const { weapon, upgrades } = state;
  const isLastWord = gun.loaded === 1 && isUpgraded(weapon, 'last-word', upgrades);
  const { damage } = isLastWord ? upgradeOf(world, 'last-word') : tables.weapons[weapon];
  const isDeadeye = state.scoped && isUpgraded(weapon, 'deadeye', upgrades);
  const extraHits = isUpgraded(weapon, 'full-metal', upgrades) ? upgradeOf(world, 'full-metal').extraHits : 0;
  const ownHits = hasTrait(weapon, 'pierces') ? EVERY_ZOMBIE : (skewerOf(world, weapon)?.hits ?? 1);
  const held = gun.primed ? part.hold : undefined;
  return {
    damage:
      damage * (isDeadeye ? upgradeOf(world, 'deadeye').damageTimes : 1) * partDamageTimes(world, gun, part),
    hitsLeft: held?.hits ?? part.mostHits ?? ownHits + extraHits,
    bouncesLeft: isUpgraded(weapon, 'ricochet', upgrades) ? upgradeOf(world, 'ricochet').bounces : 0,
    ignites: held?.ignites ?? false,
  };
}

/** How far each of its shots turns from the aim. */
function fanOf(world: World, { scatter }: PartRow, rounds: number): number[] {
  const { state } = world;
  if (scatter) {
    const step = (scatter.fanDegrees * RADIANS_PER_DEGREE) / scatter.rounds;
    return Array.from({ length: rounds }, (_, round) => (round - (rounds - 1) / 2) * step);
  }
  const fan = [0];
  if (!isUpgraded(state.weapon, 'volley', state.upgrades)) return fan;
  const { fanDegrees, pairs } = upgradeOf(world, 'volley');
  const step = fanDegrees * RADIANS_PER_DEGREE;
  for (let pair = 1; pair <= pairs; pair++) fan.push(-step * pair, step * pair);
  return fan;
}

function roundsSpent(gun: Gun, { tether, scatter, hold }: PartRow): number {
  if (tether) return 0;
  return Math.min(gun.ammo, scatter?.rounds ?? (gun.primed ? hold?.rounds : undefined) ?? 1);
}

function gapTicks(world: World, { scatter, spinUp }: PartRow): number {
  const { state, tables } = world;
  const gapSeconds = scatter?.gapSeconds ?? tables.weapons[state.weapon].gapSeconds;
  const spin = spinUp ? lerp(spinUp.firstRate, spinUp.lastRate, meterOf(world, state.weapon) ?? 0) : 1;
  return Math.max(1, ticks(gapSeconds / (state.speedTicks > 0 ? tables.items.speed.fireRate : 1) / spin));
}

function windRadians(world: World): number {
  const wind = arcs(world.state.weapon) ? weather(world, 'wind') : undefined;
  return wind ? uniform(world.state.random, -wind.strayDegrees, wind.strayDegrees) * RADIANS_PER_DEGREE : 0;
}

/** A jammed gun needs the last step of its reload again. */
function riskJam(world: World, gun: Gun): void {
  const { state, tables } = world;
  const { weapon } = state;
  const risk = weather(world, 'jams')?.[tables.weapons[weapon].mechanism];
  const cure = mechanismFor(weapon).reload.at(-1);
  if (!risk || !cure || gun.next !== 'fire' || isSkipped(world, weapon, cure) || !chance(state.random, risk))
    return;
  gun.next = cure;
  gun.jammed = true;
  world.emit({ type: 'jammed', weapon });
}

export function fire(world: World): void {
  const { state, tables } = world;
  const { weapon } = state;
  const gun = state.guns[weapon];
  const row = tables.weapons[weapon];
  const part = partOn(world, weapon);
  const mechanism = mechanismFor(weapon);
  const attempt = state.burst || openAttempt(state);
  const radians = aimRadians(state.aim) + windRadians(world);
  const discharge = { gun, row, part, radians, attempt };
  const round = {
    kind: weapon,
    radians,
    speed: row.speed,
    attempt,
    ...forceOf(world, gun, part),
    ...mechanism.flight(world, discharge),
  };
  const rounds = roundsSpent(gun, part);
  gun.ammo -= rounds;
  gun.waitTicks = gapTicks(world, part);
  state.tally.shots++;
  if (state.siege && !arcs(weapon)) state.siege.sinceGunshotTicks = 0;
  for (const turn of fanOf(world, part, rounds)) addShot(world, { ...round, radians: round.radians + turn });
  mechanism.spend(world, discharge);
  world.emit({ type: 'fired', weapon, radians: round.radians });
  riskJam(world, gun);
}
