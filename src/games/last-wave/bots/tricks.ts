/** Lazy feet, which look at nothing but the hero. The game must not be won by them. */
import { atan2, clamp, cos, hypot, sin } from '../../../sim/maths.ts';
import { steer, type Command, type View } from '../protocol.ts';

/** Runs round at that many metres from the centre, and dodges whenever it can. */
export function circling(metres: number): (view: View) => Command[] {
  return ({ hero }) => {
    const inward = clamp((hypot(hero.x, hero.y) - metres) * 0.3, -1.2, 1.2);
    const radians = atan2(hero.y, hero.x) + Math.PI / 2 + inward;
    return [
      steer(cos(radians), sin(radians)),
      ...(hero.dodgeCharge === 1 ? [{ type: 'dodge' as const }] : []),
    ];
  };
}
