/** Takes the derived figures off a state for saving, and works them out again on loading. */
import { parse } from '../../../sim/refusal.ts';
import type { Tables } from '../content/tables.ts';
import { swayOf } from './effects.ts';
import { freshFighter } from './fighters.ts';
import { foeSheet } from './foes.ts';
import { sheetOf } from './sheet.ts';
import {
  stateSchema,
  type Fighter,
  type SavedFighter,
  type SavedState,
  type Sheet,
  type State,
} from './state.ts';

function packFighter({ hp, mp, effects, blows, lastStandAt }: Fighter): SavedFighter {
  return { hp, mp, effects, blows, lastStandAt };
}

export function pack(state: State): SavedState {
  const { body, fight } = state;
  return { ...state, body: packFighter(body), fight: fight && { ...fight, body: packFighter(fight.body) } };
}

export function parseState(input: unknown, tables: Tables): State {
  const saved = parse(stateSchema, input, 'state');
  const { hero, body, fight } = saved;
  // Built on a fresh one, a fighter has the hidden class that every blow is compiled for.
  const revive = (fighter: SavedFighter, sheet: Sheet): Fighter =>
    Object.assign(freshFighter(sheet), fighter, { sway: swayOf(fighter, tables) });
  return {
    ...saved,
    body: revive(body, sheetOf(hero, tables)),
    fight: fight && { ...fight, body: revive(fight.body, foeSheet(fight.foe, tables)) },
  };
}
