/** Outside the tomb: a statue that comes out of the sand as a chamber's goals are met, or a hoard that grows with each score. */
import type { Figures } from '../../../../kit/three/figures.ts';
import { poseAt, type Pose } from '../../../../kit/three/pose.ts';
import { lerp } from '../../../../sim/maths.ts';
import type { Standing } from '../../protocol-view.ts';
import type { Setup } from '../../protocol.ts';
import { arch, wobble } from '../board/timeline.ts';
import type { Depth } from '../tomb/depths.ts';
import { BURSTS } from './pictures.ts';
import type { Scene } from './scene.ts';
import { STATUE_METRES, statueOf } from './statues.ts';
import { dune, hoard } from './treasures.ts';

const GROWING_SECONDS = 0.5;
/** A hoard is half grown at this score. */
const MIDDLING_SCORE = 4000;

interface Heap {
  readonly across: number;
  /** Shares from 0 to 1: of the goals, or of a hoard's full size. */
  from: number;
  to: number;
  grown: number;
}

function sharesOf({ goals, players }: Standing): number[] {
  if (goals.length === 0) return players.map(({ score }) => score / (score + MIDDLING_SCORE));
  return [goals.reduce((sum, { left, wanted }) => sum + 1 - left / wanted, 0) / goals.length];
}

export class Spoils {
  private readonly treasure: Figures;
  private readonly sand: Figures | null;
  private readonly heaps: Heap[];

  constructor(
    private readonly scene: Scene,
    { chamber, contest }: Setup,
    depth: Depth,
  ) {
    this.treasure = scene.diorama.figures(chamber ? statueOf(chamber, depth) : hoard);
    this.sand = chamber ? scene.diorama.figures(dune) : null;
    this.heaps = (contest ? [-0.35, 0.35] : [0.19]).map((across) => ({ across, from: 0, to: 0, grown: 1 }));
  }

  get isBusy(): boolean {
    return this.heaps.some(({ grown }) => grown < 1);
  }

  follow(standing: Standing, isCut: boolean): void {
    sharesOf(standing).forEach((share, place) => {
      const heap = this.heaps[place];
      if (!heap || (share === heap.to && !isCut)) return;
      Object.assign(heap, { from: lerp(heap.from, heap.to, heap.grown), to: share, grown: Number(isCut) });
      if (isCut || share < heap.from) return;
      const at = this.poseOf(heap, 1);
      if (!this.sand) return this.scene.burst(BURSTS.coins, at, 0.4 + share);
      this.scene.burst(share < 1 ? BURSTS.dust : BURSTS.glints, at, 1.3 - share * 0.6, 1.5);
    });
  }

  draw(seconds: number): void {
    const { diorama, headroom } = this.scene;
    for (const heap of this.heaps) {
      heap.grown = Math.min(1, heap.grown + seconds / GROWING_SECONDS);
      const share = lerp(heap.from, heap.to, arch(heap.grown / 2));
      const size = this.sand
        ? Math.min(1.2, headroom / STATUE_METRES)
        : lerp(0.55, this.heaps.length > 1 ? 1.35 : 2.1, share);
      const pose = this.poseOf(heap, size);
      pose.stretch = 1 + wobble(heap.grown, 1.5) * (this.sand ? 0.04 : 0.2);
      this.treasure.add(pose);
      diorama.shadows.add(pose.x, pose.z, size * 0.85);
      if (!this.sand || share === 1) {
        diorama.sprites.in('#ffd76a', 0.3, 1).add('glow', pose.x, size * 0.7, pose.z, size * 1.2);
        continue;
      }
      // A figure keeps its volume as it is stretched, so its scale makes up for that.
      const [wide, tall] = [size * lerp(1.16, 0.9, share), size * lerp(1.2, 0.34, share)];
      pose.stretch = (tall / wide) ** (2 / 3);
      pose.scale = tall / pose.stretch;
      this.sand.add(pose);
    }
  }

  private poseOf({ across }: Heap, scale: number): Pose {
    const pose = poseAt(across * this.scene.width, 0, Math.PI / 2 + Math.sign(across) * 0.2, scale);
    pose.wash = '#1a1030';
    pose.washShare = Math.min(1, this.scene.dimness) * 0.6;
    return pose;
  }
}
