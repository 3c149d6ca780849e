/** Looks in every half hour, and plays the menus well. */
import type { Bot } from '../../../sim/game.ts';
import { seedRandom } from '../../../sim/random.ts';
import type { TitleId } from '../content/honours.ts';
import type { AsciiProtocol, Command, View } from '../protocol.ts';
import { faceDaemons } from './daemons.ts';
import { BOT_STREAM, followStory, pairOf } from './idler.ts';
import { descend, patch, recompile } from './late-gold.ts';
import { spendCycles } from './reboot.ts';

const FAVOURITE_TITLES: TitleId[] = ['the-senior', 'the-helpdesk', 'the-exterminator'];
const OPENING: Command[] = [
  { type: 'orders', orders: { keepFrom: 'rare', enhanceTo: 9, hpPercent: 35 } },
  { type: 'stock', potion: 'hotfix', count: 6 },
  { type: 'stock', potion: 'crunch-time', count: 2 },
  { type: 'stock', potion: 'thermal-paste', count: 2 },
  { type: 'stock', potion: 'lucky-seed', count: 2 },
  { type: 'weigh', weight: 'fortune', value: 4 },
];

function recover({ task, graves, errand }: View): Command[] {
  if (task.id === 'dead') return [{ type: 'resurrect' }];
  const grave = graves.findLast(({ upgrades, forecast }) => forecast.verdict !== 'deadly' && upgrades > 0);
  return grave && !errand ? [{ type: 'reclaim', grave: grave.id }] : [];
}

/** The deepest dungeon that is ready pays best. */
function delve({ dungeons, errand, hero, story }: View): Command[] {
  const dungeon = dungeons.findLast(({ open, readyInSeconds }) => open && readyInSeconds === 0);
  const isBusy = errand !== null || hero.safeSeconds > 0 || story.finale !== 'locked';
  return dungeon && !isBusy ? [{ type: 'delve', dungeon: dungeon.id }] : [];
}

function takeBounties({ quests }: View): Command[] {
  return quests.board.map(({ id }) => ({ type: 'quest', quest: id, taken: true }));
}

function answerEvent({ event }: View): Command[] {
  return event ? [{ type: 'answer', event: event.id, bold: true }] : [];
}

function wearTitle({ titles, title }: View): Command[] {
  const best = FAVOURITE_TITLES.find((id) => titles.includes(id));
  return best && best !== title ? [{ type: 'title', title: best }] : [];
}

function spar({ open, arena }: View): Command[] {
  return open.includes('arena') && arena.purseInSeconds === 0
    ? [{ type: 'spar' }, { type: 'close-duel' }]
    : [];
}

export const expert: Bot<AsciiProtocol> = {
  lookEveryTicks: 1800,
  setup: (seed, { lifetime }) => ({ ...pairOf(seed), ...spendCycles(lifetime) }),
  start({ seed, tables }) {
    const random = seedRandom(seed, BOT_STREAM);
    return {
      look: (view) => [
        ...(view.story.prologueRead ? [] : OPENING),
        // Of two errands, the later one stands.
        ...descend(view),
        ...delve(view),
        ...recover(view),
        ...followStory(view, random),
        ...takeBounties(view),
        ...answerEvent(view),
        ...wearTitle(view),
        ...spar(view),
        ...faceDaemons(view, tables),
        ...recompile(view),
        ...patch(view),
      ],
    };
  },
};
