/** One rigged model in one draw call, with its ink. Its bones go to the GPU as one array. */
import { InstancedBufferGeometry } from 'three';
import { Batch, ORDER } from './batch.ts';
import type { Bone } from './bones.ts';
import { FIGURE_FRAGMENT, FIGURE_INPUTS, FIGURE_PROJECTION } from './figure-shader.ts';
import { giveModel } from './figures.ts';
import type { Lighting } from './lighting.ts';
import type { Model } from './model.ts';
import { packed } from './vector.ts';

const vertexShader = (bones: number): string => /* glsl */ `
  ${FIGURE_INPUTS}
  attribute vec4 place; // x, z, heading, -1 for a mirror image
  attribute vec4 washes; // colour and share for the body, then for one bone
  attribute vec4 picked; // that bone
  uniform vec3 bones[${bones * 4}];

  mat4x3 boneAt(float number) {
    int first = int(number + 0.5) * 4;
    return mat4x3(bones[first], bones[first + 1], bones[first + 2], bones[first + 3]);
  }

  void main() {
    mat4x3 bone = boneAt(joint.x) * (1.0 - joint.z) + boneAt(joint.y) * joint.z;
    float c = cos(place.z), s = sin(place.z);
    mat3 toWorld = mat3(s * place.w, 0, -c * place.w, 0, 1, 0, c, 0, s);
    vec3 world = vec3(place.x, 0, place.y) + toWorld * (bone * vec4(position, 1));
    vec3 facing = toWorld * (bone * vec4(normal, 0));
    float size = length(facing);
    vNormal = facing / max(size, 1e-5);
    vPaint = paint;
    vec2 wash = abs(joint.x - picked.x) < 0.5 && washes.w > washes.y ? washes.zw : washes.xy;
    vWash = vec4(unpacked(wash.x), wash.y);
    vCover = coverAt(place.xy);
    float ink = finish.z * inkMetres * min(size, 1.0);
    ${FIGURE_PROJECTION}
  }
`;

/** A colour laid over paint. */
export interface Wash {
  colour: string;
  share: number;
}

export interface Standing {
  readonly x: number;
  readonly z: number;
  readonly heading: number;
  /** Swaps its left and its right. */
  readonly mirrored: boolean;
}

export class RiggedFigure extends Batch {
  readonly wash: Wash = { colour: '#ffffff', share: 0 };
  /** Only on the bone that `show` picks. */
  readonly gleam: Wash = { colour: '#ffffff', share: 0 };
  private readonly axes: Float32Array;

  constructor(
    lighting: Lighting,
    private readonly bones: readonly Bone[],
  ) {
    const axes = new Float32Array(bones.length * 12);
    const material = {
      uniforms: { ...lighting.uniforms, bones: { value: axes } },
      vertexShader: vertexShader(bones.length),
      fragmentShader: FIGURE_FRAGMENT,
    };
    const columns = ['place', 'washes', 'picked'];
    super(new InstancedBufferGeometry(), { columns, order: ORDER.solids, material });
    this.axes = axes;
  }

  setModel(model: Model): void {
    // This frees the buffers of the model before.
    this.mesh.geometry.dispose();
    giveModel(this.mesh.geometry, model);
  }

  /** Draws it in this frame, as its bones now are. */
  show({ x, z, heading, mirrored }: Standing, gleaming: number): void {
    const { axes, wash, gleam } = this;
    let next = 0;
    for (const bone of this.bones) {
      next = bone.x.write(axes, next);
      next = bone.y.write(axes, next);
      next = bone.z.write(axes, next);
      next = bone.at.write(axes, next);
    }
    const side = mirrored ? -1 : 1;
    // From this, a renderer knows that a mirror image's faces wind the other way.
    this.mesh.matrixWorld.makeScale(side, 1, 1);
    this.put(x, z, heading, side);
    this.put(packed(wash.colour), wash.share, packed(gleam.colour), gleam.share);
    this.put(gleaming, 0, 0, 0);
  }
}
