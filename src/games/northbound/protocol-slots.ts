/** What may stand in a tower's slot. The rules and the bots both read this. */
import { isTower, SLOT_BUILDING_IDS } from './content/buildings.ts';
import type { Tables } from './content/tables.ts';
import type { Setup } from './protocol.ts';

/** Those of the mode, less the towers that are still locked. */
export function slotChoices({ setup, tables }: { setup: Setup; tables: Tables }): typeof SLOT_BUILDING_IDS {
  const { slots } = tables.modes[setup.mode];
  return SLOT_BUILDING_IDS.filter(
    (id) => slots[id] && !(isTower(id) && setup.locked?.includes(`tower:${id}`)),
  );
}
