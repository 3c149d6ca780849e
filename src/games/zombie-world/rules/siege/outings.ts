/** The day's places, and what is to be found at each. */
import { pickSeveral } from '../../../../sim/random.ts';
import { PART_IDS, PLACE_IDS, SURVIVOR_IDS, WEAPON_IDS } from '../../content/tables.ts';
import type { Find, Outing } from '../../protocol-siege.ts';
import type { World } from '../state.ts';
import type { Siege } from './state.ts';

export function drawOutings({ state, tables }: World, siege: Siege): Outing[] {
  const shuffled = <Item>(items: Item[]): Item[] => pickSeveral(state.random, items, items.length);
  const guns = shuffled(WEAPON_IDS.filter((id) => !state.guns[id].owned)).map((id): Find => ({
    kind: 'gun',
    id,
  }));
  const parts = shuffled(
    PART_IDS.filter((id) => state.guns[tables.parts[id].gun].owned && !siege.parts.includes(id)),
  ).map((id): Find => ({ kind: 'part', id }));
  const hasRoom = siege.crew.length < tables.crew.most;
  const strangers = shuffled(SURVIVOR_IDS.filter((id) => hasRoom && !siege.found.includes(id)));

  return pickSeveral(state.random, PLACE_IDS, tables.daytime.choices).map((place) => {
    const [first, second] = tables.places[place].hides === 'gun' ? [guns, parts] : [parts, guns];
    return { place, find: first.pop() ?? second.pop() ?? null, survivor: strangers.pop() ?? null };
  });
}
