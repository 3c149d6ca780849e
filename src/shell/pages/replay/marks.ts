import type { Scan } from '../../../engine/replay-session.ts';
import type { Chapter, Honours } from '../../../kit/honours.ts';

export interface Mark extends Chapter {
  tick: number;
}

/** A mark for each new chapter, and one more where a boss arrives in the course of it. */
export function marksOf(moments: Scan['changes'], honours: Honours | undefined): Mark[] {
  const marks: Mark[] = [];
  for (const moment of moments) {
    const chapter = honours?.chapter?.(moment.marks);
    const last = marks.at(-1);
    const isNew = chapter && (chapter.name !== last?.name || (chapter.boss && !last.boss));
    if (isNew) marks.push({ ...chapter, tick: moment.tick });
  }
  return marks;
}
