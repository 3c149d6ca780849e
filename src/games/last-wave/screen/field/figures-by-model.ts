import type { Figures } from '../../../../kit/three/figures.ts';
import { modelOf, type Build } from '../../../../kit/three/model.ts';
import type { Pose } from '../../../../kit/three/pose.ts';
import type { ShotLook, ZoneLook } from '../looks/styles.ts';
import type { Arena } from './pictures.ts';

export function modelsIn(looks: Record<string, ShotLook | ZoneLook | null>): Build[] {
  return Object.values(looks).flatMap((look) => (look && 'build' in look ? [look.build] : []));
}

/** One batch for each model, however many looks share it. All are made up front, so that none stalls a fight. */
export class FiguresByModel {
  private readonly figures: Map<Build, Figures>;

  constructor(arena: Arena, builds: readonly Build[], lean?: number) {
    this.figures = new Map([...new Set(builds)].map((build) => [build, arena.figures(modelOf(build), lean)]));
  }

  add(build: Build, pose: Pose): void {
    this.figures.get(build)?.add(pose);
  }
}
