/** The moves of champions and bosses. Each begins an action, and some take effect when that ends. */
import { hypot, TAU } from '../../../../sim/maths.ts';
import { uniform } from '../../../../sim/random.ts';
import type { Move, Phase, Script } from '../../content/scripts.ts';
import { begin } from '../actions.ts';
import { bombard, launch, warn } from '../dangers.ts';
import { windUp } from '../enemy-attacks.ts';
import { sendIn } from '../entrances.ts';
import { ahead, bearing } from '../ground.ts';
import { waveBlow } from '../schedule.ts';
import { note, type Arena, type Enemy } from '../state.ts';

export interface Scene {
  readonly world: Arena;
  readonly boss: Enemy;
  readonly script: Script;
  readonly phase: Phase;
}

/** Below 1, so that a line of aftershocks has no gaps. */
const AFTERSHOCK_OVERLAP = 0.85;

function floorBoss(world: Arena, boss: Enemy, { stunSeconds }: Script): void {
  begin(world, boss, 'stunned', stunSeconds);
  world.emit({ type: 'king-stunned', x: boss.x, y: boss.y });
}

/** The hero has played its weakness. */
export function outwit(world: Arena, boss: Enemy, script: Script): void {
  floorBoss(world, boss, script);
  note(world, 'king-stuns');
}

function slam({ world, boss, script: { slam, aftershock }, phase: { faultLines } }: Scene): void {
  boss.facing = bearing(boss, world.state.hero);
  begin(world, boss, 'slamming', slam.windUpSeconds);
  warn(world, boss.kind, boss, { ...slam, warnSeconds: slam.windUpSeconds });
  for (let line = 0; line < faultLines; line++) {
    for (let step = 1; step <= aftershock.count; step++) {
      const metres = slam.metres + aftershock.metres * (step * 2 - 1) * AFTERSHOCK_OVERLAP;
      const spot = ahead(boss, boss.facing + (TAU * line) / faultLines, metres);
      if (hypot(spot.x, spot.y) > world.tables.arena.radiusMetres) break;
      const warnSeconds = slam.windUpSeconds + aftershock.gapSeconds * step;
      warn(world, boss.kind, spot, { ...aftershock, warnSeconds });
    }
  }
}

function bringDownRocks({ world, boss, script, phase }: Scene): void {
  bombard(world, boss.kind, { ...script.rock, count: phase.rocks });
}

function summon({ world, boss, phase }: Scene): void {
  for (const [place, { enemy, count }] of phase.summons.entries())
    sendIn(world, enemy, place === 0 ? 'ring' : 'pincer', count * world.state.build.dials.numbers);
  world.emit({ type: 'king-summoned', x: boss.x, y: boss.y });
}

function encircle({ world, boss, script: { rock } }: Scene): void {
  const { hero, random } = world.state;
  const { count, ringMetres, lateSeconds } = world.tables.stagecraft.encircle;
  const opening = uniform(random, 0, TAU);
  for (let place = 1; place < count; place++)
    warn(world, boss.kind, ahead(hero, opening + (TAU * place) / count, ringMetres), rock);
  warn(world, boss.kind, hero, { ...rock, warnSeconds: rock.warnSeconds + lateSeconds });
}

function fan({ world, boss }: Scene): void {
  const { count, radians, metres, boltMetres, damage } = world.tables.stagecraft.fan;
  for (let place = 0; place < count; place++) {
    launch(world, {
      x: boss.x,
      y: boss.y,
      facing: boss.facing + radians * ((place + 0.5) / count - 0.5),
      speed: world.tables.horde.shotMetresPerSecond.bolt,
      radius: boltMetres,
      range: metres,
      kind: 'bolt',
      by: boss.kind,
      damage: waveBlow(world, damage),
    });
  }
}

interface Steps {
  start(scene: Scene): void;
  end?(scene: Scene): void;
}

function spell(effect: (scene: Scene) => void): Steps {
  return {
    start({ world, boss }) {
      boss.facing = bearing(boss, world.state.hero);
      begin(world, boss, 'casting', world.tables.stagecraft.castSeconds);
    },
    end(scene) {
      const { id, kind, x, y } = scene.boss;
      effect(scene);
      scene.world.emit({ type: 'cast', id, enemy: kind, x, y });
    },
  };
}

export const MOVES: Record<Move, Steps> = {
  charge: { start: ({ world, boss }) => windUp(world, boss, world.tables.enemies[boss.kind].attack) },
  slam: {
    start: slam,
    end(scene) {
      bringDownRocks(scene);
      begin(scene.world, scene.boss, 'recovering', scene.script.slam.recoverSeconds);
    },
  },
  summon: {
    start: ({ world, boss, script }) => begin(world, boss, 'summoning', script.summonSeconds),
    end: summon,
  },
  barrage: spell(bringDownRocks),
  encircle: spell(encircle),
  fan: spell(fan),
  rest: { start: ({ world, boss, script }) => floorBoss(world, boss, script) },
};
