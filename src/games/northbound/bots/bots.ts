import type { IsOpen } from '../../../sim/career.ts';
import type { Bot, JsonObject } from '../../../sim/game.ts';
import { itemAt } from '../../../sim/ids.ts';
import { seedRandom } from '../../../sim/random.ts';
import { HERO_IDS } from '../content/hero.ts';
import { TICKS_PER_SECOND } from '../content/tables.ts';
import { layoutOf } from '../protocol-map.ts';
import { valleyFor, type Northbound } from '../protocol.ts';
import { Hands } from './player.ts';
import type { Style } from './scene.ts';

const LOOK_EVERY_TICKS = 4;
const FIRST_BOT_STREAM = 100;

const EXPERT: Style = {
  fights: true,
  march: 'steady',
  rebuilds: true,
  crystals: true,
  specials: 'thrifty',
  defends: true,
  returns: 'if-wise',
  picks: 'best',
  follows: false,
  alertness: 0.7,
  distraction: 0.25,
};

/** The open heroes take turns by seed. */
function setup(seed: number, { mode, isOpen }: { mode: string | undefined; isOpen: IsOpen }): JsonObject {
  const open = HERO_IDS.filter((id) => isOpen(`hero:${id}`));
  return mode === 'expedition' ? { hero: itemAt(open, seed % open.length) } : {};
}

/** The expert, but for these ways. */
function bot(ways: Partial<Style>): Bot<Northbound> {
  const style = { ...EXPERT, ...ways };
  return {
    lookEveryTicks: LOOK_EVERY_TICKS,
    setup,
    start: ({ setup, tables, seed, seat }) =>
      new Hands({
        setup,
        tables,
        style,
        layout: layoutOf(tables, valleyFor(setup, seed)),
        random: seedRandom(seed, FIRST_BOT_STREAM + seat),
        whim: seed,
      }),
  };
}

export const bots: Record<string, Bot<Northbound>> = {
  idle: { lookEveryTicks: TICKS_PER_SECOND * 60, start: () => ({ look: () => [] }) },
  expert: bot({}),
  ally: bot({ follows: true }),
  novice: bot({ picks: 'random', returns: 'always', alertness: 0.25, distraction: 0.6 }),
  turtle: bot({ march: 'never' }),
  towers: bot({ march: 'never', fights: false, specials: 'never' }),
  rusher: bot({ march: 'rush' }),
  headlong: bot({ defends: false, returns: 'never' }),
  masher: bot({ specials: 'lavish', picks: 'random', alertness: 0 }),
  'no-rebuild': bot({ rebuilds: false }),
  'no-special': bot({ specials: 'never' }),
  'no-crystals': bot({ crystals: false }),
  'no-return': bot({ returns: 'never' }),
  'random-picks': bot({ picks: 'random' }),
  'p2-first': bot({ march: 'leapfrog' }),
};
