/** What each event looks like: flares, sparks, numbers, a jolt, and the crowd on its feet. */
import { BRIGHT, SUNLIGHT, WHITE } from '../../../../colosseum/cast/palette.ts';
import type { Burst } from '../../../../kit/three/particles.ts';
import type { Tables } from '../../content/tables.ts';
import { otherSide, type Pair, type Side } from '../../protocol-view.ts';
import type { Blow, BlowResult, Effect, Event } from '../../protocol.ts';
import type { Crowd } from './arena/crowd.ts';
import { BURSTS, SHOWERS } from './bursts.ts';
import type { Director } from './director.ts';
import type { Performer } from './performer.ts';
import type { PictureId, Scene } from './pictures.ts';
import type { Shower, Sparks } from './sparks.ts';
import type { Spot } from './spot.ts';

interface Impact {
  readonly bursts: readonly Burst<PictureId>[];
  readonly shower: Shower | null;
  readonly stopSeconds: number;
  readonly shake: number;
  readonly roar: number;
}

const NOTHING: Impact = { bursts: [], shower: null, stopSeconds: 0, shake: 0, roar: 0 };

const IMPACTS: Record<BlowResult | 'crushed', Impact> = {
  hit: {
    bursts: [BURSTS.wound, BURSTS.core],
    shower: SHOWERS.wound,
    stopSeconds: 0.06,
    shake: 0.5,
    roar: 0.5,
  },
  crushed: {
    bursts: [BURSTS.wound, BURSTS.core, BURSTS.shock],
    shower: SHOWERS.crush,
    stopSeconds: 0.1,
    shake: 0.9,
    roar: 0.9,
  },
  guarded: { bursts: [BURSTS.clash], shower: SHOWERS.steel, stopSeconds: 0.05, shake: 0.3, roar: 0.25 },
  'guard-broken': {
    bursts: [BURSTS.clash, BURSTS.shock, BURSTS.shards],
    shower: SHOWERS.crush,
    stopSeconds: 0.1,
    shake: 0.8,
    roar: 0.75,
  },
  parried: {
    bursts: [BURSTS.clash, BURSTS.parry],
    shower: SHOWERS.parry,
    stopSeconds: 0.1,
    shake: 0.5,
    roar: 1,
  },
  dodged: { ...NOTHING, roar: 0.55 },
  whiffed: NOTHING,
};

const EFFECTS: Record<Effect, Pick<Impact, 'bursts' | 'shower'>> = {
  thorns: { bursts: [], shower: SHOWERS.thorns },
  leech: { bursts: [BURSTS.mend], shower: null },
  poise: { bursts: [BURSTS.shock], shower: SHOWERS.steel },
  reprieve: { bursts: [BURSTS.parry, BURSTS.mend], shower: SHOWERS.parry },
};

const COLOURS = { taken: '#ff6a5a', mended: '#7dea6a', chipped: '#c4cce4' };

export interface Cast {
  readonly scene: Scene;
  readonly tables: Tables;
  readonly performers: Pair<Performer>;
  readonly director: Director;
  readonly crowd: Crowd;
  readonly sparks: Sparks;
  /** The lone player's side, if there is one. */
  readonly own: Side | null;
}

export class Reactions {
  constructor(private readonly cast: Cast) {}

  answer(event: Event): void {
    const { scene, performers, director, crowd } = this.cast;
    switch (event.type) {
      case 'blow':
        return this.strike(event);
      case 'wound-up':
        // No hit-stop may hide it.
        return performers[event.side].release();
      case 'round-announced':
      case 'round-ended':
      case 'match-ended':
      case 'lesson-done':
        return crowd.cheer(event.type === 'round-announced' ? 1 : 1.6);
      case 'wall-hit':
        scene.particles.burst(BURSTS.fall, event.at.x, 0.5, event.at.z, 0.7);
        director.jolt.shake(0.7);
        return this.count(event.side, event.damage, SUNLIGHT, 0.36);
      case 'refused': {
        const { x, y, z } = performers[event.side].figure.points.head;
        if (event.lacks === 'stamina') scene.particles.burst(BURSTS.sweat, x, y + 0.2, z);
        return;
      }
      case 'effect': {
        const { shown, figure } = performers[event.side];
        this.show(EFFECTS[event.effect], figure.points.chest, shown.heading, 1);
        const isHarm = EFFECTS[event.effect].bursts.length === 0;
        return this.count(event.side, event.hp, isHarm ? WHITE : COLOURS.mended, 0.3, isHarm ? '' : '+');
      }
      default:
    }
  }

  private strike(blow: Blow): void {
    const { tables, performers, director, crowd } = this.cast;
    const { kind, thrown } = tables.moves[blow.move];
    const isWound = blow.result === 'hit' || blow.result === 'guard-broken';
    const isCrushing = blow.result === 'hit' && (blow.lethal || (kind !== 'light' && !thrown));
    const impact = IMPACTS[isCrushing ? 'crushed' : blow.result];
    const victim = otherSide(blow.side);
    crowd.cheer(impact.roar);
    if (impact.stopSeconds === 0) return;
    const at = { x: blow.at.x, y: blow.heightMetres, z: blow.at.z };
    if (!thrown || blow.lethal)
      this.show(impact, at, performers[blow.side].shown.heading, blow.lethal ? 1.7 : isCrushing ? 1.3 : 1);
    director.jolt.stop(impact.stopSeconds);
    director.jolt.shake(blow.lethal ? 1 : impact.shake);
    for (const performer of performers) performer.hold(performer === performers[victim] && isWound);
    if (impact.shake > 0.7) director.punch();
    if (blow.lethal) director.knockOut();
    if (blow.result === 'parried') performers[victim].flash(BRIGHT);
    if (isWound) performers[victim].flash(WHITE);
    const colour = !isWound ? COLOURS.chipped : blow.read ? SUNLIGHT : WHITE;
    this.count(victim, blow.damage, colour, isWound ? 0.28 + Math.min(0.2, blow.damage / 160) : 0.22);
  }

  private show(
    { bursts, shower }: Pick<Impact, 'bursts' | 'shower'>,
    at: Spot,
    heading: number,
    size: number,
  ): void {
    const { scene, sparks } = this.cast;
    for (const burst of bursts) scene.particles.burst(burst, at.x, at.y, at.z, size);
    if (shower) sparks.shower(shower, at, heading, scene.particles.plenty);
  }

  /** A number rises behind the fighter's back, clear of both fighters' tells. */
  private count(side: Side, hp: number, colour: string, height: number, sign = ''): void {
    const { scene, performers, own } = this.cast;
    const { x, z, heading } = performers[side].shown;
    const figures = Math.round(Math.abs(hp));
    if (figures === 0) return;
    const paint = side === own && !sign ? COLOURS.taken : colour;
    scene.particles.number(
      `${sign}${figures}`,
      x - Math.cos(heading) * 0.55,
      1.25,
      z - Math.sin(heading) * 0.55,
      paint,
      height,
    );
  }
}
