/** Relics and twists that keep the hero alive, or nearly. */
import { distance } from '../../../../sim/maths.ts';
import { entangle } from '../actions.ts';
import { bearing, enemiesWithin } from '../ground.ts';
import { blast } from '../harm.ts';
import { chargeOf, hasPerk, isDue, mightOf } from '../perks.ts';
import { drain, restore } from '../spoils.ts';
import { note, TICK_SECONDS, ticks, type Arena } from '../state.ts';
import { least } from '../targets.ts';
import type { PerkTrait } from '../traits.ts';

const RISING_KNOCK_BACK = 4;

export const leeching: PerkTrait = {
  slain(world) {
    const { hp, gapSeconds } = world.tables.charms.leeching;
    if (isDue(world, 'leeching', gapSeconds)) restore(world, hp);
  },
};

export const thirsting: PerkTrait = {
  tick: (world) => drain(world, world.tables.charms.thirsting.hpPerSecond * TICK_SECONDS),

  slain(world) {
    const { hpPerKill, gapSeconds } = world.tables.charms.thirsting;
    if (isDue(world, 'thirsting', gapSeconds)) restore(world, hpPerKill);
  },
};

/** Its charge is the tick of the rise. */
export const rising: PerkTrait = {
  saves(world) {
    const { hero, build, charges, tick } = world.state;
    const { hpShare, graceSeconds } = world.tables.charms.rising;
    if (chargeOf(world, 'rising') > 0) return false;
    charges.rising = tick;
    hero.hp = Math.max(1, build.stats['max-hp'] * Math.min(1, hpShare));
    hero.graceUntil = tick + ticks(graceSeconds);
    note(world, 'revivals');
    world.emit({ type: 'revived' });
    return true;
  },

  tick(world) {
    const { metres, damage } = world.tables.charms.rising;
    if (chargeOf(world, 'rising') === world.state.tick)
      blast(world, 'rising', world.state.hero, metres, mightOf(world, damage), RISING_KNOCK_BACK);
  },

  spent: (world) => chargeOf(world, 'rising') > 0,
};

export function isWarded(world: Arena): boolean {
  return hasPerk(world, 'warding') && world.state.tick >= chargeOf(world, 'warding');
}

export const warding: PerkTrait = {
  guard(world, from) {
    if (!isDue(world, 'warding', world.tables.charms.warding.seconds)) return 1;
    world.emit({ type: 'guarded', by: 'ward', radians: bearing(from, world.state.hero) });
    return 0;
  },
};

export const freezing: PerkTrait = {
  struck(world) {
    const { hero, tick } = world.state;
    const { metres, seconds } = world.tables.charms.freezing;
    world.emit({ type: 'blast', by: 'freezing', x: hero.x, y: hero.y, metres });
    for (const enemy of enemiesWithin(world, hero, metres)) entangle(world, enemy, tick + ticks(seconds));
  },
};

export const reflecting: PerkTrait = {
  deflects(world, by, from) {
    const { hero } = world.state;
    const { metres, damage, reachMetres } = world.tables.charms.reflecting;
    const shooters = enemiesWithin(world, hero, reachMetres).filter(({ kind }) => kind === by);
    const nearest = least(shooters, (enemy) => distance(hero, enemy));
    world.emit({ type: 'guarded', by: 'mirror', radians: bearing(from, hero) });
    if (nearest) blast(world, 'reflecting', nearest, metres, mightOf(world, damage));
    return true;
  },
};
