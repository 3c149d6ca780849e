/** The Tour's crowd: its demands on the sand, its temper in the stands, and what it throws. */
import { SCARLET, WHITE } from '../../../../../colosseum/cast/palette.ts';
import { SPARK } from '../../../../../kit/three/bursts.ts';
import type { Burst } from '../../../../../kit/three/particles.ts';
import type { Traces } from '../../../../../kit/three/traces.ts';
import type { Track } from '../../../../../kit/three/tracks.ts';
import { FULL_FAVOUR, type Gift } from '../../../content/crowd.ts';
import type { Tables } from '../../../content/tables.ts';
import type { Event, View } from '../../../protocol.ts';
import { isWanted } from '../../field/interest.ts';
import type { Arena, PictureId } from '../../field/pictures.ts';
import { FAVOUR } from '../favour-colours.ts';
import { Demands } from './demands.ts';
import type { Onlookers } from './onlookers.ts';
import { Signposts } from './signposts.ts';
import { Temper } from './temper.ts';
import { Throws } from './throws.ts';

const LAUREL: Burst<PictureId> = {
  ...SPARK,
  picture: 'leaf',
  colours: [FAVOUR, '#dcffa8'],
  count: 22,
  seconds: 1.1,
  radius: 0.3,
  speed: 7,
  rise: 7,
  gravity: 13,
};
const SPRIG: Burst<PictureId> = { ...LAUREL, count: 5, seconds: 0.6, speed: 3, rise: 5 };
const WITHERED: Burst<PictureId> = {
  ...LAUREL,
  colours: ['#8a8496', '#a89a88'],
  count: 12,
  speed: 3,
  rise: 2,
};
const GIFT_PICTURES: Record<Gift, PictureId> = { bread: 'bread', gold: 'coin', gems: 'gem' };
const THUMB_SECONDS = 1.3;

export class Crowd {
  private readonly temper: Temper;
  private readonly throws: Throws;
  private readonly signposts: Signposts;
  private readonly demands: Demands;
  /** The stands are often out of sight, so their thumb also shows over the hero. */
  private readonly thumb = { up: true, secondsLeft: 0 };

  constructor(
    private readonly arena: Arena,
    private readonly traces: Traces,
    private readonly onlookers: Onlookers,
    private readonly tables: Tables,
  ) {
    this.temper = new Temper(arena, tables.crowd.boredBelow / FULL_FAVOUR);
    onlookers.act = this.temper.act;
    this.throws = new Throws(arena, tables.arena.radiusMetres);
    this.signposts = new Signposts(arena);
    this.demands = new Demands(arena, this.signposts, this.throws);
  }

  answer(event: Event): void {
    const { particles } = this.arena;
    switch (event.type) {
      case 'demand-advanced':
        return particles.burst(SPRIG, event.x, 1, event.y);
      case 'demand-met':
        particles.burst(LAUREL, event.x, 1, event.y);
        this.traces.ring(event, 5, FAVOUR);
        this.throws.shower('coin', 4, event, 1);
        return this.judge(true);
      case 'demand-missed':
        particles.burst(WITHERED, this.demands.at.x, 1, this.demands.at.y);
        return this.judge(false);
      case 'gift': {
        const { pieces, metres } = this.tables.crowd.gift;
        this.throws.shower(GIFT_PICTURES[event.gift], pieces * 2, event, metres * 0.8);
        this.throws.shower('parcel', 3, event, metres * 0.5);
        this.traces.ring(event, metres + 1, WHITE);
        return this.judge(true);
      }
      case 'crowd-bored':
        return this.judge(false);
    }
  }

  draw({ tour, fixtures, phase }: View, hero: Track, elapsedSeconds: number): void {
    if (!tour) return;
    this.temper.follow(tour, elapsedSeconds);
    this.throws.draw(elapsedSeconds);
    this.drawThumb(hero, elapsedSeconds);
    this.demands.draw(phase === 'wave' ? tour.demand : null, hero, elapsedSeconds);
    if (phase !== 'wave') return;
    for (const fixture of fixtures) {
      if (isWanted(fixture))
        this.signposts.point(fixture.kind === 'mirror' ? 'go-mirror' : 'go-anchor', fixture.x, fixture.y);
    }
  }

  private judge(pleased: boolean): void {
    this.temper.judge(pleased);
    if (pleased) this.onlookers.cheer(1);
    this.thumb.up = pleased;
    this.thumb.secondsLeft = THUMB_SECONDS;
  }

  private drawThumb({ x, z }: Track, elapsedSeconds: number): void {
    const { up, secondsLeft } = this.thumb;
    if (secondsLeft <= 0) return;
    this.thumb.secondsLeft -= elapsedSeconds;
    const spent = 1 - secondsLeft / THUMB_SECONDS;
    const size = Math.min(spent * 9, 0.85, (1 - spent) * 6);
    this.arena.labels
      .in(up ? FAVOUR : SCARLET)
      .add('thumb', x, up ? 6.2 + spent : 7.2 - spent, z, size, up ? 0 : Math.PI);
  }
}
