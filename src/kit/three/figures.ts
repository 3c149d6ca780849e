/** Every copy of one model, in one draw call. Each has its own place, phase and action. */
import { BufferAttribute, InstancedBufferGeometry, InterleavedBuffer } from 'three';
import { InterleavedBufferAttribute, ShaderMaterial } from 'three';
import { byId, idsOf } from '../../sim/ids.ts';
import { Batch, ORDER } from './batch.ts';
import { FIGURE_FRAGMENT, FIGURE_VERTEX, STANCES } from './figure-shader.ts';
import type { Lighting } from './lighting.ts';
import { VERTEX_FLOATS, type Model } from './model.ts';
import { ACTIONS, struckShare, woundShare, type Pose } from './pose.ts';
import { packed } from './vector.ts';

/** How far a creature tips away from the camera. Scenery stands straight. */
export const LEAN = 0.42;

const ACTION_IDS = idsOf(ACTIONS);
const ACTION_NUMBERS = byId(ACTION_IDS, (action) => ACTION_IDS.indexOf(action));

/** One serves all figures. */
export function figureMaterial(lighting: Lighting): ShaderMaterial {
  return new ShaderMaterial({
    uniforms: { ...lighting.uniforms, stances: { value: STANCES } },
    vertexShader: FIGURE_VERTEX,
    fragmentShader: FIGURE_FRAGMENT,
  });
}

export function giveModel(geometry: InstancedBufferGeometry, { vertices, indices }: Model): void {
  const buffer = new InterleavedBuffer(vertices, VERTEX_FLOATS);
  ['position', 'normal', 'paint', 'finish', 'joint'].forEach((name, column) => {
    geometry.setAttribute(name, new InterleavedBufferAttribute(buffer, name === 'joint' ? 4 : 3, column * 3));
  });
  geometry.setIndex(new BufferAttribute(indices, 1));
}

export class Figures extends Batch {
  /** `lean` is in radians, and below 1. */
  constructor(
    material: ShaderMaterial,
    private readonly lean = 0,
  ) {
    const columns = ['place', 'turn', 'motion', 'dress'];
    super(new InstancedBufferGeometry(), { columns, order: ORDER.solids, material });
  }

  /** Call it once, before any copy is drawn. */
  setModel(model: Model): void {
    giveModel(this.mesh.geometry, model);
  }

  add(pose: Pose): void {
    this.put(pose.x, pose.y, pose.z, pose.scale);
    this.put(pose.heading, pose.tilt, pose.roll, pose.stretch);
    if (pose.progress === 1) this.put(pose.phase, pose.stride, 0, 0);
    else this.put(pose.phase, pose.stride, woundShare(pose.progress), struckShare(pose.progress));
    this.put(
      ACTION_NUMBERS[pose.action] + this.lean,
      packed(pose.tint),
      pose.washShare && packed(pose.wash),
      pose.washShare,
    );
  }
}
