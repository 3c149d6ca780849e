/** The ways of working a gun: how each starts, what it does to a shot, and what a shot leaves to be done. */
import { lerp } from '../../../sim/maths.ts';
import { uniform } from '../../../sim/random.ts';
import { RADIANS_PER_DEGREE } from '../content/field.ts';
import type { PartRow } from '../content/parts.ts';
import { hasTrait, mechanismOf, rangePixels, SIDEARM } from '../content/weapons.ts';
import type { MechanismId, WeaponId, WeaponRow } from '../content/weapons.ts';
import { FULL_TENSION, type Step } from '../protocol.ts';
import { heatUp } from './heat.ts';
import { partOn, ticks, type Gun, type Shot, type World } from './state.ts';

type Flight = Partial<Pick<Shot, 'radians' | 'speed' | 'arcPixels'>>;

/** The gun in hand as it goes off. */
interface Discharge<Row = WeaponRow> {
  readonly gun: Gun;
  readonly row: Row;
  readonly part: PartRow;
  readonly radians: number;
  readonly attempt: number;
}

interface Mechanism<Row = WeaponRow> {
  /** Its steps from spent to ready. */
  readonly reload: readonly Step[];
  start(row: Row): Pick<Gun, 'loaded' | 'next'>;
  /** The rounds that it can fire before it needs the hands. */
  atHand(gun: Gun): number;
  /** How its shot differs from one that flies straight along the aim. */
  flight(world: World, discharge: Discharge<Row>): Flight;
  spend(world: World, discharge: Discharge<Row>): void;
}

/** How far its arrow or bolt would fly; 0 if that flies straight. */
export function arcOf({ tables }: World, { tension }: Gun, { flat, tether }: PartRow): number {
  return flat
    ? 0
    : Math.min(rangePixels(tables.shots, tension / FULL_TENSION), tether?.reachPixels ?? Infinity);
}

const MECHANISMS: { [Id in MechanismId]: Mechanism<WeaponRow<Id>> } = {
  magazine: {
    reload: ['pull-magazine', 'push-magazine', 'rack'],
    start: ({ startingAmmo, magazine }) => ({
      loaded: Math.min(startingAmmo, magazine),
      next: startingAmmo > 0 ? 'fire' : 'pull-magazine',
    }),
    atHand: ({ loaded }) => loaded,
    flight: () => ({}),
    spend(_, { gun, part }) {
      if (--gun.loaded > 0) return;
      gun.next = 'pull-magazine';
      gun.primed = false;
      gun.meterTicks = ticks(part.hotSwap?.withinSeconds ?? 0);
    },
  },

  string: {
    reload: [],
    start: () => ({ loaded: 0, next: 'fire' }),
    atHand: ({ ammo }) => Math.min(1, ammo),
    flight: (world, { gun, row, part }) => ({
      speed: lerp(row.slowest, row.speed, gun.tension / FULL_TENSION),
      arcPixels: arcOf(world, gun, part),
    }),
    spend(_, { gun }) {
      gun.tension = gun.meterTicks = 0;
      gun.primed = false;
    },
  },

  bolt: {
    reload: ['bolt-back', 'bolt-forward'],
    start: ({ startingAmmo }) => ({
      loaded: Math.min(startingAmmo, 1),
      next: startingAmmo > 0 ? 'fire' : 'bolt-back',
    }),
    atHand: ({ loaded }) => loaded,
    flight: () => ({}),
    spend(_, { gun }) {
      gun.loaded = 0;
      gun.next = 'bolt-back';
    },
  },

  belt: {
    reload: ['recock'],
    start: () => ({ loaded: 0, next: 'fire' }),
    atHand: ({ ammo }) => ammo,
    flight({ state }, { row, radians }) {
      const spread = row.spreadDegrees * RADIANS_PER_DEGREE;
      return { radians: radians + uniform(state.random, -spread, spread) };
    },
    spend(world, { row, part, attempt }) {
      if (world.state.triggerDown) world.state.burst = attempt;
      heatUp(world, row.heatPerShot * ((part.spinUp ?? part.scatter)?.heatTimes ?? 1));
    },
  },

  crank: {
    reload: ['crank', 'load-bolt'],
    start: () => ({ loaded: 0, next: 'crank' }),
    atHand: ({ loaded }) => loaded,
    flight: (world, { gun, part }) => ({ arcPixels: arcOf(world, gun, part) }),
    spend(_, { gun }) {
      gun.loaded = 0;
      gun.tension = 0;
      gun.next = 'crank';
    },
  },
};

/** Give its steps that same gun's row. */
export function mechanismFor(weapon: WeaponId): Mechanism {
  return MECHANISMS[mechanismOf(weapon)];
}

/** The rounds that a reload puts in. The state keeps the sidearm's magazine, and so what MagUps have added. */
export function capacityOf(world: World, weapon: WeaponId): number {
  const { state } = world;
  const { weapons } = world.tables;
  const row = weapons[weapon];
  if (row.mechanism !== 'magazine') return 1;
  const added = hasTrait(weapon, 'mag-up') ? state.magazineSize - weapons[SIDEARM].magazine : 0;
  return Math.max(1, Math.round(row.magazine * (partOn(world, weapon).magazineTimes ?? 1))) + added;
}

/** Leaves the gun as a run begins with it, for the ammo and the part that it has now. */
export function makeReady(world: World, weapon: WeaponId): void {
  const gun = world.state.guns[weapon];
  if (partOn(world, weapon).tether) gun.ammo = Math.max(1, gun.ammo);
  const { loaded, next } = mechanismFor(weapon).start({
    ...world.tables.weapons[weapon],
    startingAmmo: gun.ammo,
  });
  Object.assign(gun, { next, tension: 0, waitTicks: 0, jammed: false, primed: false, meterTicks: 0 });
  gun.loaded = loaded > 0 ? Math.min(gun.ammo, capacityOf(world, weapon)) : 0;
}
