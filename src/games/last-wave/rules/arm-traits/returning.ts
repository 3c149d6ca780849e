import type { ArmTrait } from '../traits.ts';

/** The shot flies back to the hand, and strikes everyone afresh. */
export const returning: ArmTrait = {
  land(_, shot) {
    shot.returning = true;
    shot.struck = [];
  },
};
