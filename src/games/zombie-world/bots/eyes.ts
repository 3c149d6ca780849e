/** What a bot makes of the View: where things are, how they move, and which shots it has already sent. */
import { distance, type Point } from '../../../sim/maths.ts';
import { TOWER, wallY } from '../content/field.ts';
import { TICKS_PER_SECOND } from '../content/tables.ts';
import { readField, TRAIT, type Field, type SeenZombie } from '../protocol-field.ts';
import type { View } from '../protocol.ts';

export interface Target extends SeenZombie {
  /** Pixels a second. */
  velocity: Point;
}

/** A zombie that stands still is taken to be about to walk this fast. */
const SLOWEST_PIXELS = 25;

export class Eyes {
  view: View;
  field: Field;
  targets: Target[] = [];
  seconds = 0;
  private sent: { id: number; damage: number; landsAt: number }[] = [];

  constructor(view: View) {
    this.view = view;
    this.field = readField(view.entities);
  }

  look(view: View, tick: number): void {
    const elapsed = tick / TICKS_PER_SECOND - this.seconds;
    this.seconds = tick / TICKS_PER_SECOND;
    this.view = view;
    this.field = readField(view.entities);
    this.targets = this.field.zombies.map((zombie) => {
      const before = (elapsed > 0 && this.find(zombie.id)) || zombie;
      const per = elapsed > 0 ? 1 / elapsed : 0;
      return { ...zombie, velocity: { x: (zombie.x - before.x) * per, y: (zombie.y - before.y) * per } };
    });
    this.sent = this.sent.filter(({ landsAt }) => landsAt > this.seconds);
  }

  find(id: number): Target | undefined {
    return this.targets.find((target) => target.id === id);
  }

  noteShot({ id }: Target, damage: number, flightSeconds: number): void {
    this.sent.push({ id, damage, landsAt: this.seconds + flightSeconds });
  }

  /** The HP that it will have once the shots on their way have landed. */
  hpLeft({ id, hp }: Target): number {
    return this.sent.reduce((left, shot) => (shot.id === id ? left - shot.damage : left), hp);
  }

  /** Seconds until it starts to do harm; below 0 for one that is inside. */
  dueSeconds(target: Target): number {
    if (target.traits & TRAIT.inside) return -1;
    const pixels = Math.max(0, wallY(target.x) - target.radius - target.y);
    return pixels / Math.max(SLOWEST_PIXELS, target.velocity.y);
  }

  /** Where to shoot, allowing for `share` of the way that it goes while a shot of this speed flies. */
  ahead(target: Target, speed: number, share: number): Point {
    const flight = (distance(target, TOWER) / speed) * share;
    const y = target.y + target.velocity.y * flight;
    const stop = Math.max(target.y, wallY(target.x) - target.radius);
    return { x: target.x + target.velocity.x * flight, y: Math.min(stop, y) };
  }
}
