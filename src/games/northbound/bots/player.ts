/** A bot at the controls. It looks five times a second, thinks once a second, and always taps to aim. */
import type { Bot, Player } from '../../../sim/game.ts';
import { itemAt } from '../../../sim/ids.ts';
import { distance, type Point } from '../../../sim/maths.ts';
import { chance, seedRandom } from '../../../sim/random.ts';
import { TICKS_PER_SECOND, type Tables } from '../content/tables.ts';
import { readField, type Field } from '../protocol-field.ts';
import { layoutOf } from '../protocol-map.ts';
import type { View } from '../protocol-view.ts';
import { steer, type Command, type Northbound } from '../protocol.ts';
import { chooseObjective, type Objective } from './objectives.ts';
import { footing } from './footwork.ts';
import { nextStep, roundPortals } from './route.ts';
import type { Scene, Style } from './scene.ts';
import { targetFor, wantsSpecial, wantsToSwing, type Target } from './swordplay.ts';

const LOOK_EVERY_TICKS = 4;
const THINK_EVERY_TICKS = TICKS_PER_SECOND;
const CAST_EVERY_TICKS = 12;
/** The share of its thoughts that a bot misses, being busy with its thumbs. */
const DISTRACTION = 0.25;
const FIRST_BOT_STREAM = 100;
const ARRIVED_METRES = 1.2;
const STILL: Point = { x: 0, y: 0 };

function toward(from: Point, to: Point): Point {
  const metres = distance(from, to) || 1;
  return { x: (to.x - from.x) / metres, y: (to.y - from.y) / metres };
}

function walkTo(scene: Scene, objective: Objective): { direction: Point; entering: boolean } {
  const { self } = scene;
  const { at } = objective;
  const edge = 'radius' in at && typeof at.radius === 'number' ? at.radius : 0;
  if (distance(self, at) < edge + ARRIVED_METRES) return { direction: STILL, entering: false };
  const { goal, entering } = nextStep(scene, at);
  return { direction: toward(self, goal), entering };
}

function closeWith(scene: Scene, target: Target): Point {
  const { self, tables } = scene;
  const metres = tables.attack.reachMetres * 0.8 + target.radius;
  const goal = roundPortals(scene, target);
  const far = distance(self, target) > metres + 1;
  return far && goal !== target ? toward(self, goal) : footing(scene, target, metres);
}

class Hands implements Player<Northbound> {
  private readonly known: Pick<Scene, 'tables' | 'layout' | 'style' | 'random'>;
  private objective: Objective;
  private field: Field = { enemies: [], shots: [] };
  private stick = steer(0, 0);
  private held = false;
  private thinkAt = 0;
  private castAt = 0;

  constructor(style: Style, tables: Tables, seed: number, seat: number) {
    this.known = {
      style,
      tables,
      layout: layoutOf(tables),
      random: seedRandom(seed, FIRST_BOT_STREAM + seat),
    };
    this.objective = { kind: 'hold', at: this.known.layout.sites.core };
  }

  look(view: View, tick: number): Command[] {
    const { tables, layout, style, random } = this.known;
    const self = itemAt(view.heroes, view.seat);
    const scene: Scene = { tables, layout, style, random, view, self, field: this.field };
    this.field = readField(view.entities);
    if (self.hp === 0) return this.hold(STILL, false);
    if (tick >= this.thinkAt) {
      this.thinkAt = tick + THINK_EVERY_TICKS;
      if (!chance(random, DISTRACTION)) this.objective = chooseObjective(scene, this.objective);
    }
    return [...this.move(scene), ...this.spend(scene, tick)];
  }

  private move(scene: Scene): Command[] {
    const target = targetFor(scene, this.objective);
    const swings = scene.style.fights && wantsToSwing(scene, target);
    if (target) return this.hold(closeWith(scene, target), swings);
    const { direction, entering } = walkTo(scene, this.objective);
    return this.hold(direction, swings && !entering);
  }

  private spend(scene: Scene, tick: number): Command[] {
    const { objective } = this;
    const { view, self, tables } = scene;
    if (objective.kind === 'build' && distance(self, objective.at) < tables.building.reachMetres) {
      const { site, building, mana } = objective.wish;
      if (view.mana >= mana && !view.sites[site].building) return [{ type: 'build', site, building }];
    }
    if (tick < this.castAt || !wantsSpecial(scene, objective)) return [];
    this.castAt = tick + CAST_EVERY_TICKS;
    return [{ type: 'special', aim: null }];
  }

  /** Held input is sent only when it changes. */
  private hold(direction: Point, held: boolean): Command[] {
    const commands: Command[] = [];
    const stick = steer(direction.x, direction.y);
    if (stick.x !== this.stick.x || stick.y !== this.stick.y) commands.push(stick);
    if (held !== this.held) commands.push({ type: 'attack', held, aim: null });
    this.stick = stick;
    this.held = held;
    return commands;
  }
}

export function botOf(style: Style): Bot<Northbound> {
  return {
    lookEveryTicks: LOOK_EVERY_TICKS,
    start: ({ tables, seed, seat }) => new Hands(style, tables, seed, seat),
  };
}
