/** The board and the tomb are drawn in CSS pixels, so that a cell lies exactly under the finger that touches it. */
import { Vector3, Vector4 } from 'three';
import type { Point } from '../../../../sim/maths.ts';
import type { Layout } from '../tomb/layout.ts';

/** How far back a thing is drawn, from -1 to 1. The cast stands at about 0.55. */
export const DEPTH = {
  props: 0.85,
  glow: 0.8,
  bed: 0.2,
  pieces: 0,
  halo: -0.06,
  held: -0.2,
  flying: -0.5,
  over: -0.8,
  front: -0.9,
};

/** The uniforms that the layers share. */
export class Pane {
  readonly uniforms = {
    /** Width, height, and the shake across and down. */
    pane: { value: new Vector4(1, 1, 0, 0) },
    /** The board's left and top, and the side of a cell. */
    grid: { value: new Vector3(0, 0, 1) },
  };

  fit({ width, height, board, cell }: Layout): void {
    this.uniforms.pane.value.set(width, height, 0, 0);
    this.uniforms.grid.value.set(board.left, board.top, cell);
  }

  shake(x: number, y: number): void {
    this.uniforms.pane.value.setZ(x).setW(y);
  }
}

/** Places are given in cells, with (0, 0) in the middle of the top left one, and y down. */
export const PANE_GLSL = /* glsl */ `
  uniform vec4 pane;
  uniform vec3 grid;

  vec4 onPane(vec2 cells, float depth) {
    vec2 share = (grid.xy + (cells + 0.5) * grid.z + pane.zw) / pane.xy;
    return vec4(share.x * 2.0 - 1.0, 1.0 - share.y * 2.0, depth, 1.0);
  }

  vec3 unpacked(float colour) {
    int bits = int(colour);
    return vec3(bits >> 16, (bits >> 8) & 255, bits & 255) / 255.0;
  }
`;

export function inCells({ board, cell }: Layout, { x, y }: Point): Point {
  return { x: (x - board.left) / cell - 0.5, y: (y - board.top) / cell - 0.5 };
}
