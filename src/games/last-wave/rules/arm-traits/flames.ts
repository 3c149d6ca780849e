import { enemiesWithin } from '../ground.ts';
import { hurt } from '../harm.ts';
import { lay } from '../placing.ts';
import { ticks } from '../state.ts';
import type { ArmTrait } from '../traits.ts';

/** Patches take turns to look for victims: there can be a hundred of them. */
const FLAME_TURNS = 4;

export const burning: ArmTrait = {
  trail(world, shot, stride) {
    const { spacingMetres, metres } = world.tables.arts['fire-lance'];
    const { figures, stats } = world.state.build;
    if (Math.floor(shot.flown / spacingMetres) === Math.floor((shot.flown - stride) / spacingMetres)) return;
    lay(
      world,
      { id: shot.weapon, arm: shot.arm },
      shot,
      metres * stats.area,
      figures[shot.weapon].lastsSeconds,
    );
  },

  zone(world, zone) {
    const { tick, build } = world.state;
    const { share, gapSeconds } = world.tables.arts['fire-lance'];
    if ((tick + zone.id) % FLAME_TURNS !== 0) return;
    for (const enemy of enemiesWithin(world, zone, zone.radius)) {
      if (tick < enemy.flamesAt) continue;
      enemy.flamesAt = tick + ticks(gapSeconds);
      hurt(world, enemy, zone.arm, build.figures[zone.weapon].damage * share, null);
    }
  },
};
