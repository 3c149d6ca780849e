/** Players that see only the view, and whose hands follow their eyes after a human delay. */
import type { Bot, JsonObject } from '../../../sim/game.ts';
import { itemAt } from '../../../sim/ids.ts';
import { integer, seedRandom } from '../../../sim/random.ts';
import { HERO_IDS, TICKS_PER_SECOND } from '../content/tables.ts';
import type { Command, LastWave } from '../protocol.ts';
import { startFootwork, type Skill } from './footwork.ts';
import { startShopper } from './shopper.ts';

const LOOK_TICKS = 4;
const BOT_STREAM = 1;

const EXPERT: Skill = { delaySeconds: 0.27, dodges: true, wobbleRadians: 0.05, baitsTheKing: true };
const NOVICE: Skill = { ...EXPERT, dodges: false, wobbleRadians: 0.1, baitsTheKing: false };

function setup(seed: number): JsonObject {
  return { hero: itemAt(HERO_IDS, seed % HERO_IDS.length) };
}

/** `skill` is null for a bot that stands still. One that does not shop takes a card at random. */
function bot(skill: Skill | null, shops: boolean): Bot<LastWave> {
  return {
    lookEveryTicks: LOOK_TICKS,
    setup,
    start({ seed, setup: { hero }, tables }) {
      const random = seedRandom(seed, BOT_STREAM);
      const footwork = skill && startFootwork(skill, tables, random);
      const shopper = startShopper(hero, random);
      const delayTicks = Math.round((skill?.delaySeconds ?? 0) * TICKS_PER_SECOND);
      let decided: { dueTick: number; command: Command }[] = [];
      return {
        look(view, tick) {
          const { offer } = view;
          if (offer && shops) return [shopper(view, offer)];
          if (offer) return [{ type: 'pick', card: integer(random, 0, offer.cards.length - 1) }];
          for (const command of footwork?.(view) ?? []) decided.push({ dueTick: tick + delayTicks, command });
          const due = decided.filter(({ dueTick }) => dueTick <= tick);
          decided = decided.slice(due.length);
          return due.map(({ command }) => command);
        },
      };
    },
  };
}

export const bots = { idle: bot(null, false), novice: bot(NOVICE, false), expert: bot(EXPERT, true) };
