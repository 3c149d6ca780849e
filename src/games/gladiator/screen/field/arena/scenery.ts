/** All of the stonework as one model, and so one draw call. Only the pieces that may be seen are in its index. */
import { modelOf, VERTEX_FLOATS, type Build, type Model } from '../../../../../kit/three/model.ts';
import type { Steps } from '../../../../../kit/jobs.ts';
import { figureMaterial, Figures } from '../../../../../kit/three/figures.ts';
import type { FreeCamera } from '../../../../../kit/three/free-camera.ts';
import type { Lighting } from '../../../../../kit/three/lighting.ts';
import { poseAt } from '../../../../../kit/three/pose.ts';
import { itemAt } from '../../../../../sim/ids.ts';

/** Where a vertex has its place, its normal and its bone's pivot; and whether each is moved, or only turned. */
const VECTORS = [
  [0, 1],
  [3, 0],
  [12, 1],
] as const;

/** A new index is a large upload, so it lists more than is needed, and lasts until a piece is missing or far out. */
const MARGINS = { needed: 1, listed: 1.5, spare: 2.5 };

/** It stands on a circle round the centre, and faces inward. */
export interface Piece {
  readonly build: Build;
  readonly angle: number;
  readonly radius: number;
  /** It is drawn while its foot is no farther than this outside the picture. */
  readonly marginMetres: number;
}

interface Placed {
  readonly x: number;
  readonly z: number;
  readonly marginMetres: number;
  readonly indices: Uint32Array;
  /** How far its foot is outside the picture. */
  marginsOut: number;
  isShown: boolean;
}

function place(vertices: Float32Array, { angle, radius }: Piece): void {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  for (let vertex = 0; vertex < vertices.length; vertex += VERTEX_FLOATS) {
    for (const [offset, moved] of VECTORS) {
      const along = itemAt(vertices, vertex + offset);
      const outward = radius * moved - itemAt(vertices, vertex + offset + 2);
      vertices[vertex + offset] = cos * outward - sin * along;
      vertices[vertex + offset + 2] = sin * outward + cos * along;
    }
  }
}

export class Scenery extends Figures {
  private readonly placed: Placed[] = [];
  private indices = new Uint32Array();

  constructor(lighting: Lighting) {
    super(figureMaterial(lighting));
  }

  *assemble(pieces: readonly Piece[]): Steps {
    const models = new Map<Build, Model>();
    const parts: [Piece, Model][] = [];
    for (const piece of pieces) {
      const model = models.get(piece.build) ?? modelOf(piece.build);
      parts.push([piece, model]);
      if (!models.has(piece.build)) yield;
      models.set(piece.build, model);
    }
    const total = (part: keyof Model): number =>
      parts.reduce((sum, [, model]) => sum + model[part].length, 0);
    const vertices = new Float32Array(total('vertices'));
    let written = 0;
    for (const [piece, model] of parts) {
      const { angle, radius, marginMetres } = piece;
      const first = written / VERTEX_FLOATS;
      vertices.set(model.vertices, written);
      place(vertices.subarray(written, (written += model.vertices.length)), piece);
      const indices = model.indices.map((index) => index + first);
      this.placed.push({
        x: Math.cos(angle) * radius,
        z: Math.sin(angle) * radius,
        marginMetres,
        indices,
        marginsOut: 0,
        isShown: false,
      });
      if (this.placed.length % 8 === 0) yield;
    }
    this.indices = new Uint32Array(total('indices'));
    this.setModel({ vertices, indices: this.indices });
  }

  /** Call it with the camera aimed. The two halves of a shared phone see the same pieces. */
  draw({ from, at, width, focalPixels }: FreeCamera): void {
    const far = Math.hypot(at.x - from.x, at.z - from.z);
    const alongX = (at.x - from.x) / far;
    const alongZ = (at.z - from.z) / far;
    // The lens may be shifted, so it is taken to be wider than it is.
    const spread = (width * 0.65) / focalPixels;
    let isStale = false;
    for (const piece of this.placed) {
      const depth = (piece.x - from.x) * alongX + (piece.z - from.z) * alongZ;
      const across = Math.abs((piece.z - from.z) * alongX - (piece.x - from.x) * alongZ);
      piece.marginsOut = (across - depth * spread) / piece.marginMetres;
      isStale ||= piece.isShown ? piece.marginsOut > MARGINS.spare : piece.marginsOut < MARGINS.needed;
    }
    if (isStale) this.reindex();
    this.add(poseAt(0, 0));
  }

  private reindex(): void {
    const { geometry } = this.mesh;
    let count = 0;
    for (const piece of this.placed) {
      piece.isShown = piece.marginsOut < MARGINS.listed;
      if (!piece.isShown) continue;
      this.indices.set(piece.indices, count);
      count += piece.indices.length;
    }
    geometry.setDrawRange(0, count);
    if (!geometry.index) return;
    geometry.index.addUpdateRange(0, count);
    geometry.index.needsUpdate = true;
  }
}
