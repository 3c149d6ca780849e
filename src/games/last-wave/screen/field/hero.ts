/** The hero, who is drawn over all else, and stands out the more as the crowd thickens. */
import { HERO_MODELS, heroFigure } from '../../../../colosseum/cast/heroes.ts';
import { LIVERIES } from '../../../../colosseum/cast/liveries.ts';
import { BRIGHT, CRIMSON, SCARLET, SUNLIGHT, WHITE } from '../../../../colosseum/cast/palette.ts';
import { approach, smoothstep } from '../../../../kit/easing.ts';
import { LEAN } from '../../../../kit/three/figures.ts';
import { Foremost } from '../../../../kit/three/foremost.ts';
import { rest, restingPose, STRUCK } from '../../../../kit/three/pose.ts';
import type { Track } from '../../../../kit/three/tracks.ts';
import { lerp } from '../../../../sim/maths.ts';
import type { Tables } from '../../content/tables.ts';
import type { Event, HeroView, Setup, View } from '../../protocol.ts';
import { HERO_LOOKS, type HeroLook } from '../looks/heroes.ts';
import { BURSTS } from './bursts.ts';
import { drawDizziness } from './dizziness.ts';
import { HeroTraits } from './hero-traits.ts';
import type { Arena } from './pictures.ts';
import { HERO_SCALE, poseBow, poseHero, poseShield, wash } from './poses.ts';
import { Press } from './press.ts';
import { BAR_METRES } from './trait-signs.ts';

/** No entity has this id. */
export const HERO_TRACK = -1;
export const LOW_HEALTH = 0.3;
const SHADE = '#08303f';
const STEP_SECONDS = 0.16;
const RISE_SECONDS = 0.9;
/** From the first of these counts of enemies to the second, the camera pulls back, and so the hero grows. */
const THRONG = { from: 150, to: 900, growth: 0.25 };
const CONTOUR_PIXELS = { inTheOpen: 1.6, hemmedIn: 3.6 };

export class Hero {
  private readonly look: HeroLook;
  private readonly body: Foremost;
  private readonly carried: { figure: Foremost; follows: 'aim' | 'walk' } | null;
  private readonly traits: HeroTraits;
  private readonly pose = restingPose();
  private readonly carriedPose = restingPose();
  /** From 0 to 1. */
  private throng = NaN;
  private readonly press = new Press();
  private sinceStep = 0;
  private sinceEnd = 0;
  private sinceRise = RISE_SECONDS;

  constructor(
    private readonly arena: Arena,
    { hero, look }: Setup,
    tables: Tables,
  ) {
    const { carried } = HERO_MODELS[hero];
    this.look = HERO_LOOKS[hero];
    this.body = new Foremost(arena, heroFigure(hero, look), LEAN);
    this.carried = carried
      ? {
          figure: new Foremost(
            arena,
            (m) => carried.build(m, LIVERIES[look]),
            carried.follows === 'aim' ? 0 : LEAN,
          ),
          follows: carried.follows,
        }
      : null;
    this.traits = new HeroTraits(arena, tables, hero, this.pose);
  }

  answer(event: Event, view: View, track: Track): void {
    if (event.type === 'revived') this.sinceRise = 0;
    this.traits.answer(event, view, track);
  }

  draw(view: View, track: Track, elapsedSeconds: number): void {
    const { hero, phase, enemies } = view;
    const { x, z } = track;
    const pose = rest(this.pose, x, z);
    const throng = phase === 'wave' ? Math.sqrt(smoothstep(THRONG.from, THRONG.to, enemies)) : 0;
    this.throng = Number.isNaN(this.throng) ? throng : approach(this.throng, throng, 0.8, elapsedSeconds);
    this.press.advance(view, elapsedSeconds);
    if (phase === 'won' || phase === 'lost') {
      this.sinceEnd += elapsedSeconds;
      this.poseEnding(phase);
      if (phase === 'won' && Math.random() < elapsedSeconds * 3)
        this.arena.particles.burst(BURSTS.petals, x, 3, z);
    } else {
      poseHero(pose, hero, track, this.look);
      pose.scale *= 1 + this.throng * THRONG.growth;
      this.poseRising(elapsedSeconds);
      this.standOut();
      this.traits.draw(view, elapsedSeconds);
      this.drawSigns(hero, track);
      this.kickUpDust(track, hero.dodging === null ? elapsedSeconds : elapsedSeconds * 5);
    }
    this.arena.shadows.add(x, z, 0.62);
    const contourPixels = lerp(CONTOUR_PIXELS.inTheOpen, CONTOUR_PIXELS.hemmedIn, this.press.share);
    if (phase !== 'lost') this.drawCarried(view, contourPixels);
    this.body.add(pose, WHITE, contourPixels);
  }

  private drawCarried({ hero, phase }: View, contourPixels: number): void {
    const { carried, carriedPose, pose } = this;
    if (!carried) return;
    if (carried.follows === 'walk') {
      const { heading, guard } = this.traits.bearer;
      const thrust = Math.sin((hero.dodging ?? 0) * Math.PI) * 0.7 - guard * 0.15;
      poseShield(carriedPose, pose, phase === 'won' ? pose.heading : heading, thrust);
      if (guard > 0) wash(carriedPose, WHITE, guard * 0.8);
      return carried.figure.add(carriedPose, WHITE, contourPixels);
    }
    poseBow(rest(carriedPose, 0, 0), pose, this.arena.camera.pitch);
    // The ranger's large head would hide it from the side. Only from behind should it be hidden.
    carried.figure.add(carriedPose, WHITE, contourPixels, Math.sin(pose.heading) > -0.6 ? 0.75 : 0);
  }

  private poseEnding(outcome: 'won' | 'lost'): void {
    const { pose } = this;
    pose.scale = HERO_SCALE;
    pose.action = 'cheer';
    pose.progress = STRUCK;
    if (outcome === 'won') pose.y = Math.abs(Math.sin(this.sinceEnd * 6)) * 0.7;
    else pose.roll = Math.min(1.5, this.sinceEnd * this.sinceEnd * 7);
  }

  /** From a killing blow, the hero leaps up on wings of fire. */
  private poseRising(elapsedSeconds: number): void {
    if (this.sinceRise >= RISE_SECONDS) return;
    const { pose, arena } = this;
    const lift = Math.sin((this.sinceRise / RISE_SECONDS) * Math.PI);
    this.sinceRise += elapsedSeconds;
    pose.y = lift * 1.6;
    pose.action = 'cheer';
    pose.progress = STRUCK;
    wash(pose, SUNLIGHT, lift * 0.35);
    arena.labels.in(SUNLIGHT, lift, 0.6).add('glow', pose.x, pose.y + 1.6, pose.z, 3.5);
    arena.labels.in();
    for (let side = -1; side <= 1; side += 2) {
      for (let quill = 0; quill < 4; quill++) {
        const angle = 0.9 - quill * 0.4;
        const radius = lift * (1.3 - quill * 0.17);
        const x = pose.x + side * Math.cos(angle) * (radius + 0.4);
        const y = pose.y + 1.8 + Math.sin(angle) * (radius + 0.4) * 1.5;
        arena.labels.add('feather', x, y, pose.z, radius, side > 0 ? angle : Math.PI - angle);
      }
    }
  }

  /** In a crowd of any colour, a shade behind sets off the white contour, and an arrow points down at it. */
  private standOut(): void {
    const { labels, camera } = this.arena;
    const { x, z, scale } = this.pose;
    const { share } = this.press;
    if (share > 0.05) labels.in(SHADE, share).add('glow', x, scale, z - 0.4, scale * 2.7);
    const arrow = smoothstep(0.4, 0.7, Math.max(share, this.throng));
    if (arrow === 0) return;
    const height = scale * 3.4 + Math.sin(this.traits.bearer.seconds * 5) * 0.2;
    labels.in(BRIGHT).add('pointer', x, height, z - 1.4, arrow * 14 * camera.metresPerPixel, -Math.PI / 2);
  }

  private drawSigns(hero: HeroView, { x, z }: Track): void {
    const { floor, air, labels } = this.arena;
    const { seconds } = this.traits.bearer;
    const { scale } = this.pose;
    const health = hero.hp / hero.maxHp;
    floor.in(hero.focused ? SUNLIGHT : '#27d5d0').ring(x, z, 0.98, 0.09, 0.6);
    if (hero.immune) floor.in(WHITE, 0.9).ring(x, z, 1.25, 0.06);
    if (hero.warded)
      labels.in(BRIGHT).add('bubble', x, scale, z - 0.5, scale * (1.4 + Math.sin(seconds * 4) * 0.04));
    labels
      .in(health < LOW_HEALTH ? SCARLET : '#35d6b4')
      .bar(x, 0, z + BAR_METRES.health, BAR_METRES.width, 0.17, health);
    if (hero.dodging !== null) this.drawDodge(hero.heading, hero.dodging);
    if (hero.held === 'stunned') drawDizziness(this.arena, x, 3.6, z - 0.6, 0.9);
    if (hero.held === 'rooted') air.in(CRIMSON).web(x, z + 0.2, 1.7);
  }

  private drawDodge(heading: number, progress: number): void {
    const { trail, trailWidth, pointMetres } = this.look.dodge;
    const { air } = this.arena;
    const { x, z } = this.pose;
    air.in(trail, 0.85).streak(x, z, heading, 1 + progress * 3.2, trailWidth);
    if (pointMetres > 0) air.streak(x, z, heading + Math.PI, pointMetres * 1.4, trailWidth);
  }

  private kickUpDust({ x, z, stride }: Track, elapsedSeconds: number): void {
    this.sinceStep += elapsedSeconds * stride;
    if (this.sinceStep < STEP_SECONDS) return;
    this.sinceStep = 0;
    this.arena.particles.burst(BURSTS.step, x, 0.1, z, 1.2);
  }
}
