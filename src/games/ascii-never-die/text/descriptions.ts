/** Descriptions that quote a figure of the rules. */
import { contentText } from '../../../locales/generated/ascii-never-die/content.ts';
import { fill } from '../../../locales/message.ts';
import type { FigureId } from '../content/figures.ts';
import type { BehaviourId } from '../content/monsters.ts';
import type { SystemId } from '../content/systems.ts';
import type { Tables } from '../content/tables.ts';
import { FUSED_ITEMS } from '../content/town.ts';
import { duration } from './duration.ts';
import { percent } from './names.ts';

export function describeFigure(figure: FigureId, { combat, mortality }: Tables): string {
  return fill(contentText().figures[figure].about, {
    blockShare: percent(combat.blockShare),
    rageBelow: percent(combat.rageBelow),
    momentumRounds: combat.momentumRounds,
    lastStandWait: duration(mortality.lastStandSeconds),
  });
}

export function describeBehaviour(behaviour: BehaviourId, { behaviours }: Tables): string {
  return fill(contentText().behaviours[behaviour].about, { turns: behaviours[behaviour].pattern.length });
}

export function describeSystem(system: SystemId): string {
  return fill(contentText().systems[system].about, { fusedItems: FUSED_ITEMS });
}
