/** A fighter, and a fight, as they start. */
import type { DuelSide, EffectView } from '../protocol.ts';
import { CALM } from './effects.ts';
import type { Fight, Fighter, Foe, Sheet } from './state.ts';

/** Stands in for a foe that is no monster. Its rank makes rules and gear that wait for a strong foe count. */
export const STAND_IN: Foe = { id: 'idle-process', level: 1, rank: 'elite', region: 'boot-sector' };

export function freshFighter(sheet: Sheet): Fighter {
  return { hp: sheet.maxHp, mp: sheet.maxMp, effects: [], blows: 0, lastStandAt: 0, sheet, sway: CALM };
}

export function freshFight(foe: Foe, body: Fighter, heroHp: number): Fight {
  return {
    foe,
    body,
    grave: null,
    round: 0,
    herosTurn: true,
    phase: 0,
    beat: 0,
    announced: null,
    immune: null,
    studied: false,
    stolen: 0,
    drinks: 0,
    escaped: null,
    troubles: {
      startHp: heroHp,
      lowestHp: heroHp,
      unansweredDamage: 0,
      critDamage: 0,
      failedFlees: 0,
      effectDamage: 0,
      stalls: 0,
      unpaidHeals: 0,
    },
  };
}

export function viewEffects({ effects }: Fighter): EffectView[] {
  return effects.map(({ id, stacks, rounds }) => ({ id, stacks, rounds }));
}

export function viewSide(body: Fighter): DuelSide {
  const { maxHp, maxMp } = body.sheet;
  return { hp: body.hp, maxHp, mp: Math.floor(body.mp), maxMp, effects: viewEffects(body) };
}
