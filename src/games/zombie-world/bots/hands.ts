/** A bot's hands. A move yields commands, and between them the seconds that a person would need. */
import { clamp, distance } from '../../../sim/maths.ts';
import { scatter, uniform, type Random } from '../../../sim/random.ts';
import { AIM_STEPS, aimAt, TOWER } from '../content/field.ts';
import type { Tables } from '../content/tables.ts';
import { arcs, isAutomatic, type WeaponId } from '../content/weapons.ts';
import { FULL_TENSION, type Command } from '../protocol.ts';
import type { Eyes, Target } from './eyes.ts';
import type { Skill } from './skill.ts';

export type Move = Generator<Command | number, void>;

const STEPS_PER_DEGREE = AIM_STEPS / 90;
const DARK_AIM_ERROR = 1.5;
/** A belt gun is let go this hot, before it locks. */
const HOTTEST = 92;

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
    const { next } = guns[weapon];
    if (next === 'crank') {
      yield this.about(this.skill.crank);
      yield { type: 'tension', tension: FULL_TENSION / 2 };
    } else if (next !== 'cool') {
      yield this.about(this.skill.gesture);
      yield { type: 'gesture', gesture: next === 'fire' ? 'pull-magazine' : next };
    }
    yield 0;
  }

  *shoot({ id, ...seen }: Target): Move {
    const { eyes, skill } = this;
    const { weapon, aim } = eyes.view;
    const swing = (Math.abs(aimAt(seen) - aim) / AIM_STEPS) * skill.swing;
    const lineUp = id === this.lastTarget ? skill.tap : skill.reaction + swing;
    // One thumb sets the range while the other aims.
    const ranged = arcs(weapon);
    yield Math.max(this.about(Math.max(lineUp, ranged ? skill.draw : 0)), eyes.view.guns[weapon].waitSeconds);
    const target = eyes.find(id);
    if (!target) return;
    this.lastTarget = id;
    yield this.aimFor(target, weapon);
    if (ranged) yield this.rangeFor(target, weapon);
    yield { type: 'trigger', down: true };
    this.noteShot(target, weapon);
    if (isAutomatic(weapon)) yield* this.holdOn(id, weapon);
    yield { type: 'trigger', down: false };
    yield 0;
  }

  private *holdOn(id: number, weapon: WeaponId): Move {
    const { eyes } = this;
    for (;;) {
      yield this.tables.weapons[weapon].gapSeconds;
      const target = eyes.find(id);
      const { heat, guns } = eyes.view;
      if (!target || eyes.hpLeft(target) <= 0 || heat > HOTTEST || guns[weapon].ammo === 0) return;
      yield this.aimFor(target, weapon);
      this.noteShot(target, weapon);
    }
  }

  private noteShot(target: Target, weapon: WeaponId): void {
    const { damage } = this.tables.weapons[weapon];
    this.eyes.noteShot(target, damage, distance(target, TOWER) / this.speedOf(weapon));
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
