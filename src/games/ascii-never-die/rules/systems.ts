import type { SystemId } from '../content/systems.ts';
import type { World } from './state.ts';

const TRADES: readonly SystemId[] = ['shops', 'enhancing', 'fusing', 'recompiling'];

export function hasOpened({ state, tables }: World, system: SystemId): boolean {
  return state.hero.level >= tables.systems[system] && (tables.life.trades || !TRADES.includes(system));
}
