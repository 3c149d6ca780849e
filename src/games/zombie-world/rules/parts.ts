/** What gun parts do between shots: their meters, and the trigger's other uses. */
import { cos, sin } from '../../../sim/maths.ts';
import { aimRadians, TOWER } from '../content/field.ts';
import { WEAPON_IDS } from '../content/tables.ts';
import type { WeaponId } from '../content/weapons.ts';
import { doNextStep, isSkipped } from './gestures.ts';
import { explode, hurt } from './harm.ts';
import { zombiesNear } from './horde.ts';
import { markHit } from './score.ts';
import { partOn, ticks, type World } from './state.ts';

/** A stab reaches this far to each side of the aim. */
const STAB_WIDTH_PIXELS = 15;

function tend(world: World, weapon: WeaponId): void {
  const { state } = world;
  const gun = state.guns[weapon];
  const { hold, hotSwap, spinUp, detonator, bayonet } = partOn(world, weapon);
  if (isSkipped(world, weapon, gun.next)) doNextStep(world, weapon);
  if ((hotSwap ?? bayonet) && gun.meterTicks > 0) gun.meterTicks--;
  if (spinUp) {
    const isSpinning = state.weapon === weapon && state.triggerDown && gun.next === 'fire';
    gun.meterTicks = isSpinning ? gun.meterTicks + 1 : 0;
  }
  if (hold) {
    gun.meterTicks = gun.tension > 0 && gun.ammo >= hold.rounds ? gun.meterTicks + 1 : 0;
    const wasPrimed = gun.primed;
    gun.primed = gun.meterTicks > 0 && gun.meterTicks >= ticks(hold.seconds);
    if (gun.primed && !wasPrimed) world.emit({ type: 'primed', weapon });
  }
  if (detonator) gun.primed = state.shots.some(({ kind }) => kind === weapon);
}

export function tendParts(world: World): void {
  for (const weapon of WEAPON_IDS) if (world.state.guns[weapon].part) tend(world, weapon);
}

/** From 0 to 1; null while the gun's part has nothing to show. */
export function meterOf(world: World, weapon: WeaponId): number | null {
  const { meterTicks } = world.state.guns[weapon];
  const { hold, hotSwap, spinUp } = partOn(world, weapon);
  const seconds = hold?.seconds ?? hotSwap?.withinSeconds ?? spinUp?.seconds;
  return seconds === undefined || meterTicks === 0
    ? null
    : Math.min(1, meterTicks / Math.max(1, ticks(seconds)));
}

function stab(world: World, bayonet: { damage: number; reachPixels: number; gapSeconds: number }): void {
  const { state } = world;
  const gun = state.guns[state.weapon];
  if (gun.meterTicks > 0) return;
  const radians = aimRadians(state.aim);
  const targets = zombiesNear(state, TOWER, bayonet.reachPixels).filter(({ x, y, radius }) => {
    const aside = Math.abs((x - TOWER.x) * cos(radians) + (y - TOWER.y) * sin(radians));
    const ahead = (x - TOWER.x) * sin(radians) - (y - TOWER.y) * cos(radians);
    return ahead > 0 && aside <= radius + STAB_WIDTH_PIXELS;
  });
  gun.meterTicks = ticks(bayonet.gapSeconds);
  world.emit({ type: 'stabbed', radians, hit: targets.length > 0 });
  for (const target of targets) hurt(world, target, bayonet.damage, state.weapon, radians);
}

/** A press on the trigger of a gun that cannot fire. Returns whether its part made use of it. */
export function pressIdleTrigger(world: World): boolean {
  const { state } = world;
  const { bayonet, detonator } = partOn(world, state.weapon);
  if (bayonet) stab(world, bayonet);
  const bolt = detonator && state.shots.find(({ kind }) => kind === state.weapon);
  if (bolt) {
    state.shots = state.shots.filter((shot) => shot !== bolt);
    if (zombiesNear(state, bolt, detonator.radius).length > 0) markHit(state, bolt.attempt);
    explode(world, bolt, detonator, 'blast');
  }
  return bayonet !== undefined || bolt !== undefined;
}
