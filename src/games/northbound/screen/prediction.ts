/** In a shared match the view is a round trip behind the stick, so the player's own hero is walked on ahead of it. */
import type { Lead, Snapshot } from '../../../engine/session.ts';
import { approach } from '../../../kit/easing.ts';
import type { Point } from '../../../sim/maths.ts';
import type { Tables } from '../content/tables.ts';
import { kitOf, type Kit } from '../protocol-kit.ts';
import { walk, type Layout } from '../protocol-map.ts';
import type { HeroView } from '../protocol-view.ts';
import type { Northbound } from '../protocol.ts';

const STILL = { x: 0, y: 0 };
const LONGEST_STEP_SECONDS = 1 / 30;
/** How quickly a wrong guess is made good. */
const MENDING_SECONDS = 0.12;
/** With no snapshot for this long, the hero waits. */
const LONGEST_GUESS_SECONDS = 0.25;

export interface OwnPlace extends Point {
  facing: number;
  walking: boolean;
}

export class OwnHero {
  private kit: Pick<Kit, 'hero'>;
  private guess: { hero: HeroView; place: Point; stick: Point } | null = null;
  /** Seconds drawn since the guess was made, and where the hero was last drawn. */
  private sinceSeconds = 0;
  private drawn: Point | null = null;
  private facing = 0;

  constructor(
    private readonly tables: Tables,
    private readonly layout: Layout,
    private readonly seat: number,
  ) {
    this.kit = tables;
  }

  receive({ view, lead }: Snapshot<Northbound>): void {
    const hero = view.heroes[this.seat];
    const isOurs = hero && lead && hero.hp > 0 && hero.player === 'person' && view.phase === 'playing';
    if (!isOurs || hero.jumps !== this.guess?.hero.jumps) this.drawn = null;
    if (isOurs && !this.drawn) this.facing = hero.facing;
    if (isOurs && hero.boons.length !== this.guess?.hero.boons.length) this.kit = kitOf(this.tables, hero);
    this.guess = isOurs ? { hero, ...this.replay(hero, lead) } : null;
    this.sinceSeconds = 0;
  }

  /** Call it once a frame. Null where the view's own place is the one to draw, as in solo play. */
  place(elapsedSeconds: number): OwnPlace | null {
    if (!this.guess) return null;
    const { hero, place, stick } = this.guess;
    const seconds = Math.min(elapsedSeconds, LONGEST_GUESS_SECONDS - this.sinceSeconds);
    this.sinceSeconds += seconds;
    const goal = this.walkOn(hero, place, stick, this.sinceSeconds);
    // The drawn hero follows the stick at once, and closes on the guess only gently.
    const walked = this.drawn ? this.walkOn(hero, this.drawn, stick, seconds) : goal;
    this.drawn = {
      x: approach(walked.x, goal.x, MENDING_SECONDS, elapsedSeconds),
      y: approach(walked.y, goal.y, MENDING_SECONDS, elapsedSeconds),
    };
    const walking = stick.x !== 0 || stick.y !== 0;
    if (hero.pose) this.facing = hero.facing;
    else if (walking) this.facing = Math.atan2(stick.y, stick.x);
    return { ...this.drawn, facing: this.facing, walking };
  }

  private replay(hero: HeroView, lead: Lead<Northbound>): { place: Point; stick: Point } {
    let stick: Point = lead.held.find((command) => command.type === 'steer') ?? STILL;
    let place: Point = hero;
    let secondsLeft = lead.seconds;
    for (const { command, secondsAgo } of lead.commands) {
      if (command.type !== 'steer') continue;
      place = this.walkOn(hero, place, stick, secondsLeft - secondsAgo);
      secondsLeft = secondsAgo;
      stick = command;
    }
    return { place: this.walkOn(hero, place, stick, secondsLeft), stick };
  }

  private walkOn(hero: HeroView, from: Point, stick: Point, seconds: number): Point {
    const gait = { stick, fighting: hero.pose !== null };
    let place = from;
    for (let left = seconds; left > 0; left -= LONGEST_STEP_SECONDS)
      place = walk(this.kit, this.layout, place, gait, Math.min(left, LONGEST_STEP_SECONDS));
    return place;
  }
}
