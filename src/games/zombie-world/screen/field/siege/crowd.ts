/** A Siege's zombies. Most are one page of a flipbook; a puppet plays those that are few, or in an uncommon state. */
import { haze } from '../../../../../kit/canvas/glow.ts';
import { Shelf, stamp, stampTurned } from '../../../../../kit/canvas/sprite.ts';
import type { Steps } from '../../../../../kit/jobs.ts';
import { idsOf } from '../../../../../sim/ids.ts';
import type { Tables } from '../../../content/tables.ts';
import { drawDoor, drawMound } from '../../art/bosses.ts';
import { HAZES, WITCHLIGHT } from '../../art/palette.ts';
import type { Part, Puppet } from '../../art/puppet.ts';
import { ZOMBIE_LOOKS } from '../../looks/zombies.ts';
import type { Actor } from '../actor.ts';
import type { Frame } from '../frame.ts';
import { drawBody, drawEyes } from '../horde.ts';
import { patch } from '../sprays.ts';
import type { Stock } from '../stock.ts';
import { Flipbook, pageOf, type Shade } from './flipbook.ts';

const HIDDEN_ALPHA = 0.16;
/** Light or shade any fainter is not drawn. */
const FAINTEST = 0.08;
const DOOR: Part = { role: 'trunk', joint: [0, 0], draw: drawDoor };

export class Crowd {
  private readonly books = new Shelf<Puppet, Shelf<number, Flipbook>>();

  constructor(private readonly stock: Stock) {}

  bookOf(puppet: Puppet, radius: number): Flipbook {
    const sizes = this.books.find(puppet) ?? this.books.get(puppet, () => new Shelf());
    return (
      sizes.find(radius) ?? sizes.get(radius, () => new Flipbook(this.stock, puppet, radius / puppet.radius))
    );
  }

  *bakeAhead({ zombies, conditions }: Tables): Steps {
    const swarm = Object.values(conditions).find((row) => row.swarm)?.swarm;
    for (const type of idsOf(zombies)) {
      const { boss, radius, minis = swarm } = zombies[type];
      const look = ZOMBIE_LOOKS[type];
      if (boss) continue;
      for (const puppet of look.puppets) yield* this.bookOf(puppet, radius).bakeAhead();
      for (const puppet of look.minis ?? []) if (minis) yield* this.bookOf(puppet, minis.radius).bakeAhead();
    }
    for (const wash of [null, 'dim'] as const) this.stock.part(DOOR, wash);
    this.stock.figure(drawMound);
  }

  draw(frame: Frame, actor: Actor): void {
    const { pen, stock, tables, idleSeconds } = frame;
    const { seen, feet, lit, shown } = actor;
    const page = tables.zombies[seen.type].boss ? null : pageOf(actor);
    if (seen.doing === 'burrowed') {
      stampTurned(
        pen,
        stock.figure(drawMound),
        feet.x,
        feet.y,
        Math.sin(idleSeconds * 22) * 0.05,
        actor.scale,
      );
    } else if (shown < 1 - FAINTEST) {
      pen.globalAlpha = Math.max(HIDDEN_ALPHA, shown);
      this.drawPage(frame, actor, page ?? 0, shown < 0.5 ? 'unlit' : 'dim');
      pen.globalAlpha = 1;
    } else {
      const isPlayed = !frame.isCrowded && lit > 1 - FAINTEST && !actor.isOfSwarm && seen.doing !== 'rising';
      if (actor.has('golden')) stamp(pen, patch(stock, HAZES.gold, 40), seen.x, seen.y);
      if (actor.has('empowered')) stamp(pen, patch(stock, WITCHLIGHT, 30, 0.6), feet.x, feet.y - 6);
      if (page === null || isPlayed) this.drawPuppet(frame, actor);
      else {
        this.drawPage(frame, actor, page, actor.isInSight ? (actor.wash ?? 'lit') : 'dim');
        if (actor.has('burning'))
          stamp(pen, stock.fitted(stock.flame(idleSeconds * 2 + seen.id / 3)), feet.x, feet.y);
      }
      if (actor.has('door') && actor.sunk < 0.2) {
        const lift = Math.abs(Math.sin(actor.pose.step)) * 2;
        stamp(pen, stock.part(DOOR, actor.isInSight ? null : 'dim'), feet.x, feet.y - lift, seen.radius / 19);
      }
    }
  }

  private drawPuppet(frame: Frame, actor: Actor): void {
    const { feet, seen } = actor;
    haze(frame.pen, feet.x, feet.y, seen.radius * 1.1, HAZES.shadow, 0.75, 0.36);
    drawBody(frame, actor, 'dim');
    if (!actor.isInSight) drawEyes(frame, actor, 1);
  }

  private drawPage({ pen }: Frame, actor: Actor, page: number, shade: Shade): void {
    const { puppet, seen, feet, facing } = actor;
    const sprite = this.bookOf(puppet, seen.radius).sprite(page, shade);
    if (facing > 0) return stamp(pen, sprite, feet.x, feet.y);
    pen.save();
    pen.transform(-1, 0, 0, 1, feet.x, feet.y);
    stamp(pen, sprite);
    pen.restore();
  }
}
