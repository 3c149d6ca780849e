/** A fighter in the arena, in one draw call. */
import type { Diorama } from '../../../../kit/three/diorama.ts';
import { RiggedFigure } from '../../../../kit/three/rigged-figure.ts';
import { riggedModel } from '../../../../kit/three/rigged-model.ts';
import type { FighterId } from '../../content/fighters.ts';
import type { Acting } from './acting.ts';
import type { LookId } from './looks.ts';
import { blankPoints, Puppet } from './puppet.ts';
import { Skeleton } from './rig/skeleton.ts';

export class FighterFigure {
  readonly points = blankPoints();
  private readonly skeleton = new Skeleton();
  private readonly batch: RiggedFigure;
  private puppet: Puppet | undefined;

  constructor(diorama: Pick<Diorama, 'keep' | 'lighting'>) {
    this.batch = diorama.keep(new RiggedFigure(diorama.lighting, this.skeleton.bones));
  }

  /** Whether a foot came down in this frame. */
  get stepped(): boolean {
    return this.puppet?.animator.footwork.stepped ?? false;
  }

  /** Builds the model, unless it is the one that is worn. */
  dress(fighter: FighterId, look: LookId): void {
    if (this.puppet?.fighter === fighter && this.puppet.look === look) return;
    this.puppet = new Puppet(fighter, look, this.skeleton);
    this.puppet.animator.repertoire.rehearse();
    this.batch.setModel(riggedModel(this.puppet.pieces));
  }

  /** Lays a colour over the body, until it is called with a share of 0. Call it before `pose`. */
  wash(colour: string, share: number): void {
    this.batch.wash.colour = colour;
    this.batch.wash.share = share;
  }

  /** As `wash`, for only what is about to strike. */
  gleam(colour: string, share: number): void {
    this.batch.gleam.colour = colour;
    this.batch.gleam.share = share;
  }

  snap(): void {
    this.puppet?.animator.snap();
  }

  /** Moves it on, and draws it in this frame. */
  pose(acting: Acting, elapsedSeconds: number): void {
    const { puppet } = this;
    if (!puppet) throw new Error('A fighter must be dressed before it is posed');
    puppet.pose(acting, elapsedSeconds);
    puppet.measure(this.points);
    this.batch.show(acting, this.skeleton.bones.indexOf(puppet.striker.held));
  }
}
