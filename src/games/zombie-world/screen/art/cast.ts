import type { ZombieId } from '../../content/zombies.ts';
import { BIG_ONE, NECROMANCER, RAMMER, TANK } from './elites.ts';
import type { Puppet } from './puppet.ts';
import { RUNNER, SPIDER, SPLITTER, WALKERS } from './rabble.ts';

/** A type with several puppets shares them out by id. */
export const CAST: Record<ZombieId, readonly Puppet[]> = {
  walker: WALKERS,
  runner: [RUNNER],
  tank: [TANK],
  rammer: [RAMMER],
  necromancer: [NECROMANCER],
  splitter: [SPLITTER],
  'big-one': [BIG_ONE],
  spider: [SPIDER],
};
