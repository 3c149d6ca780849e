/** All that a Siege adds to the picture of the field, and what that does about each event. */
import type { Job } from '../../../../../kit/jobs.ts';
import type { Point } from '../../../../../sim/maths.ts';
import { TOWER } from '../../../content/field.ts';
import type { Tables } from '../../../content/tables.ts';
import type { SeenShot } from '../../../protocol-field.ts';
import type { SiegeView } from '../../../protocol-siege.ts';
import type { Event, View } from '../../../protocol.ts';
import { BRASS, BRIGHT_STEEL, CREAM, HAZES, HEALTHY, VENOM, WITCHLIGHT } from '../../art/palette.ts';
import { SURVIVOR_LOOKS } from '../../looks/survivors.ts';
import type { Actor } from '../actor.ts';
import { Layer } from '../effects.ts';
import { scorch, shockwave, splat } from '../flourishes.ts';
import type { Frame } from '../frame.ts';
import { muzzleAt } from '../outpost.ts';
import type { Troupe } from '../reactions.ts';
import { CLODS, DUST, glints, shards, smoke, sparks } from '../sprays.ts';
import type { Stock } from '../stock.ts';
import { bakeCrew, Crew, feetOf } from './crew.ts';
import type { Crowd } from './crowd.ts';
import { bakeDrifts, drawDrifts } from './drifts.ts';
import { bakeSiegeFlourishes, departure, gob, pyre, scatterBlast, stab } from './flourishes.ts';
import { drawHeldPart, drawShotsPart, partOn } from './parts.ts';
import { bakeRescue, Rescue } from './rescue.ts';
import { bakeSigns, drawFront, drawThreat, drawWeakMoment } from './signs.ts';

const MOST_PYRES = 80;

export function siegeJobs(stock: Stock, crowd: Crowd, tables: Tables): Job[] {
  return [
    () => crowd.bakeAhead(tables),
    () => bakeCrew(stock),
    () => bakeRescue(stock),
    function* () {
      for (const bake of [bakeSigns, bakeDrifts, bakeSiegeFlourishes]) {
        bake(stock, tables);
        yield;
      }
    },
  ];
}

export class SiegeScene {
  readonly rescue = new Rescue();
  private readonly crew = new Crew();
  private readonly pyres = new Layer(MOST_PYRES);
  private readonly charged = new Set<SeenShot['kind']>();

  constructor(private readonly troupe: Troupe) {}

  /** `before` is the view before the event. */
  react(event: Event, before: View, crowd: Crowd): void {
    const { effects, horde, tables } = this.troupe;
    switch (event.type) {
      case 'fired':
        if (event.weapon === 'sentry') return;
        this.charged[before.guns[event.weapon].primed ? 'add' : 'delete'](event.weapon);
        if (partOn(before, tables, event.weapon)?.scatter)
          effects.bursts.add(scatterBlast(muzzleAt(before.aim, event.weapon), event.radians));
        return;
      case 'stabbed':
        return effects.bursts.add(
          stab(event.radians, partOn(before, tables, before.weapon)?.bayonet?.reachPixels ?? 0),
        );
      case 'primed':
        return effects.sparks.burst(sparks(BRASS), muzzleAt(before.aim, event.weapon), 8);
      case 'jammed':
        return effects.debris.burst(smoke(HAZES.gunSmoke), muzzleAt(before.aim, event.weapon), 4);
      case 'survivor-fired':
        return this.crew.fire(event.survivor);
      case 'helped': {
        const { at, colour } = SURVIVOR_LOOKS[event.survivor].skill;
        const { x, y } = at === 'tower' ? TOWER : feetOf(event.segment);
        this.crew.help(event.survivor);
        return effects.sparks.burst(glints(colour), { x, y: y - 14, radius: 36 }, 5);
      }
      case 'freed':
        return effects.bursts.add(shockwave(feetOf(event.segment), 50, HEALTHY));
      case 'lost':
        effects.jolt.shake(0.6);
        return effects.flights.add(departure(event.survivor, feetOf(event.segment)));
      case 'spat':
        effects.bursts.add(gob(event.from, event.to));
        effects.marks.add(splat({ x: event.to.x, y: event.to.y - 20 }, 2, VENOM));
        return effects.sparks.burst(shards(VENOM), { ...event.to, height: 20, radius: 24 }, 18);
      case 'exposed':
        return effects.bursts.add(shockwave(event, 90, BRASS));
      case 'staggered':
        effects.jolt.stop(0.09);
        effects.jolt.shake(0.6);
        return effects.bursts.add(shockwave(event, 120, CREAM, 0.5));
      case 'burrowed':
        effects.debris.burst(DUST, { x: event.x, y: event.y + 30, radius: 30 }, 8);
        return effects.debris.burst(CLODS, { x: event.x, y: event.y + 30, radius: 30 }, 20);
      case 'blunted':
        return effects.sparks.burst(shards(BRIGHT_STEEL), { x: event.x, y: event.y + 10 }, 3);
      case 'critical':
        return effects.sparks.burst(sparks(BRASS), event, 8);
      case 'revived':
        return effects.sparks.burst(smoke(WITCHLIGHT), event, 4);
      case 'burned':
        return this.burn(horde.find(event.id), crowd);
      default:
        return;
    }
  }

  drawGround(frame: Frame, siege: SiegeView): void {
    const boss = siege.boss && this.troupe.horde.find(siege.boss.id);
    drawFront(frame, siege);
    if (siege.boss && boss) drawThreat(frame, siege.boss, boss);
    if (boss?.seen.doing === 'burrowed')
      this.troupe.effects.debris.trickle(CLODS, boss.feet, 24 * frame.seconds);
    this.pyres.draw(frame);
  }

  drawCrew(frame: Frame, { crew }: SiegeView): void {
    if (!this.rescue.isBoarding) this.crew.draw(frame, crew);
  }

  drawShot(frame: Frame, shot: SeenShot, at: Point): void {
    drawShotsPart(frame, shot, at, this.charged.has(shot.kind));
  }

  drawAir(frame: Frame, siege: SiegeView): void {
    const boss = siege.boss && this.troupe.horde.find(siege.boss.id);
    drawDrifts(frame, siege);
    drawHeldPart(frame);
    if (siege.boss && boss) drawWeakMoment(frame, siege.boss, boss);
    this.crew.drawPinned(frame, siege.crew);
    this.rescue.draw(frame, siege, this.troupe.effects);
  }

  private burn(actor: Actor | undefined, crowd: Crowd): void {
    if (!actor) return;
    const { puppet, feet, seen } = actor;
    const book = crowd.bookOf(puppet, seen.radius);
    this.troupe.effects.marks.add(scorch(feet, seen.radius * 1.4, 6));
    this.pyres.add(pyre(feet, seen.radius, (isAlight) => book.sprite(0, isAlight ? 'burning' : 'lit')));
  }
}
