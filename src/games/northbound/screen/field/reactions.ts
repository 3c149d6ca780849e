/** How the picture answers each event. */
import type { Jolt } from '../../../../kit/jolt.ts';
import { gameOption } from '../../../../kit/settings.ts';
import type { Burst } from '../../../../kit/three/particles.ts';
import type { Traces } from '../../../../kit/three/traces.ts';
import { itemAt } from '../../../../sim/ids.ts';
import type { Point } from '../../../../sim/maths.ts';
import { about } from '../../about.ts';
import { towerOf } from '../../content/buildings.ts';
import { PORTAL_IDS } from '../../content/map.ts';
import type { Layout } from '../../protocol-map.ts';
import type { View } from '../../protocol-view.ts';
import type { Event, Harm } from '../../protocol.ts';
import { CYAN, FROST, MAGENTA, NIGHT, STONE, SUNLIGHT, WARNING } from '../cast/palette.ts';
import { SLOT_LOOKS } from '../looks/buildings.ts';
import { ENEMY_LOOKS } from '../looks/enemies.ts';
import { BURSTS } from './bursts.ts';
import type { Enemies } from './enemies.ts';
import type { Heroes } from './heroes.ts';
import type { PictureId, Scene } from './pictures.ts';
import type { Shots } from './shots.ts';
import type { Sites } from './sites.ts';

export interface Reacting {
  readonly scene: Scene;
  readonly layout: Layout;
  readonly jolt: Jolt;
  readonly traces: Traces;
  readonly enemies: Enemies;
  readonly heroes: Heroes;
  readonly shots: Shots;
  readonly sites: Sites;
}

type Of<Type extends Event['type']> = Extract<Event, { type: Type }>;

const DIGIT_METRES = 1.05;
const LEAST_DIGIT_PIXELS = 19;
/** Lighter blows come so thickly that stopping for each would be a stutter. */
const HEAVY_DAMAGE = 15;

function hitSize(by: Harm): number {
  if (by === 'attack') return 1;
  return by === 'special' ? 1.4 : SLOT_LOOKS[towerOf(by)].shot.hitSize;
}

export class Reactions {
  constructor(private readonly to: Reacting) {}

  answer(event: Event, view: View): void {
    const { heroes, shots, sites, traces, jolt, layout } = this.to;
    switch (event.type) {
      case 'swung':
        return heroes.strike(event.seat, 'swing', event.radians);
      case 'cast':
        heroes.strike(event.seat, 'thrust', event.radians);
        if (event.seat === view.seat) jolt.shake(0.4);
        return shots.cast(event, event.radians);
      case 'hit':
        return this.blow(event, event.warded);
      case 'killed':
        return this.killed(event);
      case 'portal-hit':
        sites.stirs.of[event.site].struck = 0;
        return this.blow({ ...event, y: event.y + 1 }, event.shielded);
      case 'slammed':
        return this.burst(
          BURSTS.dust,
          { x: event.x + Math.cos(event.radians) * 2, y: event.y + Math.sin(event.radians) * 2 },
          0.3,
        );
      case 'loosed':
        if (event.site) Object.assign(sites.stirs.of[event.site], { aim: event.radians, loosed: 0 });
        return;
      case 'hurt':
        return this.hurt(event, view);
      case 'building-hit':
        sites.stirs.of[event.site].struck = 0;
        return this.burst(BURSTS.chips, event);
      case 'hero-fell':
        return this.burst(BURSTS.dust, heroes.placeOf(event.seat), 0.3);
      case 'hero-returned':
      case 'travelled':
        if (event.seat === view.seat) jolt.flash(CYAN, 0.8);
        if (event.type === 'travelled') this.flourish(layout.sites[event.from], 5);
        return this.flourish(itemAt(view.heroes, event.seat), 5);
      case 'travel-cut':
        return traces.ring(layout.sites[event.from], 5, WARNING);
      case 'guards-woke':
        return traces.ring(layout.sites[event.site], 9, MAGENTA);
      case 'cleared':
        return this.flourish(layout.sites[event.site], 7);
      case 'built':
        sites.stirs.of[event.site].raised = 0;
        this.burst(BURSTS.dust, layout.sites[event.site], 0.3);
        return this.flourish(layout.sites[event.site], event.building === 'portal' ? 14 : 6);
      case 'building-lost':
        return this.collapse(layout.sites[event.site], BURSTS.rubble, STONE);
      case 'portal-destroyed':
        sites.stirs.of[event.site].fell = 0;
        this.burst(BURSTS.release, layout.sites[event.site]);
        this.burst(BURSTS.sigils, layout.sites[event.site], 4, 1.6);
        jolt.flash(FROST, 0.8);
        return this.collapse(layout.sites[event.site], BURSTS.obsidian, MAGENTA);
      case 'wave-started':
        for (const id of PORTAL_IDS)
          if (view.portals[id].state === 'enemy') traces.ring(layout.sites[id], 12, MAGENTA);
    }
  }

  private isSeen({ x, y }: Point): boolean {
    return this.to.scene.camera.sees(x, 1, y, 5);
  }

  private burst(burst: Burst<PictureId>, at: Point, height = 1.4, size = 1): void {
    if (this.isSeen(at)) this.to.scene.particles.burst(burst, at.x, height, at.y, size);
  }

  private flourish(at: Point, metres: number): void {
    this.to.traces.ring(at, metres, CYAN);
    this.burst(BURSTS.glory, at);
  }

  private number(figures: string, at: Point, colour: string, size: number): void {
    const { particles, camera } = this.to.scene;
    if (!this.isSeen(at) || !gameOption(about, 'damage-numbers')) return;
    const height = Math.max(DIGIT_METRES, LEAST_DIGIT_PIXELS * camera.metresPerPixel) * size;
    particles.number(figures, at.x, 3.4, at.y - 1.4, colour, height);
  }

  private blow(blow: Of<'hit' | 'killed' | 'portal-hit'>, blunted: boolean): void {
    const size = hitSize(blow.by);
    this.burst(blunted ? BURSTS.clang : BURSTS.impact, blow, 1.6, size);
    this.burst(BURSTS.sparks, blow, 1.6, size);
    const colour = blunted ? '#aab3d7' : blow.by === 'special' ? SUNLIGHT : FROST;
    this.number(String(Math.max(1, Math.round(blow.damage))), blow, colour, blunted ? 0.85 : size);
  }

  private killed(killed: Of<'killed'>): void {
    const { enemies, traces, jolt } = this.to;
    const { scale, champion } = ENEMY_LOOKS[killed.enemy];
    traces.stain(killed, scale, NIGHT);
    if (!this.isSeen(killed)) return;
    this.blow(killed, false);
    this.burst(BURSTS.pop, killed, 0.8, scale * 0.8);
    enemies.fallen.add(killed.enemy, killed, killed.radians, scale);
    if (!champion) return;
    this.flourish(killed, 7);
    jolt.stop(0.09);
    jolt.shake(0.7);
  }

  private hurt({ seat, damage }: Of<'hurt'>, view: View): void {
    const { heroes, jolt } = this.to;
    const hero = itemAt(heroes.wardens, seat);
    hero.sinceHurt = 0;
    this.burst(BURSTS.wound, hero);
    if (seat !== view.seat) return;
    this.number(`-${Math.max(1, Math.round(damage))}`, hero, '#ff5a5f', 1.25);
    if (damage >= HEAVY_DAMAGE) jolt.stop(0.06);
    jolt.shake(0.35 + damage / 70);
    jolt.flash(WARNING, 0.6);
  }

  private collapse(at: Point, debris: Burst<PictureId>, colour: string): void {
    const { traces, jolt } = this.to;
    if (!this.isSeen(at)) return;
    for (const metres of [7, 18]) traces.ring(at, metres, colour);
    this.burst(debris, at, 2.5, 2);
    this.burst(BURSTS.dust, at, 0.6, 2.2);
    jolt.stop(0.1);
    jolt.shake(1);
  }
}
