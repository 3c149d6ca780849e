/** How closely the crowd presses on the hero. */
import { approach, smoothstep } from '../../../../kit/easing.ts';
import { readField, type FieldReader } from '../../protocol-field.ts';
import type { View } from '../../protocol.ts';

const NEAR = { metres: 5, few: 14, packed: 45 };
/** Counting reads every entity, and the answer changes slowly. */
const COUNT_SECONDS = 0.3;
const LAG_SECONDS = 0.3;

export class Press {
  /** From 0 in the open to 1 when hemmed in. */
  share = 0;
  private near = 0;
  private untilCount = 0;
  private x = 0;
  private y = 0;
  private readonly counter: FieldReader = {
    enemy: ({ x, y }) => {
      if ((x - this.x) ** 2 + (y - this.y) ** 2 < NEAR.metres ** 2) this.near++;
    },
  };

  advance({ hero, enemies, entities }: View, elapsedSeconds: number): void {
    this.untilCount -= elapsedSeconds;
    if (this.untilCount <= 0) {
      this.untilCount = COUNT_SECONDS;
      this.near = 0;
      this.x = hero.x;
      this.y = hero.y;
      if (enemies > NEAR.few) readField(entities, this.counter);
    }
    this.share = approach(
      this.share,
      smoothstep(NEAR.few, NEAR.packed, this.near),
      LAG_SECONDS,
      elapsedSeconds,
    );
  }
}
