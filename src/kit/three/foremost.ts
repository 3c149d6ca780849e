/** A figure that must never be lost from sight: it is drawn over all else, in daylight, inside a bright contour. */
import { ORDER } from './batch.ts';
import type { Diorama } from './diorama.ts';
import { figureMaterial, Figures } from './figures.ts';
import { Lighting } from './lighting.ts';
import { modelOf, VERTEX_FLOATS, type Build, type Model } from './model.ts';
import type { Pose } from './pose.ts';

/** It slides this share of the way to the eye, where nothing else stands. */
const FORWARD_SHARE = 0.5;
/** Where a vertex says how much it is ink. */
const INK_COLUMN = 11;
/** Ink is both swollen and darkened by that figure. A trace of it, under a far wider pen, only swells. */
const TRACE = 0.01;

/** The model's ink alone, made to take any colour. */
function contourOf({ vertices, indices }: Model): Model {
  return {
    vertices: vertices.map((figure, at) => (at % VERTEX_FLOATS === INK_COLUMN ? figure * TRACE : figure)),
    indices: indices.filter((vertex) => vertices[vertex * VERTEX_FLOATS + INK_COLUMN] === 1),
  };
}

/** Two draw calls, with the shader that all figures share. */
export class Foremost {
  private readonly body: Figures;
  private readonly contour: Figures;
  private readonly ink = { value: 0 };
  private readonly contourInk = { value: 0 };

  constructor(
    private readonly diorama: Pick<Diorama, 'camera' | 'lighting' | 'keep' | 'prepare'>,
    build: Build,
    lean = 0,
  ) {
    const { keyLight, fillLight, rimLight } = new Lighting().uniforms;
    const layer = (order: number, inkMetres: { value: number }): Figures => {
      const material = figureMaterial(diorama.lighting);
      Object.assign(material.uniforms, { keyLight, fillLight, rimLight, inkMetres, masked: { value: 0 } });
      const figures = new Figures(material, lean);
      figures.mesh.renderOrder = order;
      return diorama.keep(figures);
    };
    this.contour = layer(ORDER.labels + 1, this.contourInk);
    this.contour.mesh.material.depthWrite = false;
    this.body = layer(ORDER.labels + 2, this.ink);
    diorama.prepare(() => {
      const model = modelOf(build);
      this.body.setModel(model);
      this.contour.setModel(contourOf(model));
    });
  }

  /** It uses up the pose. `nearerMetres` puts this figure in front of another of its kind. */
  add(pose: Pose, contourColour: string, contourPixels: number, nearerMetres = 0): void {
    const { camera, lighting } = this.diorama;
    const { scale } = pose;
    const metresToEye = camera.eye.position.y / Math.sin(camera.pitch);
    camera.bringForward(pose, metresToEye * FORWARD_SHARE + nearerMetres);
    // The shader widens ink by the root of the scale, so nearer the eye it would look wider.
    const narrowing = Math.sqrt(pose.scale / scale);
    const contourMetres = (contourPixels * camera.metresPerPixel) / Math.sqrt(scale);
    this.ink.value = lighting.uniforms.inkMetres.value * narrowing;
    this.contourInk.value = (this.ink.value + contourMetres * narrowing) / TRACE;
    this.body.add(pose);
    pose.wash = contourColour;
    pose.washShare = 1;
    this.contour.add(pose);
  }
}
