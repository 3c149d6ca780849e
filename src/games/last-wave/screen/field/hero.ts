import { LEAN, type Figures } from '../../../../kit/three/figures.ts';
import { poseAt, restingPose, STRUCK, type Pose } from '../../../../kit/three/pose.ts';
import type { Track } from '../../../../kit/three/tracks.ts';
import type { HeroView, Setup, View } from '../../protocol.ts';
import { bow } from '../cast/arms.ts';
import { heroFigure } from '../cast/heroes.ts';
import { BRIGHT, CRIMSON, SCARLET, SUNLIGHT, WHITE } from '../cast/palette.ts';
import { BURSTS } from './bursts.ts';
import type { Arena } from './pictures.ts';
import { HERO_SCALE, poseBow, poseHero } from './poses.ts';
import { drawDizziness } from './dizziness.ts';

/** No entity has this id. */
export const HERO_TRACK = -1;
export const LOW_HEALTH = 0.3;
/** Far enough that no crowd, nor the king, hides the hero. */
const FORWARD_METRES = 5;
const STEP_SECONDS = 0.16;

export class Hero {
  private readonly figures: Figures;
  private readonly bow: Figures | null;
  private readonly bowPose = restingPose();
  private sinceStep = 0;
  private sinceEnd = 0;

  constructor(
    private readonly arena: Arena,
    { hero, look }: Setup,
  ) {
    this.figures = arena.figures(heroFigure(hero, look), LEAN);
    this.bow = hero === 'ranger' ? arena.figures(bow) : null;
  }

  draw({ hero, phase }: View, track: Track, elapsedSeconds: number): void {
    const { x, z } = track;
    const pose = poseAt(x, z);
    if (phase === 'won' || phase === 'lost') {
      this.sinceEnd += elapsedSeconds;
      this.poseEnding(pose, phase);
      if (phase === 'won' && Math.random() < elapsedSeconds * 3)
        this.arena.particles.burst(BURSTS.petals, x, 3, z);
    } else {
      poseHero(pose, hero, track);
      this.drawSigns(hero, track);
      this.kickUpDust(track, hero.dodging === null ? elapsedSeconds : elapsedSeconds * 5);
    }
    this.arena.shadows.add(x, z, 0.62);
    if (phase !== 'lost') this.drawBow(pose);
    this.arena.camera.bringForward(pose, FORWARD_METRES);
    this.figures.add(pose);
  }

  private drawBow(archer: Pose): void {
    if (!this.bow) return;
    const { camera } = this.arena;
    poseBow(this.bowPose, archer, camera.pitch);
    // The ranger's large head would hide it from the side. Only from behind should it be hidden.
    camera.bringForward(this.bowPose, FORWARD_METRES + (Math.sin(archer.heading) > -0.6 ? 1.5 : 0));
    this.bow.add(this.bowPose);
  }

  private poseEnding(pose: Pose, outcome: 'won' | 'lost'): void {
    pose.scale = HERO_SCALE;
    pose.action = 'cheer';
    pose.progress = STRUCK;
    if (outcome === 'won') pose.y = Math.abs(Math.sin(this.sinceEnd * 6)) * 0.7;
    else pose.roll = Math.min(1.5, this.sinceEnd * this.sinceEnd * 7);
  }

  private drawSigns(hero: HeroView, { x, z }: Track): void {
    const { floor, air, labels } = this.arena;
    const health = hero.hp / hero.maxHp;
    floor.in(hero.focused ? SUNLIGHT : '#27d5d0').ring(x, z, 0.98, 0.09, 0.6);
    if (hero.immune) floor.in(WHITE, 0.9).ring(x, z, 1.25, 0.06);
    labels.in(health < LOW_HEALTH ? SCARLET : '#35d6b4').bar(x, 0, z + 1.3, 1.35, 0.17, health);
    if (hero.dodging !== null) air.in(BRIGHT, 0.85).streak(x, z, hero.heading, 1 + hero.dodging * 3.2, 0.7);
    if (hero.held === 'stunned') drawDizziness(this.arena, x, 2.6, z, 0.65);
    if (hero.held === 'rooted') air.in(CRIMSON).web(x, z + 0.2, 1.7);
  }

  private kickUpDust({ x, z, stride }: Track, elapsedSeconds: number): void {
    this.sinceStep += elapsedSeconds * stride;
    if (this.sinceStep < STEP_SECONDS) return;
    this.sinceStep = 0;
    this.arena.particles.burst(BURSTS.step, x, 0.1, z, 1.2);
  }
}
