/** The scene above the board: the heroes, and the guardians or the treasure before them. */
import type { Stage } from '../../../../kit/screen.ts';
import type { Point } from '../../../../sim/maths.ts';
import type { Beat } from '../../protocol-script.ts';
import type { View } from '../../protocol-view.ts';
import { isInTomb, type AncientRelics } from '../../protocol.ts';
import { depthOf } from '../tomb/depths.ts';
import { Foes } from './foes.ts';
import { Party } from './party.ts';
import type { Scene } from './scene.ts';
import { Spoils } from './spoils.ts';

const BREAST_SHARE = 0.48;

export class Cast {
  private readonly party: Party;
  private readonly foes: Foes | null;
  private readonly spoils: Spoils | null;

  constructor(
    readonly scene: Scene,
    stage: Stage<AncientRelics>,
  ) {
    const { setup, tables } = stage;
    this.party = new Party(scene, setup, tables);
    this.foes = isInTomb(setup) ? new Foes(scene, tables) : null;
    this.spoils = this.foes ? null : new Spoils(scene, setup, depthOf(stage));
  }

  get isBusy(): boolean {
    return this.scene.isBusy || this.party.isBusy || Boolean((this.foes ?? this.spoils)?.isBusy);
  }

  /** Returns the seconds for which the next beat should wait. */
  hear(beat: Beat): number {
    const { party, foes, spoils } = this;
    party.hear(beat);
    if (beat.type === 'standing') spoils?.follow(beat.standing, false);
    return foes && party.leader ? foes.hear(beat, party.leader) : 0;
  }

  settle(view: View, isCut: boolean): void {
    if (isCut) this.scene.clear();
    this.party.settle(view, isCut);
    this.spoils?.follow(view, isCut);
    if (view.tomb) this.foes?.settle(view.tomb, isCut);
  }

  /** A guardian's breast, or with null the hero's. */
  pixelOf(guardian: number | null): Point {
    const actor = (guardian !== null && this.foes?.actorOf(guardian)) || this.party.leader;
    const { camera } = this.scene.diorama;
    if (!actor) return camera.toScreen(0, 0, 0);
    return camera.toScreen(actor.pose.x, actor.height * BREAST_SHARE, actor.pose.z);
  }

  /** `dimness` is how far a spectacle has darkened the room. */
  draw(seconds: number, dimness: number): void {
    this.scene.dimness = dimness;
    this.party.draw(seconds);
    (this.foes ?? this.spoils)?.draw(seconds);
    this.scene.draw(seconds);
  }
}
