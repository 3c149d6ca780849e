/** Lazy feet, which avoid nothing. The game must not be won by them. */
import { atan2, clamp, cos, hypot, sin } from '../../../sim/maths.ts';
import type { Tables } from '../content/tables.ts';
import { steer, type Command, type View } from '../protocol.ts';
import { look } from './sight.ts';

const dodging = ({ hero }: View): Command[] => (hero.dodgeCharge === 1 ? [{ type: 'dodge' }] : []);

/** Runs round at that many metres from the centre, and dodges whenever it can. */
export function circling(metres: number): (view: View) => Command[] {
  return (view) => {
    const { hero } = view;
    const inward = clamp((hypot(hero.x, hero.y) - metres) * 0.3, -1.2, 1.2);
    const radians = atan2(hero.y, hero.x) + Math.PI / 2 + inward;
    return [steer(cos(radians), sin(radians)), ...dodging(view)];
  };
}

/** Walks straight at the demand, or else the boss or the nearest enemy. It avoids nothing, and dodges whenever it can. */
export function barging(tables: Tables): (view: View) => Command[] {
  return (view) => {
    const { hero, tour, king, fixtures } = view;
    const anchor = fixtures.find(({ kind, progress }) => kind === 'anchor' && progress < 1);
    const demanded = tour?.demand?.kind === 'daring' ? null : tour?.demand?.place;
    const { x, y } = demanded ?? anchor ?? king ?? look(view, tables).prey;
    return [steer(x - hero.x, y - hero.y), ...dodging(view)];
  };
}
