/** Leaves every setting alone, and looks in every two hours to answer the story. */
import type { Bot, JsonObject } from '../../../sim/game.ts';
import { itemAt } from '../../../sim/ids.ts';
import { pick, seedRandom, type Random } from '../../../sim/random.ts';
import type { StanceId } from '../content/heroes.ts';
import { FINAL_BOSS, LEANING_IDS } from '../content/story.ts';
import { CLASS_IDS, RACE_IDS } from '../content/tables.ts';
import type { AsciiProtocol, Command, View } from '../protocol.ts';

export const BOT_STREAM = 7;

/** Any hundred seeds in a row give each pair of race and class once. */
export function pairOf(seed: number): JsonObject {
  const race = itemAt(RACE_IDS, seed % RACE_IDS.length);
  return { race, class: itemAt(CLASS_IDS, Math.floor(seed / RACE_IDS.length) % CLASS_IDS.length) };
}

export function followStory({ story, hero }: View, random: Random): Command[] {
  if (!story.prologueRead) return [{ type: 'read-prologue' }];
  if (story.waiting) return [{ type: 'choose', act: story.waiting, leaning: pick(random, LEANING_IDS) }];
  return story.finale === 'ready' && hero.safeSeconds === 0 ? [{ type: 'challenge', boss: FINAL_BOSS }] : [];
}

export function idler(stance: StanceId): Bot<AsciiProtocol> {
  return {
    lookEveryTicks: 7200,
    setup: (seed) => ({ ...pairOf(seed), stance }),
    start({ seed }) {
      const random = seedRandom(seed, BOT_STREAM);
      return { look: (view) => followStory(view, random) };
    },
  };
}
