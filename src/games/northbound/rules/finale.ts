/** The last portal's phases. */
import { itemAt } from '../../../sim/ids.ts';
import { cos, sin } from '../../../sim/maths.ts';
import { PHASE_IDS } from '../content/raids.ts';
import type { FinaleView } from '../protocol-view.ts';
import { note } from './chronicle.ts';
import { isBeyondLeash, postGuards } from './garrisons.ts';
import { gainMana } from './mana.ts';
import { enemyPortals, LAST_PORTAL } from './network.ts';
import { enemyPortalHp } from './pressure.ts';
import { loose } from './spawning.ts';
import { ticks, type Hero, type Match } from './state.ts';

function endsAtHealth({ state, tables }: Match): number {
  return tables.finale.enabled ? (PHASE_IDS.length - 1 - state.breaks) / PHASE_IDS.length : 0;
}

/** No blow takes the last portal below this HP in the present phase. */
export function phaseFloor(match: Match): number {
  return enemyPortalHp(match, LAST_PORTAL) * endsAtHealth(match);
}

export function sealOnLastPortal({ state, tables }: Match): number {
  const others = enemyPortals(state).filter((id) => id !== LAST_PORTAL).length;
  return tables.finale.enabled ? Math.min(1, others * tables.finale.sealShare) : 0;
}

export function finaleView(match: Match): FinaleView | null {
  if (!match.tables.finale.enabled) return null;
  const phase = itemAt(PHASE_IDS, match.state.breaks);
  return { phase, endsAtHealth: endsAtHealth(match), seal: sealOnLastPortal(match) };
}

export function breakPhase(match: Match): void {
  const { state, tables } = match;
  const phase = itemAt(PHASE_IDS, ++state.breaks);
  const mana = tables.finale.spillMana;
  gainMana(match, mana);
  postGuards(match, LAST_PORTAL);
  state.sites[LAST_PORTAL].shootAt = state.tick + ticks(tables.finale.phases[phase].everySeconds);
  note(match, 'phase', { site: LAST_PORTAL });
  match.emit({ type: 'phase-began', phase, mana });
}

/** The row lies along the way that the hero faces, so the way out is to the side. */
function markGround({ state, tables }: Match, { x, y, facing }: Hero, blasts: number): void {
  const { apartMetres, fuseSeconds } = tables.finale.blast;
  for (let place = 0; place < blasts; place++) {
    const metres = (place - Math.floor((blasts - 1) / 2)) * apartMetres;
    loose(state, 'blast', { x: x + cos(facing) * metres, y: y + sin(facing) * metres }, 0, fuseSeconds);
  }
}

export function strikeFromLastPortal(match: Match): void {
  const { state, tables } = match;
  const site = state.sites[LAST_PORTAL];
  if (!tables.finale.enabled || !site.awake || state.tick < site.shootAt) return;
  const { everySeconds, blasts } = tables.finale.phases[itemAt(PHASE_IDS, state.breaks)];
  site.shootAt = state.tick + ticks(everySeconds);
  for (const hero of state.heroes) {
    if (hero.hp > 0 && !isBeyondLeash(match, LAST_PORTAL, hero)) markGround(match, hero, blasts);
  }
}
