import { ACHIEVEMENT_IDS } from '../content/tables.ts';
import type { RecordsView } from '../protocol.ts';
import { copy } from './copy.ts';
import { measureOf } from './honours.ts';
import type { World } from './state.ts';

export function viewRecords({ state, tables }: World): RecordsView {
  const { notices, titles, codex, tally, splits } = state;
  return {
    ...copy({ notices, titles, codex, tally, splits }),
    achievements: ACHIEVEMENT_IDS.map((id) => {
      const { measure, atLeast } = tables.achievements[id];
      return { id, earned: state.achievements.includes(id), value: measureOf(state, measure), atLeast };
    }),
    title: state.hero.title,
    history: state.history.samples.map((sample) => ({ ...sample })),
  };
}
