/** Every relic, obstacle, shard and prop in one draw call: the models lie in a texture, and a row says which to read. */
import { BufferAttribute, DataTexture, FloatType, InstancedBufferGeometry, RGBAFormat } from 'three';
import type { Steps } from '../../../../kit/jobs.ts';
import { Batch, ORDER } from '../../../../kit/three/batch.ts';
import { modelOf, VERTEX_FLOATS, type Build, type Model } from '../../../../kit/three/model.ts';
import { packed } from '../../../../kit/three/vector.ts';
import { DEPTH, type Pane } from './pane.ts';
import { MOST_ROWS, RUN_CORNERS, SOLID_FRAGMENT, SOLID_VERTEX } from './solid-shader.ts';

/** A corner is three texels: its place and shine, its normal and glow, its paint and ink. */
const CORNER_LAYOUT = [0, 1, 2, 9, 3, 4, 5, 10, 6, 7, 8, 11];
const RUN_FLOATS = RUN_CORNERS * CORNER_LAYOUT.length;
const INK_CELLS = { plain: 0.03, bold: 0.05 };
const WHITE = 0xffffff;

/** How the next model is drawn. Places and sizes are in cells. */
export class Stance {
  x = 0;
  y = 0;
  depth = 0;
  scale = 1;
  pitch = 0;
  yaw = 0;
  roll = 0;
  /** Above 1 it is tall and thin, below 1 squashed. */
  stretch = 1;
  tint = WHITE;
  wash = WHITE;
  washShare = 0;
  /** True shows it only within the board's cells. */
  isFramed = false;
}

function runsOf({ vertices, indices }: Model): Float32Array {
  const runs = new Float32Array(Math.ceil(indices.length / RUN_CORNERS) * RUN_FLOATS);
  let written = 0;
  for (const index of indices) {
    for (const part of CORNER_LAYOUT) runs[written++] = vertices[index * VERTEX_FLOATS + part] ?? 0;
  }
  return runs;
}

export class Solids extends Batch {
  private readonly shelf = new Map<Build, { first: number; end: number }>();
  private readonly stance = new Stance();
  private readonly own;

  constructor(pane: Pane) {
    const geometry = new InstancedBufferGeometry();
    const corners = new Float32Array(RUN_CORNERS * 3).map((_, index) => Math.floor(index / 3));
    geometry.setAttribute('position', new BufferAttribute(corners, 3));
    geometry.setIndex(Array.from({ length: RUN_CORNERS }, (_, corner) => corner));
    const own = {
      models: { value: new DataTexture() },
      ink: { value: INK_CELLS.plain },
      openCells: { value: new Int32Array(MOST_ROWS) },
    };
    const uniforms = { ...pane.uniforms, ...own };
    const material = { uniforms, vertexShader: SOLID_VERTEX, fragmentShader: SOLID_FRAGMENT };
    super(geometry, { columns: ['place', 'turn', 'dress'], order: ORDER.solids, material });
    this.own = own;
  }

  /** Builds all that can be drawn from now on. */
  *load(builds: Iterable<Build>): Steps {
    const models: Float32Array[] = [];
    let end = 0;
    for (const build of new Set(builds)) {
      const runs = runsOf(modelOf(build));
      this.shelf.set(build, { first: end, end: (end += runs.length / RUN_FLOATS) });
      if (models.push(runs) % 4 === 0) yield;
    }
    const all = new Float32Array(end * RUN_FLOATS);
    let written = 0;
    for (const runs of models) {
      all.set(runs, written);
      written += runs.length;
    }
    this.own.models.value = new DataTexture(all, RUN_FLOATS / 4, end, RGBAFormat, FloatType);
    this.own.models.value.needsUpdate = true;
  }

  frameWith(isOpen: readonly boolean[], columns: number): void {
    const rows = this.own.openCells.value.fill(0);
    isOpen.forEach((open, cell) => {
      const row = Math.floor(cell / columns);
      rows[row] = (rows[row] ?? 0) | (Number(open) << (cell % columns));
    });
  }

  setBold(isBold: boolean): void {
    this.own.ink.value = isBold ? INK_CELLS.bold : INK_CELLS.plain;
  }

  /** An upright stance to adjust before `add`. Every call returns the same object. */
  at(x: number, y: number, scale = 1, depth = DEPTH.pieces, tint?: string): Stance {
    const { stance } = this;
    stance.x = x;
    stance.y = y;
    stance.scale = scale;
    stance.depth = depth;
    stance.pitch = stance.yaw = stance.roll = stance.washShare = 0;
    stance.stretch = 1;
    stance.tint = tint ? packed(tint) : WHITE;
    stance.wash = WHITE;
    stance.isFramed = false;
    return stance;
  }

  /** Draws a model in the stance that `at` last gave. */
  add(build: Build): void {
    const runs = this.shelf.get(build);
    if (!runs) throw new Error('A model was drawn that had not been loaded');
    const { stance } = this;
    const framing = stance.isFramed ? 0.5 : 0;
    for (let run = runs.first; run < runs.end; run++) {
      this.put(stance.x, stance.y, stance.depth, stance.scale);
      this.put(stance.pitch, stance.yaw, stance.roll, stance.stretch);
      this.put(run + framing, stance.tint, stance.wash, stance.washShare);
    }
  }

  override dispose(): void {
    super.dispose();
    this.own.models.value.dispose();
  }
}
