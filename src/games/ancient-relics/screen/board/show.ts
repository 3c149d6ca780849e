/** All that an act on the board can use. */
import { Jolt } from '../../../../kit/jolt.ts';
import type { Flats } from '../layers/flats.ts';
import type { Solids } from '../layers/solids.ts';
import type { Audience } from './audience.ts';
import { Motions } from './motions.ts';
import { Pieces } from './pieces.ts';
import { Sparks } from './sparks.ts';
import { Timeline } from './timeline.ts';

export class Show {
  readonly timeline = new Timeline();
  readonly jolt = new Jolt();
  readonly pieces: Pieces;
  readonly motions: Motions;
  readonly sparks: Sparks;
  /** How high the torches leap in this frame, from 0 to 1. */
  blaze = 0;

  constructor(
    readonly solids: Solids,
    readonly flats: Flats,
    readonly audience: Audience,
  ) {
    this.pieces = new Pieces(solids, flats);
    this.motions = new Motions(this.timeline, this.pieces);
    this.sparks = new Sparks(this.timeline, solids, flats);
  }

  get isBusy(): boolean {
    const { timeline, jolt } = this;
    return timeline.isBusy || jolt.flashAlpha > 0 || jolt.offset.y !== 0;
  }

  /** Shakes the picture, and stirs the torches. */
  shake(strength: number): void {
    this.jolt.shake(strength);
    this.timeline.play(0.5, (share) => (this.blaze = Math.max(this.blaze, strength * (1 - share))));
  }

  /** Darkens the room for a spectacle. */
  dim(depth: number, seconds: number): void {
    this.timeline.play(seconds, (_, age) => {
      const share = Math.min(1, age / 0.2, (seconds - age) / 0.15);
      this.pieces.dimness = Math.max(this.pieces.dimness, depth * share);
    });
  }
}
