/** What a night will be like, settled before its day is spent. */
import { itemAt } from '../../../../sim/ids.ts';
import { pick, pickSeveral, type Random } from '../../../../sim/random.ts';
import { WALL_SEGMENTS } from '../../content/field.ts';
import { BOSS_IDS, CONDITION_IDS, type Tables } from '../../content/tables.ts';
import { SEGMENTS } from './posts.ts';
import type { Siege } from './state.ts';

const OUTER_SEGMENTS = [0, WALL_SEGMENTS - 1];

/** No boss comes twice until all have come. */
export function drawBosses(random: Random, { nights }: Tables): Siege['bosses'] {
  const order = pickSeveral(random, BOSS_IDS, BOSS_IDS.length);
  let drawn = 0;
  return nights.map(({ boss }) => (boss ? itemAt(order, drawn++ % order.length) : null));
}

export function drawForecast(
  random: Random,
  tables: Tables,
  night: number,
  history: Siege['history'],
): Pick<Siege, 'forecast' | 'conditions' | 'history'> {
  const lasting = CONDITION_IDS.filter((id) => tables.siege.always[id]);
  const fresh = CONDITION_IDS.filter(
    (id) => tables.conditions[id].firstNight <= night && !history.includes(id) && !lasting.includes(id),
  );
  const condition = pick(random, fresh.length > 0 ? fresh : CONDITION_IDS);
  const conditions = [condition, ...lasting.filter((id) => id !== condition)];
  const rows = conditions.map((id) => tables.conditions[id]);
  const gap = rows.some((row) => row.gap) ? pick(random, OUTER_SEGMENTS) : null;
  const fronts = rows.some((row) => row.wind) ? OUTER_SEGMENTS : SEGMENTS;
  const front = pick(
    random,
    fronts.filter((segment) => segment !== gap),
  );
  return {
    forecast: { condition, front, gap, followed: false },
    conditions,
    history: [...history, condition],
  };
}
