/** A material's two shaders, linked. It sends the GPU only the uniforms that have changed. */
import { Texture, type IUniform, type ShaderMaterial } from 'three';
import type { Slides } from './slides.ts';

/** What three.js declares for a `ShaderMaterial`, but with the camera in one block, which all programs share. */
const HEAD = /* glsl */ `#version 300 es
  precision highp float;
  precision highp int;
  precision highp sampler2D;
  layout(std140) uniform Eye { mat4 projectionMatrix, viewMatrix; vec3 cameraPosition; };
  #define texture2D texture
`;
const VERTEX_HEAD = /* glsl */ `${HEAD}
  #define attribute in
  #define varying out
  in vec3 position, normal;
`;
const FRAGMENT_HEAD = /* glsl */ `${HEAD}
  #define varying in
  out vec4 pixel;
  #define gl_FragColor pixel
`;

const POLL_MS = 4;

interface Vector {
  toArray(into: Float32Array): unknown;
}

interface Slot {
  readonly name: string;
  /** What the GPU has. A new program's uniforms are all 0. */
  readonly sent: Float32Array;
  send(): void;
}

/** One material's value for one of the program's uniforms. */
export interface Feed {
  readonly slot: Slot;
  readonly uniform: IUniform<number | Float32Array | Vector | Texture>;
}

function slotFor(gl: WebGL2RenderingContext, place: WebGLUniformLocation, info: WebGLActiveInfo): Slot {
  const slot = (floats: number, send: (sent: Float32Array) => void): Slot => {
    const sent = new Float32Array(floats * info.size);
    return { name: info.name.replace('[0]', ''), sent, send: () => send(sent) };
  };
  if (info.type === gl.FLOAT) return slot(1, (sent) => gl.uniform1fv(place, sent));
  if (info.type === gl.FLOAT_VEC2) return slot(2, (sent) => gl.uniform2fv(place, sent));
  if (info.type === gl.FLOAT_VEC3) return slot(3, (sent) => gl.uniform3fv(place, sent));
  if (info.type === gl.FLOAT_VEC4) return slot(4, (sent) => gl.uniform4fv(place, sent));
  if (info.type === gl.INT || info.type === gl.SAMPLER_2D)
    return slot(1, (sent) => gl.uniform1iv(place, [...sent]));
  throw new Error(`The projector cannot send a uniform of the type of "${info.name}"`);
}

const spare = new Float32Array(4);

export class Program {
  readonly linked: WebGLProgram;
  private readonly shaders: WebGLShader[] = [];
  private slots: Slot[] | undefined;

  constructor(
    private readonly gl: WebGL2RenderingContext,
    private readonly slides: Slides,
    { vertexShader, fragmentShader }: ShaderMaterial,
  ) {
    this.linked = gl.createProgram();
    this.attach(gl.VERTEX_SHADER, VERTEX_HEAD + vertexShader);
    this.attach(gl.FRAGMENT_SHADER, FRAGMENT_HEAD + fragmentShader);
    // Some drivers are slow unless the first attribute is one that every vertex has.
    gl.bindAttribLocation(this.linked, 0, 'position');
    gl.linkProgram(this.linked);
  }

  /** Settles once it can be used without holding up the page. */
  async ready(): Promise<void> {
    const { gl } = this;
    const parallel = gl.getExtension('KHR_parallel_shader_compile');
    while (parallel && gl.getProgramParameter(this.linked, parallel.COMPLETION_STATUS_KHR) === false)
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }

  feedsFrom({ uniforms }: ShaderMaterial): Feed[] {
    return (this.slots ??= this.findSlots()).map((slot) => {
      const uniform = uniforms[slot.name];
      if (!uniform) throw new Error(`A material gives its shader no "${slot.name}"`);
      return { slot, uniform };
    });
  }

  /** Call it while the program is in use. */
  send(feeds: readonly Feed[]): void {
    for (const { slot, uniform } of feeds) {
      const { value } = uniform;
      const { sent } = slot;
      if (typeof value === 'number') spare[0] = value;
      else if (value instanceof Texture) spare[0] = this.slides.unitOf(value);
      else if (!(value instanceof Float32Array)) value.toArray(spare);
      const floats = value instanceof Float32Array ? value : spare;
      let index = 0;
      while (index < sent.length && sent[index] === floats[index]) index++;
      if (index === sent.length) continue;
      for (; index < sent.length; index++) sent[index] = floats[index] ?? 0;
      slot.send();
    }
  }

  private attach(type: GLenum, source: string): void {
    const { gl } = this;
    const shader = gl.createShader(type);
    if (!shader) return;
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(this.linked, shader);
    this.shaders.push(shader);
  }

  private findSlots(): Slot[] {
    const { gl, linked } = this;
    if (!gl.getProgramParameter(linked, gl.LINK_STATUS) && !gl.isContextLost()) {
      const logs = [gl.getProgramInfoLog(linked), ...this.shaders.map((one) => gl.getShaderInfoLog(one))];
      throw new Error(`A shader did not compile: ${logs.join(' ')}`);
    }
    const length = Number(gl.getProgramParameter(linked, gl.ACTIVE_UNIFORMS));
    return Array.from({ length }, (_, index) => gl.getActiveUniform(linked, index)).flatMap((info) => {
      // The camera's have no place of their own.
      const place = info && gl.getUniformLocation(linked, info.name);
      return info && place ? slotFor(gl, place, info) : [];
    });
  }
}
