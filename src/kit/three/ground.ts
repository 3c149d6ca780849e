/** The ground is flat, and painted at load on canvases whose units are metres (x, z). */
import { CanvasTexture, LinearFilter } from 'three';
import type { Pen } from '../canvas/pen.ts';
import type { Bounds } from '../canvas/sprite.ts';
import type { Steps } from '../jobs.ts';
import { Batch, ORDER, square } from './batch.ts';
import { LIGHTING_GLSL, type Lighting } from './lighting.ts';

/** A canvas that is also a texture. It is kept, so that a restored context can load it again. */
export class Painting {
  readonly texture: CanvasTexture<HTMLCanvasElement>;
  private readonly pen: Pen;

  constructor(
    readonly area: Bounds,
    private readonly pixelsPerUnit: number,
  ) {
    const pixels = (units: number): number => Math.round(units * pixelsPerUnit);
    // Safari 16.4 has OffscreenCanvas, but its WebGL refuses one as a texture (webkit.org/b/253886).
    const canvas = document.createElement('canvas');
    canvas.width = pixels(area.width);
    canvas.height = pixels(area.height);
    const pen = canvas.getContext('2d', { willReadFrequently: true });
    if (!pen) throw new Error('The browser gave no 2D canvas to paint a texture on');
    this.pen = pen;
    this.texture = new CanvasTexture(canvas);
    this.texture.flipY = false;
    this.texture.premultiplyAlpha = true;
  }

  /** Clears the canvas and paints it again. */
  *paint(draw: (pen: Pen) => Steps): Steps {
    const { pen, area } = this;
    pen.save();
    pen.scale(this.pixelsPerUnit, this.pixelsPerUnit);
    pen.translate(-area.left, -area.top);
    pen.clearRect(area.left, area.top, area.width, area.height);
    for (const pending of draw(pen)) {
      // A canvas only notes its strokes until it is read, and would then paint them all in one task.
      pen.getImageData(0, 0, 1, 1);
      yield pending;
    }
    pen.restore();
    this.texture.needsUpdate = true;
  }
}

/** The colours to paint a mask in. Use `lighter` blending to lay one over another. */
export const MASK = { shade: '#ff0000', fog: '#00ff00', lamp: '#0000ff' };

/** Makes a painting the mask: where shade, fog and lamplight fall, on the ground and on all that stands there. */
export function useAsMask(lighting: Lighting, { texture, area }: Painting): void {
  texture.generateMipmaps = false;
  texture.minFilter = LinearFilter;
  lighting.uniforms.mask.value = texture;
  lighting.uniforms.maskArea.value.set(area.left, area.top, area.width, area.height);
}

const VERTEX = /* glsl */ `
  attribute vec4 area;
  varying vec2 vUv, vPlace;
  void main() {
    vUv = position.xy * vec2(0.5, -0.5) + 0.5;
    vPlace = area.xy + vUv * area.zw;
    gl_Position = projectionMatrix * viewMatrix * vec4(vPlace.x, 0.0, vPlace.y, 1.0);
  }
`;

const FRAGMENT = /* glsl */ `
  ${LIGHTING_GLSL}
  uniform sampler2D colours;
  varying vec2 vUv, vPlace;
  void main() {
    vec3 cover = coverAt(vPlace);
    vec3 paint = texture2D(colours, vUv, -0.5).rgb;
    // Light from the sky keeps shade on warm ground blue, where it would turn grey.
    vec3 sky = vec3(0.06, 0.16, 0.6) * max(paint.g - paint.b, 0.0);
    vec3 colour = groundLight * mix(paint, paint * fillLight + sky, cover.r) + paint * lampLight * cover.b;
    gl_FragColor = vec4(mix(colour * (1.0 - contrast * 0.4), fogColour, cover.g), 1.0);
  }
`;

/** One painted rectangle. A long map is several, each shown only while it is in view. */
export class Ground extends Batch {
  constructor(
    private readonly colours: Painting,
    lighting: Lighting,
  ) {
    super(square(), {
      columns: ['area'],
      order: ORDER.ground,
      material: {
        uniforms: { ...lighting.uniforms, colours: { value: colours.texture } },
        vertexShader: VERTEX,
        fragmentShader: FRAGMENT,
        // Figures lean, and must never sink into it.
        depthWrite: false,
        depthTest: false,
      },
    });
  }

  /** Call it in each frame that shows this piece. */
  show(): void {
    const { left, top, width, height } = this.colours.area;
    this.put(left, top, width, height);
  }

  override dispose(): void {
    super.dispose();
    this.colours.texture.dispose();
  }
}
