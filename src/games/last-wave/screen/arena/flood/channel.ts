/** The flood in motion: its current, the hero's wake, splashes, and the last waves' rain. */
import { dice } from '../../../../../kit/canvas/dice.ts';
import { approach, easeOut } from '../../../../../kit/easing.ts';
import { settings } from '../../../../../kit/settings.ts';
import { PUFF } from '../../../../../kit/three/bursts.ts';
import type { Figures } from '../../../../../kit/three/figures.ts';
import type { Burst } from '../../../../../kit/three/particles.ts';
import { poseAt } from '../../../../../kit/three/pose.ts';
import { Recycler } from '../../../../../kit/three/recycler.ts';
import type { Track } from '../../../../../kit/three/tracks.ts';
import { TAU, type Point } from '../../../../../sim/maths.ts';
import { isWater, placesOf } from '../../../content/arenas.ts';
import type { Tables } from '../../../content/tables.ts';
import type { Event, View } from '../../../protocol.ts';
import type { Arena, PictureId } from '../../field/pictures.ts';
import type { Furniture } from '../venue-look.ts';
import { WATER } from './banks.ts';
import { bollard } from './harbour.ts';
import { Water } from './water.ts';

const SPLASH: Burst<PictureId> = {
  ...PUFF,
  colours: [WATER.foam, '#b9e0d0'],
  count: 6,
  seconds: 0.45,
  radius: 0.14,
  speed: 2.6,
  rise: 5,
  gravity: 20,
  growth: 0.5,
};
const BEAT_SECONDS = 0.12;
const RAIN = { fromWave: 6, dropsPerWave: 22, metres: 30, fallMetres: 9 };

interface Ripple {
  x: number;
  y: number;
  age: number;
  life: number;
  metres: number;
}

export class Channel implements Furniture {
  private readonly water: Water;
  private readonly bollards: Figures;
  private readonly posts: Point[];
  private readonly flood: Tables['arenas']['flood'];
  private readonly radius: number;
  private readonly ripples = new Recycler<Ripple>(24, () => ({ age: 0, life: 0, x: 0, y: 0, metres: 0 }));
  private readonly drops: { x: number; z: number; phase: number }[];
  private way = NaN;
  private flowedRadians = 0;
  private sinceBeat = 0;
  private beat = 0;
  private wasWading = false;

  constructor(
    private readonly arena: Arena,
    { arena: { radiusMetres }, arenas: { flood } }: Tables,
  ) {
    this.flood = flood;
    this.radius = radiusMetres;
    this.water = arena.keep(new Water(arena.lighting, flood, radiusMetres));
    this.bollards = arena.figures(bollard);
    const corners = [flood.innerShare, flood.outerShare].flatMap((share) => {
      const aside = Math.asin(Math.min(1, flood.bridgeHalfMetres / share / radiusMetres)) / TAU;
      return [-aside, aside].map((off) => ({ ...flood.bridges, share, turn: flood.bridges.turn + off }));
    });
    this.posts = placesOf(corners, radiusMetres);
    const roll = dice(4);
    this.drops = Array.from({ length: RAIN.dropsPerWave * 3 }, () => ({
      x: roll(0, RAIN.metres),
      z: roll(0, RAIN.metres),
      phase: roll(),
    }));
  }

  answer(event: Event): void {
    if (event.type !== 'killed' && event.type !== 'impact' && event.type !== 'blast') return;
    if (this.isWet(event.x, event.y)) this.splash(event.x, event.y, event.type === 'killed' ? 1.2 : 1.8);
  }

  draw(view: View, hero: Track, elapsedSeconds: number): void {
    const { flood } = this;
    const current = view.tour?.current ?? 1;
    this.way = Number.isNaN(this.way) ? current : approach(this.way, current, 0.4, elapsedSeconds);
    const middle = ((flood.innerShare + flood.outerShare) / 2) * this.radius;
    // With reduced motion the arrows stand still, and tell the way by their shape.
    const flowed = settings.value.reducedMotion
      ? 0
      : this.way * flood.currentMetresPerSecond * elapsedSeconds;
    this.flowedRadians = (this.flowedRadians + flowed / middle) % TAU;
    this.water.show(this.flowedRadians, this.way);
    for (const { x, y } of this.posts) this.bollards.add(poseAt(x, y));
    this.sinceBeat += elapsedSeconds;
    if (this.sinceBeat >= BEAT_SECONDS) this.stir(hero);
    this.ripples.advance(elapsedSeconds, this.drawRipple);
    if (this.wasWading) this.arena.floor.in(WATER.foam, 0.8).stain(hero.x, hero.z, 0.95, this.beat);
    this.drawRain(view.wave, hero);
  }

  private isWet(x: number, y: number): boolean {
    return isWater(this.flood, this.radius, Math.atan2(y, x), Math.hypot(x, y));
  }

  private ripple(x: number, y: number, metres: number): void {
    const ripple = this.ripples.start(0.7);
    ripple.x = x;
    ripple.y = y;
    ripple.metres = metres;
  }

  private splash(x: number, y: number, size: number): void {
    if (!this.arena.camera.sees(x, 0, y, 1)) return;
    this.arena.particles.burst(SPLASH, x, 0.4, y, size);
    this.ripple(x, y, size * 1.2);
  }

  private stir(hero: Track): void {
    this.sinceBeat = 0;
    this.beat++;
    const isWading = this.isWet(hero.x, hero.z);
    if (isWading !== this.wasWading) this.splash(hero.x, hero.z, 1.6);
    else if (isWading && this.beat % 2 === 0) this.splash(hero.x, hero.z, 0.6 + hero.stride * 0.5);
    this.wasWading = isWading;
  }

  private readonly drawRipple = ({ x, y, metres }: Ripple, spent: number): void => {
    this.arena.floor
      .in(WATER.foam, (1 - spent) * 0.7)
      .ring(x, y, metres * (0.4 + easeOut(spent) * 0.6), 0.07);
  };

  /** The drops keep their places on the ground, in a square that wraps round the hero. */
  private drawRain(wave: number, hero: Track): void {
    const { labels, lighting, quality } = this.arena;
    if (wave < RAIN.fromWave || settings.value.reducedMotion) return;
    const near = (place: number, centre: number): number =>
      place + Math.round((centre - place) / RAIN.metres) * RAIN.metres;
    let left = (wave - RAIN.fromWave + 1) * RAIN.dropsPerWave * quality.ornament;
    labels.in(WATER.foam, 0.4);
    for (const { x, z, phase } of this.drops) {
      if (left-- <= 0) return;
      const height = (1 - ((phase + lighting.uniforms.seconds.value * 1.7) % 1)) * RAIN.fallMetres;
      labels.add('shard', near(x, hero.x) + height * 0.15, height, near(z, hero.z + 3), 0.25, 1.35, 2.6);
    }
  }
}
