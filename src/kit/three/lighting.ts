/** The uniforms that every shader shares, so that a change of hour or place is a change of a few numbers. */
import { DataTexture, Vector3, Vector4, type IUniform, type Texture } from 'three';
import { between, type Vec } from './vector.ts';

/** Colours here multiply the paint, and may pass 1. */
export interface Light {
  /** The warm side of a figure. */
  readonly key: Vec;
  /** The cool side, and all shade. */
  readonly fill: Vec;
  readonly rim: Vec;
  /** The ground where it is lit. */
  readonly ground: Vec;
  /** What the mask's blue and the lantern add. */
  readonly lamp: Vec;
  readonly fog: Vec;
}

export const DAYLIGHT: Light = {
  key: [1.1, 1.02, 0.9],
  fill: [0.6, 0.63, 0.86],
  rim: [0.3, 0.36, 0.46],
  ground: [1, 1, 1],
  lamp: [0, 0, 0],
  fog: [0.8, 0.8, 0.9],
};

export function mixLight(from: Light, to: Light, share: number): Light {
  const mixed = (part: keyof Light): Vec => between(from[part], to[part], share);
  return {
    key: mixed('key'),
    fill: mixed('fill'),
    rim: mixed('rim'),
    ground: mixed('ground'),
    lamp: mixed('lamp'),
    fog: mixed('fog'),
  };
}

export const MOST_CLEARINGS = 16;

function blankMask(): IUniform<Texture> {
  const blank = new DataTexture(new Uint8Array(4));
  blank.needsUpdate = true;
  return { value: blank };
}

export class Lighting {
  readonly uniforms = {
    seconds: { value: 0 },
    /** Toward the sun. */
    sun: { value: new Vector3(-0.62, 0.66, 0.42).normalize() },
    keyLight: { value: new Vector3() },
    fillLight: { value: new Vector3() },
    rimLight: { value: new Vector3() },
    groundLight: { value: new Vector3() },
    lampLight: { value: new Vector3() },
    fogColour: { value: new Vector3() },
    /** One lamp that moves: x, z and radius. */
    lantern: { value: new Vector3(0, 0, 0.001) },
    /** Holes in the fog: x, z and radius. */
    clearings: { value: new Float32Array(MOST_CLEARINGS * 3) },
    clearingCount: { value: 0 },
    inkMetres: { value: 0.046 },
    /** 1 darkens the ground and thickens warnings. */
    contrast: { value: 0 },
    /** 0 while far figures are baked, since those take their shade from where they later stand. */
    masked: { value: 1 },
    mask: blankMask(),
    maskArea: { value: new Vector4(0, 0, 1, 1) },
  };

  constructor() {
    this.set(DAYLIGHT);
  }

  set(light: Light): void {
    const { uniforms } = this;
    uniforms.keyLight.value.set(...light.key);
    uniforms.fillLight.value.set(...light.fill);
    uniforms.rimLight.value.set(...light.rim);
    uniforms.groundLight.value.set(...light.ground);
    uniforms.lampLight.value.set(...light.lamp);
    uniforms.fogColour.value.set(...light.fog);
  }
}

export const LIGHTING_GLSL = /* glsl */ `
  uniform float seconds, inkMetres, contrast, masked;
  uniform vec3 sun, keyLight, fillLight, rimLight, groundLight, lampLight, fogColour, lantern;
  uniform vec3 clearings[${MOST_CLEARINGS}];
  uniform int clearingCount;
  uniform sampler2D mask;
  uniform vec4 maskArea;

  // Shade, fog and lamplight at a place on the ground.
  vec3 coverAt(vec2 place) {
    vec3 cover = textureLod(mask, (place - maskArea.xy) / maskArea.zw, 0.0).rgb;
    for (int i = 0; i < clearingCount; i++) {
      cover.g *= smoothstep(0.7, 1.0, distance(place, clearings[i].xy) / clearings[i].z);
    }
    cover.b += 0.85 * (1.0 - smoothstep(0.15, 1.0, distance(place, lantern.xy) / lantern.z));
    return cover * masked;
  }

  vec3 unpacked(float colour) {
    int bits = int(colour);
    return vec3(bits >> 16, (bits >> 8) & 255, bits & 255) / 255.0;
  }
`;
