/** The expert's dealings with Daemons. */
import { itemAt } from '../../../sim/ids.ts';
import type { Tables } from '../content/tables.ts';
import type { Command, View } from '../protocol.ts';
import { answerScript, TEMPERS } from './answers.ts';

/** One try at each open Daemon that it has not beaten, with something changed since the last. */
export function faceDaemons({ daemons, hero, skills }: View, tables: Tables): Command[] {
  const kit = { class: hero.class, skills: skills.map(({ id }) => id), uniques: [], bonuses: {}, tables };
  return daemons
    .filter(({ open, beaten }) => open && !beaten)
    .flatMap(({ id, script, losses }) => {
      const rules = answerScript({ ...kit, script }, itemAt(TEMPERS, losses % TEMPERS.length));
      return [{ type: 'face', daemon: id, rules, uniques: [] }, { type: 'close-trial' }];
    });
}
