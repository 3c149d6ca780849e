import type { Bot, JsonObject } from '../../../sim/game.ts';
import { itemAt } from '../../../sim/ids.ts';
import { seedRandom } from '../../../sim/random.ts';
import { HERO_IDS } from '../content/heroes.ts';
import { perksOf } from '../protocol-fight.ts';
import type { AncientRelics } from '../protocol.ts';
import { chooseAtRandom, chooseWell, type Chooser } from './choices.ts';
import { giving, habit, largest, lowest, type Mover } from './habits.ts';
import { bestMove, type Effort } from './search.ts';

const EFFORT: Effort = [
  { best: Infinity, tries: 1, deep: false },
  { best: 14, tries: 3, deep: false },
  { best: 5, tries: 2, deep: true },
  { best: 2, tries: 3, deep: true },
];

/** More tries win no more tombs, but they do score more in the daily. */
const DAILY_EFFORT = EFFORT.map((round) => ({ ...round, tries: round.tries * 2 }));

const searching: Mover = (scene, random) =>
  bestMove(scene, random, scene.setup.mode === 'daily' ? DAILY_EFFORT : EFFORT);
const glancing = habit(largest, 3);

/** It takes each hero in turn, and sends one command at each look. */
function botOf(move: Mover, choose: Chooser): Bot<AncientRelics> {
  return {
    lookEveryTicks: 1,
    setup: (seed): JsonObject => ({ hero: itemAt(HERO_IDS, seed % HERO_IDS.length) }),
    start({ seed, seat, setup, tables }) {
      const random = seedRandom(seed, 1 + seat);
      return {
        look(view) {
          const { turn, held, phase, tomb } = view;
          if (turn !== seat || held || phase === 'won' || phase === 'lost') return [];
          const scene = { view, setup, tables, perks: perksOf(tables, tomb?.charms ?? []) };
          return [tomb && phase !== 'move' ? choose(scene, tomb, random) : move(scene, random)];
        },
      };
    },
  };
}

export const bots: Record<string, Bot<AncientRelics>> = {
  idle: { lookEveryTicks: 1, start: () => ({ look: () => [] }) },
  random: botOf(habit(largest, 1), chooseAtRandom),
  /** Notices three swaps, and takes the largest. */
  novice: botOf(glancing, chooseAtRandom),
  greedy: botOf(habit(largest), chooseWell),
  expert: botOf(searching, chooseWell),
  /** The expert's moves, with doors, charms and wares at random. */
  careless: botOf(searching, chooseAtRandom),
  /** Lazy tricks: always the lowest swap, always damage, always shield and healing. */
  bottom: botOf(habit(lowest), chooseWell),
  striker: botOf(habit(giving('strike', 'shot')), chooseWell),
  turtle: botOf(habit(giving('shield', 'heal')), chooseWell),
  /** Holds a duo's seat that has no person in it. */
  partner: botOf(
    (scene, random) => (scene.setup.partner === 'easy' ? glancing : searching)(scene, random),
    chooseWell,
  ),
};
