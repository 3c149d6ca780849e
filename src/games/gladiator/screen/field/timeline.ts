/**
 * One fighter's last moments, so that the picture can fall behind the rules for a hit-stop or a slow knockout, and then
 * catch up with no jump. Time is in ticks.
 */
import type { Clock } from '../../../../kit/interpolation.ts';
import { itemAt } from '../../../../sim/ids.ts';
import { clamp, lerp, wrapAngle } from '../../../../sim/maths.ts';
import type { Stance } from '../../protocol-floor.ts';
import type { ActionId, ActionPhase, FighterView } from '../../protocol-view.ts';

const MOST_KEPT = 160;
/** While behind, the picture runs this much faster than the rules. */
const CATCHING_UP = 0.5;

/** A fighter as drawn. `done` counts the ticks of the phase, and their fractions. */
export interface Shown extends Stance {
  action: ActionId;
  phase: ActionPhase;
  done: number;
  ticks: number;
  forward: number;
  right: number;
}

export class Timeline {
  private readonly ticks: number[] = [];
  private readonly fighters: FighterView[] = [];
  private share = 1;
  /** A guest's view comes before its moment. Its place waits for that, but its action is shown at once. */
  private early = 0;
  private behind = 0;

  /** Call it with every snapshot. */
  receive({ tick, tickShare }: Clock, fighter: FighterView): void {
    const last = this.ticks.at(-1) ?? -1;
    if (tick < last) this.forget();
    if (tick !== last) {
      this.early = Math.max(0, -tickShare);
      this.ticks.push(tick);
      this.fighters.push(fighter);
    } else this.fighters[this.fighters.length - 1] = fighter;
    this.share = tickShare;
    if (this.ticks.length <= MOST_KEPT * 2) return;
    this.ticks.splice(0, MOST_KEPT);
    this.fighters.splice(0, MOST_KEPT);
  }

  /** Once the run has ended, no snapshot moves the clock. */
  runOn(ticks: number): void {
    this.share += ticks;
  }

  /** `pace` is the picture's speed beside the rules': 0 in a hit-stop. */
  advance(ticks: number, pace: number): void {
    this.behind = clamp(this.behind + ticks * (pace < 1 ? 1 - pace : -CATCHING_UP), 0, MOST_KEPT);
  }

  catchUp(): void {
    this.behind = 0;
  }

  /** For a leap that must not be glided over. */
  forget(): void {
    this.ticks.length = this.fighters.length = this.behind = 0;
  }

  read(shown: Shown): void {
    const { ticks, fighters } = this;
    const now = itemAt(ticks, ticks.length - 1) + this.share - this.behind;
    const acted = this.indexAt(now + this.early);
    const { action, forward, right } = itemAt(fighters, acted);
    const done = action.tick + Math.max(0, now + this.early - itemAt(ticks, acted));
    shown.action = action.id;
    shown.phase = action.phase;
    shown.ticks = action.ticks;
    shown.done = action.ticks > 0 ? Math.min(done, action.ticks) : done;
    shown.forward = forward;
    shown.right = right;

    const before = this.indexAt(now - 1);
    const after = Math.min(before + 1, ticks.length - 1);
    const from = itemAt(fighters, before);
    const to = itemAt(fighters, after);
    const start = itemAt(ticks, before);
    const share = clamp((now - 1 - start) / (itemAt(ticks, after) - start || 1), 0, 1);
    shown.x = lerp(from.x, to.x, share);
    shown.z = lerp(from.z, to.z, share);
    shown.heading = from.heading + wrapAngle(to.heading - from.heading) * share;
  }

  /** The last that is no later than `tick`, or else the first. */
  private indexAt(tick: number): number {
    let index = this.ticks.length - 1;
    while (index > 0 && itemAt(this.ticks, index) > tick) index--;
    return index;
  }
}
