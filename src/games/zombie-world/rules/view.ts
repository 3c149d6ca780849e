/** What the screen and the bots see. */
import { byId } from '../../../sim/ids.ts';
import { TICKS_PER_SECOND, UPGRADE_IDS, WEAPON_IDS } from '../content/tables.ts';
import { arcs, type WeaponId } from '../content/weapons.ts';
import { TRAIT, writeField, type Field, type SeenZombie } from '../protocol-field.ts';
import type { GunView, View } from '../protocol.ts';
import { mostAmmo } from './ammo.ts';
import { callPoints } from './calling.ts';
import { optionalGesture, reloadShare, stepsOf } from './gestures.ts';
import { arcOf, capacityOf, mechanismFor } from './mechanisms.ts';
import { meterOf } from './parts.ts';
import { currentLesson } from './range.ts';
import { comboMultiplier, twisted } from './score.ts';
import { bossRowOf } from './siege/bosses.ts';
import { seeSiege, siegeFlashlight } from './siege/view.ts';
import { isHidden, noiseHaste, sightPixels, spotting } from './siege/weather.ts';
import { has, partOn, rankOf, seconds, ticks, type World, type Zombie } from './state.ts';
import { hasIntruder } from './wall.ts';

function progressOf(world: World, zombie: Zombie): number {
  const { tables } = world;
  const { doing, doingTicks, type, slowTicks } = zombie;
  const share = (wholeTicks: number): number => Math.min(1, doingTicks / Math.max(1, wholeTicks));
  if (doing === 'rising') return share(ticks(tables.horde.riseSeconds) + slowTicks);
  if (doing === 'exposed') return share(ticks(bossRowOf(world, zombie)?.weakSeconds ?? 0));
  if (doing === 'staggered') return share(ticks(tables.bossFight.staggerSeconds));
  if (doing === 'winding-up') return share(ticks(tables.zombies[type].charge?.windUpSeconds ?? 0));
  return doing === 'striking' ? share(TICKS_PER_SECOND) : 0;
}

function traitsOf(world: World, zombie: Zombie, sight: number | null): number {
  return (
    (zombie.golden ? TRAIT.golden : 0) |
    (zombie.mini ? TRAIT.mini : 0) |
    (zombie.summoner > 0 ? TRAIT.summoned : 0) |
    (zombie.inside ? TRAIT.inside : 0) |
    (zombie.frozenTicks > 0 ? TRAIT.frozen : 0) |
    (zombie.poisonTicks > 0 ? TRAIT.poisoned : 0) |
    (zombie.burnTicks > 0 ? TRAIT.burning : 0) |
    (zombie.empowered || noiseHaste(world) > 1 ? TRAIT.empowered : 0) |
    (isHidden(world, zombie, sight) ? TRAIT.hidden : 0) |
    (zombie.door ? TRAIT.door : 0) |
    (spotting(world, zombie) === null ? 0 : TRAIT.spotted)
  );
}

function seeZombie(world: World, zombie: Zombie, sight: number | null): SeenZombie {
  const { id, x, y, type, hp, fullHp, radius, doing } = zombie;
  return {
    id,
    x,
    y,
    type,
    hp,
    fullHp,
    radius,
    doing,
    progress: progressOf(world, zombie),
    traits: traitsOf(world, zombie, sight),
  };
}

function seeField(world: World): Field {
  const { state, tables } = world;
  const sight = sightPixels(world);
  return {
    zombies: state.zombies.map((zombie) => seeZombie(world, zombie, sight)),
    shots: state.shots,
    drops: state.drops.map((drop) => ({
      ...drop,
      secondsLeft: tables.drops.seconds - seconds(drop.ageTicks),
    })),
    mines: state.mines,
    fires: state.fires.map((fire) => ({ ...fire, secondsLeft: seconds(fire.ticksLeft) })),
  };
}

function seeGun(world: World, weapon: WeaponId): GunView {
  const gun = world.state.guns[weapon];
  const { ammo, next, waitTicks, tension, owned, part, jammed, primed } = gun;
  const most = mostAmmo(world, weapon);
  const loaded = mechanismFor(weapon).atHand(gun);
  return {
    ammo,
    loaded,
    capacity: capacityOf(world, weapon),
    next,
    waitSeconds: seconds(waitTicks),
    tension,
    owned,
    mostAmmo: most === Infinity ? null : most,
    part,
    steps: stepsOf(world, weapon),
    optional: optionalGesture(world, weapon),
    arcs: arcs(weapon) && !partOn(world, weapon).flat,
    jammed,
    meter: meterOf(world, weapon),
    primed,
  };
}

function seeFlashlight(world: World): View['flashlight'] {
  const { state, tables } = world;
  if (state.siege) return siegeFlashlight(world);
  const { flashlight } = tables.waves[state.wave];
  return flashlight && !has(state, 'flares') ? { ...flashlight } : null;
}

export function view(world: World, _seat: number, lend: (length: number) => Float32Array): View {
  const { state, tables } = world;
  const inHand = state.guns[state.weapon];
  const landingPixels = inHand.tension > 0 ? arcOf(world, inHand, partOn(world, state.weapon)) : 0;
  const called = callPoints(world);
  const stillToCome = state.arrivals.reduce((total, { type }) => total + tables.zombies[type].pack, 0);
  return {
    entities: writeField(seeField(world), lend),
    phase: state.phase,
    day: state.day,
    wave: state.wave,
    restSeconds: seconds(state.restTicks),
    zombiesLeft: state.zombies.length + stillToCome + (state.siege?.arrivals.length ?? 0),
    flashlight: seeFlashlight(world),
    score: state.score,
    combo: state.combo,
    multiplier: comboMultiplier(world),
    walls: state.walls.map(({ hp, rebuildTicks }) => ({
      hp,
      rebuilt: rebuildTicks / Math.max(1, ticks(tables.defences.rebuildSeconds)),
    })),
    intruder: hasIntruder(state),
    towerHp: state.towerHp,
    aim: state.aim,
    weapon: state.weapon,
    guns: byId(WEAPON_IDS, (weapon) => seeGun(world, weapon)),
    heat: state.heat,
    triggerDown: state.triggerDown,
    scoped: state.scoped,
    landingPixels: landingPixels > 0 ? landingPixels : null,
    assisted: state.assisted,
    reloading: reloadShare(world),
    tray: { ...state.tray },
    charges: { ...state.charges },
    shieldSeconds: seconds(state.shieldTicks),
    speedSeconds: seconds(state.speedTicks),
    upgrades: [...new Set(state.upgrades)],
    ranks: byId(UPGRADE_IDS, (upgrade) => rankOf(state, upgrade)),
    offer: [...state.offer],
    lesson: currentLesson(world),
    callBonus: called === null ? null : twisted(world, called),
    siege: state.siege && seeSiege(world, state.siege),
  };
}
