/** What the screen and the bots see. */
import { byId } from '../../../sim/ids.ts';
import { TICKS_PER_SECOND, WEAPON_IDS } from '../content/tables.ts';
import { rangePixels, type WeaponId } from '../content/weapons.ts';
import { TRAIT, writeField, type Field, type SeenZombie } from '../protocol-field.ts';
import { FULL_TENSION, type GunView, type View } from '../protocol.ts';
import { reloadShare } from './gestures.ts';
import { capacityOf, mechanismFor } from './mechanisms.ts';
import { currentLesson } from './range.ts';
import { comboMultiplier } from './score.ts';
import { has, seconds, ticks, type World, type Zombie } from './state.ts';
import { hasIntruder } from './wall.ts';

function progressOf({ tables }: World, { doing, doingTicks, type }: Zombie): number {
  const share = (wholeTicks: number): number => Math.min(1, doingTicks / Math.max(1, wholeTicks));
  if (doing === 'rising') return share(ticks(tables.horde.riseSeconds));
  if (doing === 'winding-up') return share(ticks(tables.zombies[type].charge?.windUpSeconds ?? 0));
  return doing === 'striking' ? share(TICKS_PER_SECOND) : 0;
}

function traitsOf(zombie: Zombie): number {
  return (
    (zombie.golden ? TRAIT.golden : 0) |
    (zombie.mini ? TRAIT.mini : 0) |
    (zombie.summoner > 0 ? TRAIT.summoned : 0) |
    (zombie.inside ? TRAIT.inside : 0) |
    (zombie.frozenTicks > 0 ? TRAIT.frozen : 0) |
    (zombie.poisonTicks > 0 ? TRAIT.poisoned : 0) |
    (zombie.burnTicks > 0 ? TRAIT.burning : 0) |
    (zombie.empowered ? TRAIT.empowered : 0)
  );
}

function seeZombie(world: World, zombie: Zombie): SeenZombie {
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
    traits: traitsOf(zombie),
  };
}

function seeField(world: World): Field {
  const { state, tables } = world;
  return {
    zombies: state.zombies.map((zombie) => seeZombie(world, zombie)),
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
  const { ammo, next, waitTicks, tension } = gun;
  const loaded = mechanismFor(weapon).atHand(gun);
  return {
    ammo,
    loaded,
    capacity: capacityOf(world, weapon),
    next,
    waitSeconds: seconds(waitTicks),
    tension,
  };
}

export function view(world: World, _seat: number, lend: (length: number) => Float32Array): View {
  const { state, tables } = world;
  const { flashlight } = tables.waves[state.wave];
  const { tension } = state.guns[state.weapon];
  const stillToCome = state.arrivals.reduce((total, { type }) => total + tables.zombies[type].pack, 0);
  return {
    entities: writeField(seeField(world), lend),
    phase: state.phase,
    day: state.day,
    wave: state.wave,
    restSeconds: seconds(state.restTicks),
    zombiesLeft: state.zombies.length + stillToCome,
    flashlight: flashlight && !has(state, 'flares') ? { ...flashlight } : null,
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
    landingPixels: tension > 0 ? rangePixels(tables.shots, tension / FULL_TENSION) : null,
    assisted: state.assisted,
    reloading: reloadShare(world),
    tray: { ...state.tray },
    charges: { ...state.charges },
    shieldSeconds: seconds(state.shieldTicks),
    speedSeconds: seconds(state.speedTicks),
    upgrades: [...state.upgrades],
    offer: [...state.offer],
    lesson: currentLesson(world),
  };
}
