/** A bot's hands. A move yields commands, and between them the seconds that a person would need. */
import { clamp, distance } from '../../../sim/maths.ts';
import { scatter, uniform, type Random } from '../../../sim/random.ts';
import { AIM_STEPS, aimAt, TOWER } from '../content/field.ts';
import type { Tables } from '../content/tables.ts';
import { arcs, isAutomatic, type WeaponId } from '../content/weapons.ts';
import { FULL_TENSION, type Command } from '../protocol.ts';
import { foresee, partOf } from './ballistics.ts';
import type { Eyes, Target } from './eyes.ts';
import type { Skill } from './skill.ts';

export type Move = Generator<Command | number, void>;

const STEPS_PER_DEGREE = AIM_STEPS / 90;
const DARK_AIM_ERROR = 1.5;
/** A belt gun is let go this hot, before it locks. */
const HOTTEST = 92;
/** A burst is swept on to a zombie this near to the last, without letting go. */
const SWEEP_RADIANS = 0.15;

export class Hands {
  private lastTarget = 0;

  constructor(
    private readonly eyes: Eyes,
    private readonly skill: Skill,
    private readonly tables: Tables,
    private readonly random: Random,
  ) {}

  *reachFor(command: Command): Move {
    yield this.about(this.skill.reach);
    yield command;
    yield 0;
  }

  /** Does the next thing that the gun in hand needs. */
  *work(): Move {
    const { weapon, guns } = this.eyes.view;
    const { next, optional } = guns[weapon];
    if (next === 'crank') {
      yield this.about(this.skill.crank);
      yield { type: 'tension', tension: FULL_TENSION / 2 };
    } else if (next !== 'cool') {
      const gesture = next === 'fire' ? optional : next;
      yield this.about(this.skill.gesture);
      if (gesture) yield { type: 'gesture', gesture };
    }
    yield 0;
  }

  /** A press of the trigger along this aim. */
  *tap(aim: number): Move {
    yield this.about(this.skill.reaction + this.skill.tap);
    yield { type: 'aim', aim };
    yield { type: 'trigger', down: true };
    yield { type: 'trigger', down: false };
    yield 0;
  }

  *shoot(seen: Target): Move {
    const { eyes, skill, tables } = this;
    const { id } = seen;
    const { weapon, aim } = eyes.view;
    const { holds, scopes, bursts } = foresee(eyes, seen, weapon, tables);
    const swing = (Math.abs(aimAt(seen) - aim) / AIM_STEPS) * skill.swing;
    const lineUp = id === this.lastTarget ? skill.tap : skill.reaction + swing;
    // One thumb sets the range while the other aims.
    const ranged = arcs(weapon);
    const held = holds ? (partOf(eyes, weapon, tables).hold?.seconds ?? 0) + skill.tap : 0;
    if (holds) yield { type: 'tension', tension: 1 };
    if (scopes && !eyes.view.scoped) yield* this.reachFor({ type: 'scope', down: true });
    const seconds = this.about(Math.max(lineUp, ranged ? skill.draw : 0));
    yield Math.max(seconds, held, eyes.view.guns[weapon].waitSeconds);
    const target = eyes.find(id);
    if (!target || eyes.view.weapon !== weapon) return;
    this.lastTarget = id;
    yield this.aimFor(target, weapon);
    if (ranged) yield this.rangeFor(target, weapon);
    yield { type: 'trigger', down: true };
    this.noteShot(target, weapon);
    if (isAutomatic(weapon)) yield* this.holdOn(target, weapon);
    yield { type: 'trigger', down: false };
    if (bursts) yield* this.burstOver(target, weapon);
    yield 0;
  }

  private *burstOver({ pixels }: Target, weapon: WeaponId): Move {
    yield Math.max(this.skill.tap, (pixels - this.tables.shots.lowPixels) / this.speedOf(weapon) - 0.05);
    yield { type: 'trigger', down: true };
    yield { type: 'trigger', down: false };
  }

  private *holdOn(first: Target, weapon: WeaponId): Move {
    const { eyes, tables } = this;
    const gapSeconds = partOf(eyes, weapon, tables).scatter?.gapSeconds ?? tables.weapons[weapon].gapSeconds;
    const isBeside = (last: Target) => (other: Target) =>
      eyes.hpLeft(other) > 0 &&
      Math.abs(other.radians - last.radians) < SWEEP_RADIANS &&
      other.pixels < last.pixels + 60;
    for (let last = first; ;) {
      yield gapSeconds - 0.01;
      const same = eyes.find(last.id);
      const target = same && eyes.hpLeft(same) > 0 ? same : eyes.targets.find(isBeside(last));
      const { heat, guns, upgrades } = eyes.view;
      const isTooHot = heat > HOTTEST && !upgrades.includes('steam-vent');
      const isSpent = guns[weapon].ammo === 0 || guns[weapon].next !== 'fire' || eyes.view.weapon !== weapon;
      if (!target || isTooHot || isSpent || (last.doing === 'exposed' && target.doing !== 'exposed')) return;
      yield this.aimFor(target, weapon);
      this.noteShot(target, weapon);
      last = target;
    }
  }

  private noteShot(target: Target, weapon: WeaponId): void {
    const { damage } = foresee(this.eyes, target, weapon, this.tables);
    this.eyes.noteShot(target, damage, target.pixels / this.speedOf(weapon));
  }

  private speedOf(weapon: WeaponId): number {
    const row = this.tables.weapons[weapon];
    return row.mechanism === 'string' ? (row.slowest + row.speed) / 2 : row.speed;
  }

  private aimFor(target: Target, weapon: WeaponId): Command {
    const { eyes, skill } = this;
    const degrees = scatter(this.random) * skill.aimDegrees * (eyes.view.flashlight ? DARK_AIM_ERROR : 1);
    const aim = aimAt(eyes.ahead(target, this.speedOf(weapon), skill.lead)) + degrees * STEPS_PER_DEGREE;
    return { type: 'aim', aim: clamp(Math.round(aim), -AIM_STEPS, AIM_STEPS) };
  }

  private rangeFor(target: Target, weapon: WeaponId): Command {
    if (!this.eyes.view.guns[weapon].arcs) return { type: 'tension', tension: FULL_TENSION };
    const { nearestPixels, farthestPixels, lowPixels } = this.tables.shots;
    const spot = this.eyes.ahead(target, this.speedOf(weapon), this.skill.lead);
    const pixels = distance(spot, TOWER) + lowPixels / 3 + scatter(this.random) * this.skill.rangePixels;
    const draw = (pixels - nearestPixels) / Math.max(1, farthestPixels - nearestPixels);
    return { type: 'tension', tension: clamp(Math.round(draw * FULL_TENSION), 1, FULL_TENSION) };
  }

  private about(seconds: number): number {
    return seconds * uniform(this.random, 0.85, 1.25);
  }
}
