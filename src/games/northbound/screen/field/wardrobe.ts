import type { Figures } from '../../../../kit/three/figures.ts';
import { modelOf, type Build } from '../../../../kit/three/model.ts';
import type { Scene } from './pictures.ts';

/** Builds each model when it is first seen, so that a match starts without waiting for the far north. */
export class Wardrobe {
  private readonly built = new Map<Build, Figures>();

  constructor(private readonly scene: Scene) {}

  of(build: Build, lean = 0): Figures {
    const figures = this.built.get(build) ?? this.scene.figures(modelOf(build), lean);
    this.built.set(build, figures);
    return figures;
  }
}
