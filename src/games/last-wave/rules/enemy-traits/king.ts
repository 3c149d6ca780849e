/** The Horn King's moves, armour and phases. */
import { itemAt } from '../../../../sim/ids.ts';
import { hypot, TAU } from '../../../../sim/maths.ts';
import type { Tables } from '../../content/tables.ts';
import { begin, isAttacking } from '../actions.ts';
import { bombard, warn } from '../dangers.ts';
import { laneLeft, pounceStride, pressStrike, windUp } from '../enemy-attacks.ts';
import { sendIn } from '../entrances.ts';
import { ahead, bearing } from '../ground.ts';
import { note, ticks, type Arena, type Enemy } from '../state.ts';
import type { EnemyTrait } from '../traits.ts';

/** Below 1, so that a line of aftershocks has no gaps. */
const AFTERSHOCK_OVERLAP = 0.85;

function phaseOf({ state, tables: { king } }: Arena): Tables['king']['phases'][number] {
  return itemAt(king.phases, Math.max(0, Math.min(king.phases.length, state.king.phase) - 1));
}

function beyondTheWall({ tables }: Arena, king: Enemy, metresOn: number): boolean {
  const { x, y } = ahead(king, king.facing, metresOn);
  return hypot(x, y) >= tables.arena.radiusMetres - king.radius;
}

export function wallAhead(world: Arena, king: Enemy): boolean {
  return (
    isAttacking(king) &&
    beyondTheWall(world, king, laneLeft(world, king, world.tables.enemies[king.kind].attack))
  );
}

function crackTheSand(world: Arena, king: Enemy): void {
  const { slam, aftershock } = world.tables.king;
  const { faultLines } = phaseOf(world);
  for (let line = 0; line < faultLines; line++) {
    for (let step = 1; step <= aftershock.count; step++) {
      const metres = slam.metres + aftershock.metres * (step * 2 - 1) * AFTERSHOCK_OVERLAP;
      const spot = ahead(king, king.facing + (TAU * line) / faultLines, metres);
      if (hypot(spot.x, spot.y) > world.tables.arena.radiusMetres) break;
      const warnSeconds = slam.windUpSeconds + aftershock.gapSeconds * step;
      warn(world, king.kind, spot, { ...aftershock, warnSeconds });
    }
  }
}

function slam(world: Arena, king: Enemy): void {
  const { slam } = world.tables.king;
  king.facing = bearing(king, world.state.hero);
  begin(world, king, 'slamming', slam.windUpSeconds);
  warn(world, king.kind, king, { ...slam, warnSeconds: slam.windUpSeconds });
  crackTheSand(world, king);
}

function bringDownRocks(world: Arena, king: Enemy): void {
  const { rock } = world.tables.king;
  bombard(world, king.kind, { ...rock, count: phaseOf(world).rocks });
}

function summon(world: Arena, king: Enemy): void {
  for (const [place, { enemy, count }] of phaseOf(world).summons.entries()) {
    sendIn(world, enemy, place === 0 ? 'ring' : 'pincer', count);
  }
  world.emit({ type: 'king-summoned', x: king.x, y: king.y });
}

function nextMove(world: Arena, king: Enemy): void {
  const { moves } = phaseOf(world);
  const move = itemAt(moves, world.state.king.move++ % moves.length);
  if (move === 'slam') slam(world, king);
  else if (move === 'charge') windUp(world, king, world.tables.enemies[king.kind].attack);
  else begin(world, king, 'summoning', world.tables.king.summonSeconds);
}

/** Takes the charge's last stride if that ends in the wall. */
function meetsTheWall(world: Arena, king: Enemy): boolean {
  const stride = pounceStride(world.tables.enemies[king.kind].attack);
  if (!beyondTheWall(world, king, stride)) return false;
  pressStrike(world, king, world.tables.enemies[king.kind].attack);
  return true;
}

function crash(world: Arena, king: Enemy): void {
  begin(world, king, 'stunned', world.tables.king.stunSeconds);
  note(world, 'king-stuns');
  world.emit({ type: 'king-stunned', x: king.x, y: king.y });
}

/** Runs before the steps that he shares with every enemy: the walk and the three parts of the charge. */
function command(world: Arena, king: Enemy): void {
  const { tick } = world.state;
  const { action } = king;
  if (action === 'walking' || action === 'standing') {
    if (tick >= king.readyAt) nextMove(world, king);
    return;
  }
  if (action === 'striking' && meetsTheWall(world, king)) return crash(world, king);
  if (tick < king.actionUntil) return;
  king.readyAt = tick + ticks(phaseOf(world).stalkSeconds);
  if (action === 'summoning') summon(world, king);
  if (action === 'stunned') world.emit({ type: 'king-recovered', x: king.x, y: king.y });
  if (action !== 'slamming') return;
  bringDownRocks(world, king);
  begin(world, king, 'recovering', world.tables.king.slam.recoverSeconds);
}

/** He loses no more than his present phase's share of HP. */
function floor({ state, tables }: Arena, king: Enemy): number {
  const phases = tables.king.phases.length;
  return (king.maxHp * Math.max(0, phases - state.king.phase)) / phases;
}

function roar(world: Arena, king: Enemy): void {
  begin(world, king, 'roaring', world.tables.king.roarSeconds);
  world.emit({ type: 'king-roared', phase: world.state.king.phase, x: king.x, y: king.y });
}

/** The next phase ends a stun, and whatever else he was doing. */
function wounded(world: Arena, king: Enemy): void {
  if (king.hp !== floor(world, king)) return;
  world.state.king.phase++;
  world.state.king.move = 0;
  roar(world, king);
  king.readyAt = king.actionUntil + ticks(phaseOf(world).stalkSeconds);
}

export const king: EnemyTrait = {
  arrive: roar,
  command,
  exposure: ({ tables }, { action }) => (action === 'stunned' ? 1 : Math.max(0, 1 - tables.king.armour)),
  floor,
  wounded,
  slain({ state }) {
    state.king.slain = true;
  },
};
