/** Steering and dodging: a bot imagines a step each way, and takes the one that looks best. */
import { isIdOf } from '../../../sim/ids.ts';
import { cos, hypot, sin, TAU, type Point } from '../../../sim/maths.ts';
import { scatter, type Random } from '../../../sim/random.ts';
import type { Tables } from '../content/tables.ts';
import { steer, type Command, type View, type WeaponView } from '../protocol.ts';
import { depthIn, look, type Sight } from './sight.ts';

export interface Skill {
  /** From seeing to doing. */
  readonly delaySeconds: number;
  readonly dodges: boolean;

  readonly wobbleRadians: number;
  /** Stands between the king and the wall, and goes for him when he is stunned. */
  readonly baitsTheKing: boolean;
}

const WAYS = 12;
const STEP_SECONDS = 0.45;
/** The room that it likes between its centre and an enemy's edge. */
const ROOM_METRES = 1.9;
const MARGIN_METRES = 0.3;
const WALL_METRES = 3;
/** It dodges when even its best step would cost this much. */
const CORNERED = 7;

interface Plan {
  readonly view: View;
  readonly sight: Sight;
  /** Where the hero will be by the time that the hands act. */
  readonly from: Point;
  readonly goal: Point & { readonly metres: number; readonly pull: number };
}

/** How near it must be for its weapons to work. */
function fightingMetres({ weapons }: View, { cards, evolutions }: Tables): number {
  const hasRange = ({ id, arm }: WeaponView): boolean =>
    cards[id].figures.rangeMetres > 0 ||
    (isIdOf(evolutions, arm) && (evolutions[arm].gain.rangeMetres ?? 0) > 0);
  return weapons.every(hasRange) ? 5 : 2.4;
}

function goalOf(view: View, { prey, prize }: Sight, skill: Skill, tables: Tables): Plan['goal'] {
  const { king, hero } = view;
  if (king && !king.armoured)
    return { x: king.x, y: king.y, metres: 2.6, pull: skill.baitsTheKing ? 2 : 0.6 };
  if (prize && prize.pull > 0.3) return { ...prize, metres: 0, pull: 0.8 };
  if (king && skill.baitsTheKing) {
    const scale = (tables.arena.radiusMetres * 0.7) / Math.max(1, hypot(hero.x, hero.y));
    if (scale > 1.2) return { x: hero.x * scale, y: hero.y * scale, metres: 0, pull: 0.5 };
  }
  if (prize && prey.gap > 6) return { ...prize, metres: 0, pull: 0.4 };
  return { x: prey.x, y: prey.y, metres: fightingMetres(view, tables), pull: 0.35 };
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

function reluctanceOf({ from, goal }: Plan, vx: number, vy: number, tables: Tables): number {
  const x = from.x + vx * STEP_SECONDS;
  const y = from.y + vy * STEP_SECONDS;
  const toWall = Math.max(0, hypot(x, y) - tables.arena.radiusMetres + WALL_METRES);
  return toWall * toWall * 0.5 + Math.abs(hypot(x - goal.x, y - goal.y) - goal.metres) * goal.pull;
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
    if (skill.dodges && hero.dodgeCharge === 1 && best.risk > CORNERED) commands.push({ type: 'dodge' });
    return commands;
  };
}
