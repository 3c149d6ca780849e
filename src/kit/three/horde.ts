/** Many creatures of several kinds. Those nearest to the focus are solid figures, and the rest cut-outs. */
import type { ShaderMaterial, WebGLRenderer } from 'three';
import { byId, itemAt } from '../../sim/ids.ts';
import type { Batch } from './batch.ts';
import { Cutouts } from './cutouts.ts';
import { Figures, LEAN } from './figures.ts';
import type { Lighting } from './lighting.ts';
import type { Model } from './model.ts';
import { rest, restingPose, type Pose } from './pose.ts';

const BANDS = 128;
const BANDS_PER_METRE = 3;

interface Member {
  kind: number;
  /** Its distance from the focus. */
  band: number;
  readonly pose: Pose;
}

export class Horde<Kind extends string> {
  /** Usually the hero. Set it before adding. */
  readonly focus = { x: 0, z: 0 };
  readonly batches: readonly Batch[];
  private readonly sitters: Figures[];
  private readonly cutouts: Cutouts;
  private readonly numbers: Record<Kind, number>;
  private readonly members: Member[] = [];
  private readonly bands = new Uint16Array(BANDS);
  private count = 0;

  constructor(kinds: readonly Kind[], material: ShaderMaterial, lighting: Lighting, pitch: number) {
    this.numbers = byId(kinds, (kind) => kinds.indexOf(kind));
    this.sitters = kinds.map(() => new Figures(material, LEAN));
    this.cutouts = new Cutouts(this.sitters, lighting, pitch);
    this.batches = [...this.sitters, this.cutouts];
  }

  /** Call it once for each kind, before any is drawn. */
  setModel(kind: Kind, model: Model): void {
    itemAt(this.sitters, this.numbers[kind]).setModel(model);
    this.cutouts.setModel(this.numbers[kind], model);
  }

  /** Takes the pictures of a kind's cut-outs ahead of need. */
  photograph(renderer: WebGLRenderer, kind: Kind): void {
    this.cutouts.photograph(renderer, this.numbers[kind]);
  }

  /** Returns a resting pose to adjust. A cut-out only walks, so mark one that must be seen to act `urgent`. */
  add(kind: Kind, x: number, z: number, urgent = false): Pose {
    const member = (this.members[this.count++] ??= { kind: 0, band: 0, pose: restingPose() });
    const east = x - this.focus.x;
    const south = z - this.focus.z;
    const metres = Math.sqrt(east * east + south * south) * (urgent ? 0.3 : 1);
    member.kind = this.numbers[kind];
    member.band = Math.min(BANDS - 1, Math.floor(metres * BANDS_PER_METRE));
    this.bands[member.band] = (this.bands[member.band] ?? 0) + 1;
    return rest(member.pose, x, z);
  }

  /** Shares this frame's members out among the batches. */
  muster(renderer: WebGLRenderer, mostSolid: number): void {
    // A growing horde has its photographs ready before it needs them.
    if (this.count > mostSolid / 2) this.cutouts.develop(renderer, this.count > mostSolid);
    let room = mostSolid;
    let lastBand = this.count > mostSolid ? 0 : BANDS;
    while (lastBand < BANDS && itemAt(this.bands, lastBand) <= room) room -= itemAt(this.bands, lastBand++);
    // Thousands pass through here in a frame, and `itemAt`, which all lists share, is slow to index any.
    for (let index = 0; index < this.count; index++) {
      const member = this.members[index];
      if (!member) break;
      const { kind, band, pose } = member;
      const solid = band < lastBand || (band === lastBand && room-- > 0);
      if (solid) this.sitters[kind]?.add(pose);
      else this.cutouts.add(kind, pose);
    }
    this.count = 0;
    this.bands.fill(0);
  }

  forget(): void {
    this.cutouts.forget();
  }
}
