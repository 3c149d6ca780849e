/** The champions who are not baited, but waited out or stripped of their guard. */
import { distance } from '../../../../sim/maths.ts';
import { scripted } from './scripted.ts';

export const dancer = scripted(({ scripts }) => scripts.dancer, {});

export const beastmaster = scripted(({ scripts }) => scripts.beastmaster, {
  // The view asks too, when the crowd is not in order.
  armoured({ state, tables }, boss) {
    const beasts = tables.scripts.beastmaster.phases.flatMap(({ summons }) =>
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
