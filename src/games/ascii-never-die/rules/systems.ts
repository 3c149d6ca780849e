import type { SystemId } from '../content/systems.ts';
import type { World } from './state.ts';

export function hasOpened({ state, tables }: World, system: SystemId): boolean {
  return state.hero.level >= tables.systems[system];
}
