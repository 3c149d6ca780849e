/** Spoils on the sand, and on their way to the HUD's counters. */
import { BRIGHT, SUNLIGHT, TEAL, WHITE } from '../../../../colosseum/cast/palette.ts';
import { easeOut } from '../../../../kit/easing.ts';
import type { Figures } from '../../../../kit/three/figures.ts';
import { pointAt } from '../../../../kit/three/pointer.ts';
import { poseAt } from '../../../../kit/three/pose.ts';
import { Recycler } from '../../../../kit/three/recycler.ts';
import type { Track, Tracks } from '../../../../kit/three/tracks.ts';
import { lerp, type Point } from '../../../../sim/maths.ts';
import type { Perk } from '../../content/perks.ts';
import type { SeenPickup } from '../../protocol-field.ts';
import { chest } from '../cast/props.ts';
import { treasure } from '../cast/treasure.ts';
import { HEAP_METRES, Heaps, type Heap } from './heaps.ts';
import type { Arena, PictureId } from './pictures.ts';

const OVER_CROWD_METRES = 4;
const BREAD_METRES = 0.5;
const UNEARTH_SECONDS = 0.45;

interface Grade {
  readonly leastWorth: number;
  readonly picture: PictureId;
  readonly radius: number;
}

/** The richest first. Within its grade, a heap grows by up to a third. */
const GRADES: Record<'gem' | 'coin', readonly Grade[]> = {
  gem: [
    { leastWorth: 32, picture: 'geode', radius: 0.66 },
    { leastWorth: 8, picture: 'jewel', radius: 0.5 },
    { leastWorth: 1, picture: 'gem', radius: 0.34 },
  ],
  coin: [
    { leastWorth: 3, picture: 'coins', radius: 0.46 },
    { leastWorth: 1, picture: 'coin', radius: 0.3 },
  ],
};
const FLIGHT_SECONDS = 0.45;
/** Where the counters are, in CSS pixels from the top left and the top right. */
const COUNTERS = { gem: { x: 80, y: 48 }, coin: { x: 112, y: 28 } };

export class Pickups {
  private readonly chests: Figures;
  private readonly flights = new Recycler(10, () => ({ age: 0, life: 0, golden: false, x: 0, z: 0 }));
  private readonly treasures: Figures | null;
  private readonly heaps = { gem: new Heaps(), coin: new Heaps() };

  constructor(
    private readonly arena: Arena,
    private readonly tracks: Tracks,
    { traits }: Perk,
  ) {
    this.chests = arena.figures(chest, 0.3);
    this.treasures = traits?.includes('greed') ? arena.figures(treasure, 0.3) : null;
  }

  readonly draw = ({ id, kind, worth, flying, x: east, y: south }: SeenPickup): void => {
    const track = this.tracks.follow(id, east, south, 0);
    const { x, z, age } = track;
    if (kind === 'chest') return this.drawChest(x, z, this.beat(id));
    if (kind === 'treasure') return this.drawTreasure(track, this.beat(id));
    if (!this.arena.camera.sees(x, 0, z, 1 + HEAP_METRES)) return;
    if (kind === 'bread') this.drawSpoil('bread', BREAD_METRES, { id, x, z, age, flying });
    else this.heaps[kind].add(id, track, worth, flying);
  };

  collected(kind: 'gem' | 'coin', { x, y }: Point): void {
    Object.assign(this.flights.start(FLIGHT_SECONDS), { golden: kind === 'coin', x, z: y });
  }

  end(elapsedSeconds: number): void {
    const { camera, labels } = this.arena;
    this.heaps.gem.drain(this.drawGems);
    this.heaps.coin.drain(this.drawCoins);
    this.flights.advance(elapsedSeconds, ({ golden, x, z }, spent) => {
      const from = camera.toScreen(x, 1, z);
      const to = golden ? { x: camera.width - COUNTERS.coin.x, y: COUNTERS.coin.y } : COUNTERS.gem;
      const spot = camera.toGround({ x: lerp(from.x, to.x, spent), y: lerp(from.y, to.y, spent * spent) });
      labels.in(WHITE, 0.8).add(golden ? 'coin' : 'gem', spot.x, 0, spot.y, 7 * camera.metresPerPixel);
    });
  }

  private beat(id: number): number {
    return this.arena.lighting.uniforms.seconds.value * 4 + id;
  }

  private readonly drawGems = (heap: Heap): void => this.drawHeap(heap, GRADES.gem);
  private readonly drawCoins = (heap: Heap): void => this.drawHeap(heap, GRADES.coin);

  private drawHeap(heap: Heap, grades: readonly Grade[]): void {
    const worth = Math.max(1, heap.worth);
    for (const { leastWorth, picture, radius } of grades) {
      if (worth >= leastWorth) return this.drawSpoil(picture, (radius * (4 - leastWorth / worth)) / 3, heap);
    }
  }

  private drawSpoil(
    picture: PictureId,
    radius: number,
    { id, x, z, age, flying }: Omit<Heap, 'worth'>,
  ): void {
    const { sprites, shadows } = this.arena;
    const beat = this.beat(id);
    const hop = Math.sin(Math.min(1, age / 0.35) * Math.PI) * 0.8;
    const height = (flying ? 0.8 : 0.1 + radius + Math.sin(beat) * 0.07) + hop;
    const narrow = picture === 'coin' ? 0.3 + Math.abs(Math.cos(beat)) * 0.7 : 1;
    sprites.in().add(picture, x, height, z, radius, 0, narrow);
    shadows.add(x, z, radius * 0.5, 0.8);
    const twinkle = Math.sin(beat * 0.6) - 0.9;
    if (twinkle > 0) sprites.in(WHITE).add('star', x - 0.08, height + 0.25, z, twinkle * 2.4);
  }

  /** No magnet brings it, so it calls: a shaft of light, ripples, and a pointer from afar. */
  private drawTreasure({ x, z, age }: Track, beat: number): void {
    const { floor, labels, camera } = this.arena;
    const risen = easeOut(age / UNEARTH_SECONDS);
    const pose = poseAt(x, z, Math.PI / 2, 0.5 + risen * 0.8);
    pose.stretch = risen * (1 + Math.sin(beat * 1.5) * 0.05) + 0.01;
    camera.bringForward(pose, OVER_CROWD_METRES);
    this.treasures?.add(pose);
    const ripple = (beat / 5) % 1;
    floor.in(TEAL, 0.9).ring(x, z, 1.2, 0.1, 0.9);
    floor.in(TEAL, 1 - ripple).ring(x, z, 1.2 + ripple * 1.2, 0.14);
    labels.in(BRIGHT, risen).add('glow', x, 5, z, 2.6, 0, 0.26);
    labels.in(SUNLIGHT).add('pointer', x, 4.4 + Math.sin(beat * 1.5) * 0.3, z, 0.45 * risen, -Math.PI / 2);
    labels.in(WHITE).add('star', x + 0.4, 2.2, z, 0.4 + Math.sin(beat * 2) * 0.15, beat / 4);
    const edge = pointAt(this.arena, x, z, SUNLIGHT);
    if (!edge) return;
    const inward = (26 * camera.metresPerPixel) / Math.hypot(x - edge.x, z - edge.y);
    const [east, south] = [lerp(edge.x, x, -inward), lerp(edge.y, z, -inward)];
    labels.in().add('coins', east, 0, south, 14 * camera.metresPerPixel);
  }

  private drawChest(x: number, z: number, beat: number): void {
    const { floor, sprites, shadows } = this.arena;
    const pose = poseAt(x, z, 1.3, 1.35);
    pose.y = Math.max(0, Math.sin(beat * 1.5)) * 0.25;
    pose.stretch = 1 + Math.sin(beat * 1.5) * 0.08;
    this.arena.camera.bringForward(pose, OVER_CROWD_METRES);
    this.chests.add(pose);
    shadows.add(x, z, 0.7);
    floor.in(SUNLIGHT, 0.9).swirl(x, z, 2, 8, beat);
    sprites.in(WHITE).add('star', x + 0.5, 1.3, z, 0.35 + Math.sin(beat * 2) * 0.15, beat / 4);
    pointAt(this.arena, x, z, SUNLIGHT);
  }
}
