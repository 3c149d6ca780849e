/** What is worth a player's while now. */
import { idsOf } from '../../../sim/ids.ts';
import type { Tables } from '../content/tables.ts';
import type { DaemonView } from '../protocol-view-tactics.ts';
import type { View } from '../protocol.ts';

/** A hero who could pay for this many tries at the weapon's next plus has gold to spare. */
const RICH_TRIES = 100;

export function isRich({ open, hero, gear }: View): boolean {
  return (
    open.includes('enhancing') && hero.gold > RICH_TRIES * (gear.worn.weapon?.enhance?.price ?? Infinity)
  );
}

/** How many are open, and have never been fought. */
export function untried(daemons: readonly DaemonView[]): number {
  return daemons.filter(({ open, beaten, losses }) => open && !beaten && losses === 0).length;
}

export interface ToDo {
  id: 'dead' | 'story' | 'finale' | 'grave' | 'daemons' | 'riches' | 'event';
  /** How many things of its kind wait. */
  n: number;
}

/** The most pressing comes first. */
export function toDoList(view: View, { acts, life }: Tables): ToDo[] {
  const { task, story, regions, graves, daemons, event } = view;
  const choices = idsOf(acts).filter(
    (act) => !story.choices[act] && regions.some(({ boss }) => boss.id === acts[act].after && boss.beaten),
  );
  const all: ToDo[] = [
    { id: 'dead', n: Number(task.id === 'dead' && !life.lastLife) },
    { id: 'story', n: choices.length },
    { id: 'finale', n: Number(story.finale === 'ready') },
    { id: 'grave', n: graves.filter(({ upgrades }) => upgrades > 0).length },
    { id: 'daemons', n: untried(daemons) },
    { id: 'riches', n: Number(isRich(view)) },
    { id: 'event', n: Number(event !== null) },
  ];
  return all.filter(({ n }) => n > 0);
}
