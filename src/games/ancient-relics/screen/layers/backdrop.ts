/** All that stands still, as one painting that fills the screen. */
import { LinearFilter, Texture } from 'three';
import { pixelRatio, type Pen } from '../../../../kit/canvas/pen.ts';
import type { Steps } from '../../../../kit/jobs.ts';
import { Batch, ORDER, square } from '../../../../kit/three/batch.ts';
import { Painting } from '../../../../kit/three/ground.ts';
import type { Pane } from './pane.ts';

const MOST_PIXELS = 2_400_000;

const VERTEX = /* glsl */ `
  uniform vec4 pane;
  attribute vec4 light;
  varying vec2 vUv;
  varying float vLight;
  void main() {
    vUv = position.xy * vec2(0.5, -0.5) + 0.5 - pane.zw / pane.xy;
    vLight = light.x;
    gl_Position = vec4(position.xy, 0.0, 1.0);
  }
`;

const FRAGMENT = /* glsl */ `
  uniform sampler2D colours;
  varying vec2 vUv;
  varying float vLight;
  void main() { gl_FragColor = vec4(texture2D(colours, vUv).rgb * vLight, 1.0); }
`;

export class Backdrop extends Batch {
  private readonly colours;

  constructor(pane: Pane) {
    const colours = { value: new Texture() };
    const shaders = {
      uniforms: { ...pane.uniforms, colours },
      vertexShader: VERTEX,
      fragmentShader: FRAGMENT,
    };
    const material = { ...shaders, depthWrite: false, depthTest: false };
    super(square(), { columns: ['light'], order: ORDER.ground, material });
    this.colours = colours;
  }

  /** The old painting shows until the last step. */
  *paint(width: number, height: number, draw: (pen: Pen) => Steps): Steps {
    const density = Math.min(pixelRatio(), Math.sqrt(MOST_PIXELS / (width * height)));
    const painting = new Painting({ left: 0, top: 0, width, height }, density);
    painting.texture.generateMipmaps = false;
    painting.texture.minFilter = LinearFilter;
    yield* painting.paint(draw);
    this.colours.value.dispose();
    this.colours.value = painting.texture;
  }

  /** `light` multiplies the painting. */
  show(light: number): void {
    this.put(light, 0, 0, 0);
  }

  override dispose(): void {
    super.dispose();
    this.colours.value.dispose();
  }
}
