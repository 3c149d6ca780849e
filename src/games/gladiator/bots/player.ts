/** A mind in a seat: it fights, picks perks and does the Drill. */
import type { Bot } from '../../../sim/game.ts';
import { itemAt } from '../../../sim/ids.ts';
import { pick } from '../../../sim/random.ts';
import { FIGHTER_IDS } from '../content/fighters.ts';
import type { Temper } from '../content/minds.ts';
import type { Tables } from '../content/tables.ts';
import { BEAT_TICKS, forgetRound, newMind } from '../protocol-mind-state.ts';
import { beat, letGo } from '../protocol-mind.ts';
import type { View } from '../protocol-view.ts';
import type { Gladiator } from '../protocol.ts';
import { bestPerk } from './picks.ts';
import { asPupil } from './pupil.ts';

const FIRST_BOT_STREAM = 200;

export type Style = Temper | ((view: View, tables: Tables) => Temper);

export function botOf(style: Style, picks: 'best' | 'random' = 'best'): Bot<Gladiator> {
  return {
    lookEveryTicks: BEAT_TICKS,
    setup: (seed) => ({ fighter: itemAt(FIGHTER_IDS, seed % FIGHTER_IDS.length) }),
    start({ seed, seat, tables }) {
      let mind = newMind(seed, FIRST_BOT_STREAM + seat);
      return {
        look(view) {
          const { phase, ladder, drill, side } = view;
          if (phase === 'fight') {
            const temper = typeof style === 'function' ? style(view, tables) : style;
            return beat(
              mind,
              drill ? asPupil(temper, tables.lessons[drill.lesson].deed) : temper,
              view,
              side,
              tables,
            );
          }
          if (phase === 'choosing' && ladder) {
            const perk = picks === 'best' ? bestPerk(tables, ladder.offer) : pick(mind.random, ladder.offer);
            // What paid against the last opponent says nothing of the next.
            mind = newMind(seed + ladder.rung, FIRST_BOT_STREAM + seat);
            return perk ? [{ type: 'perk', perk }] : [];
          }
          const inputs = letGo(mind);
          forgetRound(mind);
          return inputs;
        },
      };
    },
  };
}
