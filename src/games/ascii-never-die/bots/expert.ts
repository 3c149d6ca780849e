/** Looks in every half hour, and plays the menus well. */
import type { Bot } from '../../../sim/game.ts';
import { seedRandom } from '../../../sim/random.ts';
import type { AsciiProtocol, Command, View } from '../protocol.ts';
import { BOT_STREAM, followStory, pairOf } from './idler.ts';

function recover({ task, graves, errand }: View): Command[] {
  if (task.id === 'dead') return [{ type: 'resurrect' }];
  const grave = graves.findLast(({ upgrades, forecast }) => forecast.verdict !== 'deadly' && upgrades > 0);
  return grave && !errand ? [{ type: 'reclaim', grave: grave.id }] : [];
}

function chooseStance({ regions, region, hero }: View): Command[] {
  const stance = regions.find(({ id }) => id === region)?.forecast.verdict === 'safe' ? 'reckless' : 'bold';
  return stance === hero.stance ? [] : [{ type: 'stance', stance }];
}

function train({ skills, rules, hero }: View): Command[] {
  return skills
    .filter(
      ({ id, trainPrice }) =>
        rules.some(({ skill }) => skill === id) && (trainPrice ?? Infinity) <= hero.gold,
    )
    .map(({ id }) => ({ type: 'train', skill: id }));
}

export const expert: Bot<AsciiProtocol> = {
  lookEveryTicks: 1800,
  setup: pairOf,
  start({ seed }) {
    const random = seedRandom(seed, BOT_STREAM);
    return {
      look: (view) => [...followStory(view, random), ...recover(view), ...chooseStance(view), ...train(view)],
    };
  },
};
