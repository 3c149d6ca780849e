/** Where the hero is, and what it is doing there, in words. */
import { commonText } from '../../../../locales/generated/ascii-never-die/common.ts';
import { contentText } from '../../../../locales/generated/ascii-never-die/content.ts';
import { livesText } from '../../../../locales/generated/ascii-never-die/lives.ts';
import { pagesText } from '../../../../locales/generated/ascii-never-die/pages.ts';
import type { View } from '../../protocol.ts';

export function frameName(depth: number): string {
  return livesText().stack.frame({ stack: contentText().systems.stack.name, n: depth });
}

export function placeName({ stack, delve, region }: View): string {
  if (stack.descent) return frameName(stack.descent.depth);
  if (!delve) return contentText().regions[region].name;
  return pagesText().delving.floor({ dungeon: contentText().dungeons[delve.dungeon], n: delve.floor });
}

/** The Stack shares its tasks with the dungeons, and has its own words for them. */
export function taskName({ task, errand, stack }: View): string {
  if (task.id === 'to-dungeon' && errand?.to === 'stack') return livesText().stack.tasks.approach;
  if (task.id === 'delve' && stack.descent) return livesText().stack.tasks.call;
  return commonText().tasks[task.id];
}
