/** A bot at the controls. It looks five times a second, thinks once a second, and always taps to aim. */
import type { Player } from '../../../sim/game.ts';
import { itemAt } from '../../../sim/ids.ts';
import { distance, type Point } from '../../../sim/maths.ts';
import { chance } from '../../../sim/random.ts';
import { TICKS_PER_SECOND } from '../content/tables.ts';
import { readField, type Field } from '../protocol-field.ts';
import { kitOf, type Kit } from '../protocol-kit.ts';
import { metresToLine } from '../protocol-obstacles.ts';
import type { HeroView, View } from '../protocol-view.ts';
import { steer, type Command, type Northbound } from '../protocol.ts';
import { footing } from './footwork.ts';
import { chooseObjective } from './objectives.ts';
import { pickBoon } from './picks.ts';
import { nextStep, onFoot } from './route.ts';
import type { Known, Objective, Scene } from './scene.ts';
import { wantsSpecial } from './specials.ts';
import { targetFor, wantsToSwing, type Target } from './targets.ts';

const THINK_EVERY_TICKS = TICKS_PER_SECOND;
const CAST_EVERY_TICKS = 12;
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

function closeWith(scene: Scene, objective: Objective, target: Target): Point {
  const { self, kit, layout } = scene;
  const metres =
    Math.min(kit.attack.reachMetres, target.veiled ? scene.tables.traits.mist.veilMetres : Infinity) * 0.8 +
    target.radius;
  const goal = distance(self, target) > metres + 1 ? onFoot(scene, target) : target;
  if (goal !== target) return toward(self, goal);
  const step = footing(scene, objective, target, metres);
  // Behind a crystal no single step gets nearer, but walking into it slides a hero round.
  const blocked =
    distance(self, target) > kit.attack.reachMetres + target.radius &&
    layout.solids.some(
      (site) => distance(site, self) < site.radius + 2 && metresToLine(self, target, site) < site.radius,
    );
  return blocked ? toward(self, target) : step;
}

export class Hands implements Player<Northbound> {
  private objective: Objective;
  private field: Field = { enemies: [], shots: [] };
  private outfit: { kit: Kit; boons: number } | null = null;
  private stick = steer(0, 0);
  private held = false;
  private thinkAt = 0;
  private castAt = 0;
  private chargedAt = 0;

  constructor(private readonly known: Known) {
    this.objective = { kind: 'hold', at: known.layout.sites.core };
  }

  look(view: View, tick: number): Command[] {
    const { setup, tables, layout, style, random, whim } = this.known;
    const self = itemAt(view.heroes, view.seat);
    const { field } = this;
    const scene: Scene = {
      setup,
      tables,
      layout,
      style,
      random,
      whim,
      view,
      self,
      field,
      kit: this.kitOf(self),
    };
    this.field = readField(view.entities);
    const picks = tick >= this.thinkAt ? this.think(scene, tick) : [];
    if (self.hp === 0) return [...picks, ...this.hold(STILL, false)];
    return [...picks, ...this.move(scene, tick), ...this.spend(scene, tick)];
  }

  private kitOf(self: HeroView): Kit {
    if (this.outfit?.boons !== self.boons.length)
      this.outfit = { kit: kitOf(this.known.tables, self), boons: self.boons.length };
    return this.outfit.kit;
  }

  private think(scene: Scene, tick: number): Command[] {
    const { view, self, random, style } = scene;
    this.thinkAt = tick + THINK_EVERY_TICKS;
    if (chance(random, style.distraction)) return [];
    if (self.hp > 0) this.objective = chooseObjective(scene, this.objective);
    return view.boonOffer ? [{ type: 'boon', boon: pickBoon(scene, view.boonOffer.choices) }] : [];
  }

  private move(scene: Scene, tick: number): Command[] {
    const { objective } = this;
    const target = targetFor(scene, objective);
    const swings = scene.style.fights && wantsToSwing(scene, target);
    if (target) return this.hold(closeWith(scene, objective, target), swings && this.isCharged(scene, tick));
    const { direction, entering } = walkTo(scene, objective);
    return this.hold(direction, swings && !entering && objective.kind !== 'raise');
  }

  /** A hero whose Attack grows with a pause taps it, and waits for the next. */
  private isCharged({ kit, tables }: Scene, tick: number): boolean {
    if (kit.perks.chargedDamage === 0) return true;
    if (tick < this.chargedAt) return false;
    this.chargedAt = tick + (kit.attack.everySeconds + tables.perking.chargeSeconds) * TICKS_PER_SECOND + 1;
    return true;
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
