/** The champions who are not baited, but waited out or stripped of their guard. */
import { distance } from '../../../../sim/maths.ts';
import { scriptOf } from '../../content/scripts.ts';
import { scripted } from './scripted.ts';

export const dancer = scripted({});

export const beastmaster = scripted({
  // The view asks too, when the crowd is not in order.
  armoured({ state, tables }, boss) {
    const beasts = scriptOf(tables, boss.kind).phases.flatMap(({ summons }) =>
      summons.map(({ enemy }) => enemy),
    );
    return state.enemies.some(
      (other) =>
        other.hp > 0 &&
        beasts.includes(other.kind) &&
        distance(other, boss) <= tables.stagecraft.beasts.metres,
    );
  },
});
