/** What a bot makes of the View: where things are, how they move, and which shots it has already sent. */
import { distance, type Point } from '../../../sim/maths.ts';
import { radiansTo, TOWER, wallY } from '../content/field.ts';
import { TICKS_PER_SECOND } from '../content/tables.ts';
import { readField, TRAIT, type Field, type SeenZombie } from '../protocol-field.ts';
import type { View } from '../protocol.ts';

export interface Target extends SeenZombie {
  /** Pixels a second. */
  velocity: Point;
  /** From the tower. */
  radians: number;
  pixels: number;
}

/** A zombie that stands still is taken to be about to walk this fast. */
const SLOWEST_PIXELS = 25;
/** One that the dark has hidden again is remembered for this long. */
const MEMORY_SECONDS = 1;

export class Eyes {
  view: View;
  field: Field;
  targets: Target[] = [];
  seconds = 0;
  private known = new Map<number, Target & { seenAt: number }>();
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
    const per = elapsed > 0 ? 1 / elapsed : 0;
    const { known } = this;
    this.known = new Map();
    for (const zombie of this.field.zombies) {
      const before = known.get(zombie.id);
      const seenAt = zombie.traits & TRAIT.hidden ? (before?.seenAt ?? -Infinity) : this.seconds;
      if (zombie.doing === 'burrowed' || this.seconds - seenAt > MEMORY_SECONDS) continue;
      const { x, y } = before ?? zombie;
      const velocity = { x: (zombie.x - x) * per, y: (zombie.y - y) * per };
      const bearing = { radians: radiansTo(TOWER, zombie), pixels: distance(zombie, TOWER) };
      this.known.set(zombie.id, Object.assign(zombie, bearing, { velocity, seenAt }));
    }
    this.targets = [...this.known.values()];
    this.sent = this.sent.filter(({ landsAt }) => landsAt > this.seconds);
  }

  find(id: number): Target | undefined {
    return this.known.get(id);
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
