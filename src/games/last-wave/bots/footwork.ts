/** Steering and dodging: a bot imagines a step each way, and takes the one that looks best. */
import { cos, hypot, sin, TAU, type Point } from '../../../sim/maths.ts';
import { scatter, type Random } from '../../../sim/random.ts';
import type { Tables } from '../content/tables.ts';
import { steer, type Command, type View } from '../protocol.ts';
import { goalOf, type Aims, type Goal } from './goals.ts';
import { depthIn, look, type Sight } from './sight.ts';

export interface Skill extends Aims {
  /** From seeing to doing. */
  readonly delaySeconds: number;
  readonly dodges: boolean;
  readonly wobbleRadians: number;
}

const WAYS = 12;
const STEP_SECONDS = 0.45;
/** The room that it likes between its centre and an enemy's edge. */
const ROOM_METRES = 1.9;
const MARGIN_METRES = 0.3;
const WALL_METRES = 3;
const PILLAR_COST = 2.5;
/** It dodges when even its best step would cost this much. */
const CORNERED = 7;

interface Plan {
  readonly view: View;
  readonly sight: Sight;
  /** Where the hero will be by the time that the hands act. */
  readonly from: Point;
  readonly goal: Goal;
}

function riskOf({ sight, from }: Plan, vx: number, vy: number, skill: Skill, tables: Tables): number {
  let risk = 0;
  const lead = skill.delaySeconds + STEP_SECONDS;
  for (const foe of sight.foes) {
    for (let share = 0.5; share <= 1; share += 0.5) {
      const dx = from.x + vx * STEP_SECONDS * share - foe.x - foe.vx * lead * share * 0.7;
      const dy = from.y + vy * STEP_SECONDS * share - foe.y - foe.vy * lead * share * 0.7;
      const press = 1 - (hypot(dx, dy) - foe.radius) / ROOM_METRES;
      if (press > 0) risk += press * press * foe.weight * 2;
    }
  }
  for (const danger of sight.dangers) {
    const seconds = Math.max(0.1, Math.min(0.9, danger.secondsLeft - skill.delaySeconds));
    const depth = depthIn(danger, from.x + vx * seconds, from.y + vy * seconds);
    const inside = depth + tables.body.radiusMetres + MARGIN_METRES;
    if (inside > 0) risk += danger.damage * 0.4 * (0.6 + Math.min(2, inside) * 0.4);
  }
  return risk;
}

function reluctanceOf({ from, goal, sight }: Plan, vx: number, vy: number, tables: Tables): number {
  const x = from.x + vx * STEP_SECONDS;
  const y = from.y + vy * STEP_SECONDS;
  const toWall = Math.max(0, hypot(x, y) - tables.arena.radiusMetres + WALL_METRES);
  const blocked = sight.pillars.some(
    (pillar) =>
      hypot((x + from.x) / 2 - pillar.x, (y + from.y) / 2 - pillar.y) <
      tables.arenas.temple.pillarMetres + MARGIN_METRES,
  );
  return (
    (blocked ? PILLAR_COST : 0) +
    toWall * toWall * 0.5 +
    Math.abs(hypot(x - goal.x, y - goal.y) - goal.metres) * goal.pull
  );
}

export function startFootwork(skill: Skill, tables: Tables, random: Random): (view: View) => Command[] {
  let held = { way: -1, x: 0, y: 0 };
  return (view) => {
    const { hero } = view;
    const speed = view.stats['move-speed'].value;
    const sight = look(view, tables);
    const drift = hero.held ? 0 : speed * skill.delaySeconds * 0.8;
    const from = { x: hero.x + held.x * drift, y: hero.y + held.y * drift };
    const plan = { view, sight, from, goal: goalOf(view, sight, skill, tables) };
    let best = { way: -1, cost: Infinity, risk: 0 };
    for (let way = -1; way < WAYS; way++) {
      const vx = way < 0 ? 0 : cos((TAU * way) / WAYS) * speed;
      const vy = way < 0 ? 0 : sin((TAU * way) / WAYS) * speed;
      const risk = riskOf(plan, vx, vy, skill, tables);
      const turning = hypot(vx / speed - held.x, vy / speed - held.y) * 0.25;
      const cost = risk + reluctanceOf(plan, vx, vy, tables) + (turning || 0);
      if (cost < best.cost) best = { way, cost, risk };
    }
    const commands: Command[] = [];
    if (best.way !== held.way) {
      const radians = (TAU * best.way) / WAYS + scatter(random) * skill.wobbleRadians;
      held = best.way < 0 ? { way: -1, x: 0, y: 0 } : { way: best.way, x: cos(radians), y: sin(radians) };
      commands.push(steer(held.x, held.y));
    }
    if (skill.dodges && hero.dodge && hero.dodgeCharge === 1 && best.risk > CORNERED)
      commands.push({ type: 'dodge' });
    return commands;
  };
}
