import type { Diorama } from './diorama.ts';
import type { Figures } from './figures.ts';
import type { Build } from './model.ts';
import type { Pose } from './pose.ts';

/** One batch for each model, however many looks share it. All are made up front, so that none stalls a fight. */
export class FiguresByModel {
  private readonly figures: Map<Build, Figures>;

  constructor(diorama: Pick<Diorama, 'figures'>, builds: readonly Build[], lean?: number) {
    this.figures = new Map([...new Set(builds)].map((build) => [build, diorama.figures(build, lean)]));
  }

  add(build: Build, pose: Pose): void {
    const figures = this.figures.get(build);
    if (!figures) throw new Error(`The model ${build.name} was not listed before loading`);
    figures.add(pose);
  }

  /** See `Batch.repeat`. */
  repeat(): void {
    for (const figures of this.figures.values()) figures.repeat();
  }
}
