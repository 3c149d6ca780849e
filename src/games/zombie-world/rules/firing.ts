/** What leaves each gun. */
import { lerp } from '../../../sim/maths.ts';
import { uniform } from '../../../sim/random.ts';
import { aimRadians } from '../content/field.ts';
import { rangePixels, type WeaponId } from '../content/weapons.ts';
import { FULL_TENSION } from '../protocol.ts';
import { heatUp } from './heat.ts';
import { openAttempt } from './score.ts';
import { addShot } from './shots.ts';
import { has, ticks, type Gun, type Shot, type World } from './state.ts';

const RADIANS_PER_DEGREE = Math.PI / 180;
const EVERY_ZOMBIE = 1000;

type Round = Pick<Shot, 'kind' | 'radians' | 'speed' | 'damage' | 'attempt'>;

/** Each sends its round, and leaves the gun as a shot leaves it. */
const DISCHARGES: Record<WeaponId, (world: World, gun: Gun, round: Round) => void> = {
  pistol(world, gun, round) {
    const { state, tables } = world;
    if (--gun.loaded === 0) gun.next = 'pull-magazine';
    if (gun.loaded === 0 && has(state, 'last-word')) round.damage = tables.upgrades['last-word'].damage;
    addShot(world, { ...round, bouncesLeft: has(state, 'ricochet') ? 1 : 0 });
  },

  bow(world, gun, round) {
    const { state, tables } = world;
    const draw = gun.tension / FULL_TENSION;
    const speed = lerp(tables.weapons.bow.slowest, round.speed, draw);
    const fan = tables.upgrades.volley.fanDegrees * RADIANS_PER_DEGREE;
    for (const turn of has(state, 'volley') ? [0, -fan, fan] : [0]) {
      addShot(world, {
        ...round,
        radians: round.radians + turn,
        speed,
        arcPixels: rangePixels(tables.shots, draw),
      });
    }
    gun.tension = 0;
  },

  sniper(world, gun, round) {
    const { state, tables } = world;
    if (state.scoped && has(state, 'deadeye')) round.damage *= tables.upgrades.deadeye.damageTimes;
    addShot(world, { ...round, hitsLeft: EVERY_ZOMBIE });
    gun.loaded = 0;
    gun.next = 'bolt-back';
  },

  'machine-gun'(world, _, round) {
    const { state, tables } = world;
    const spread = tables.weapons['machine-gun'].spreadDegrees * RADIANS_PER_DEGREE;
    round.radians += uniform(state.random, -spread, spread);
    const extraHits = has(state, 'full-metal') ? tables.upgrades['full-metal'].extraHits : 0;
    addShot(world, { ...round, hitsLeft: 1 + extraHits });
    if (state.triggerDown) state.burst = round.attempt;
    heatUp(world);
  },

  crossbow(world, gun, round) {
    addShot(world, { ...round, arcPixels: rangePixels(world.tables.shots, gun.tension / FULL_TENSION) });
    gun.loaded = 0;
    gun.tension = 0;
    gun.next = 'crank';
  },
};

export function fire(world: World): void {
  const { state, tables } = world;
  const { weapon } = state;
  const gun = state.guns[weapon];
  const { speed, damage, gapSeconds } = tables.weapons[weapon];
  const attempt = state.burst || openAttempt(state);
  const round = { kind: weapon, radians: aimRadians(state.aim), speed, damage, attempt };
  gun.ammo--;
  gun.waitTicks = Math.max(1, ticks(gapSeconds / (state.speedTicks > 0 ? tables.items.speed.fireRate : 1)));
  state.tally.shots++;
  DISCHARGES[weapon](world, gun, round);
  world.emit({ type: 'fired', weapon, radians: round.radians });
}
