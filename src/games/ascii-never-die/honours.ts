/** What the Hall of Fame shows of every hero together. */
import swords from 'game-icon:crossed-swords';
import trophy from 'game-icon:trophy-cup';
import type { Painter } from '../../kit/about.ts';
import type { CodexEntry, Honours } from '../../kit/honours.ts';
import { contentText } from '../../locales/generated/ascii-never-die/content.ts';
import { foesText } from '../../locales/generated/ascii-never-die/foes.ts';
import { honoursText } from '../../locales/generated/ascii-never-die/honours.ts';
import type { Progress } from '../../sim/game.ts';
import { idsOf, isIdOf } from '../../sim/ids.ts';
import { bosses } from './content/bosses.ts';
import { achievements, TALLY_IDS, titles } from './content/honours.ts';
import { bases } from './content/items.ts';
import { monsters } from './content/monsters.ts';
import { regions } from './content/regions.ts';
import type { FoeId } from './protocol.ts';
import { lookOf, SHINES } from './screen/art/cast.ts';
import { drawGear } from './screen/art/gear.ts';
import { paintSheet } from './screen/ascii/paint.ts';
import type { Drawing } from './screen/ascii/shapes.ts';
import { typeset } from './screen/ascii/typeset.ts';
import { goalOf } from './text/names.ts';

function portrait(draw: () => Drawing, rows: number): Painter {
  return (context, width, height) =>
    paintSheet(context, typeset(draw()), { x: width / 2, y: height * 0.94, rowHeight: height / rows });
}

function specimen(id: FoeId, { unlocks }: Progress): CodexEntry {
  const boss = isIdOf(bosses, id);
  return {
    id,
    name: foesText()[id].name,
    blurb: foesText()[id].about,
    known: unlocks.includes(`monster:${id}`),
    picture: portrait(() => lookOf(id, boss ? 'boss' : 'common').draw(0), boss ? 44 : 33),
  };
}

export const honours: Honours = {
  // One hero must do the whole of an achievement, so a lifetime's sums say nothing of how near it is.
  achievements: ({ unlocks }) =>
    idsOf(achievements).map((id) => {
      const title = idsOf(titles).find((each) => titles[each].earnedBy === id);
      return {
        id,
        name: honoursText().achievements[id],
        blurb: goalOf(achievements[id]),
        icon: title ? trophy : swords,
        reached: Number(unlocks.includes(`achievement:${id}`)),
        goal: 1,
        title: title && honoursText().titles[title],
      };
    }),

  codex: (lifetime) => [
    ...idsOf(regions).map((region) => ({
      name: contentText().regions[region].name,
      entries: [...idsOf(monsters).filter((id) => monsters[id].region === region), regions[region].boss].map(
        (id) => specimen(id, lifetime),
      ),
    })),
    {
      name: honoursText().things,
      entries: idsOf(bases).map((id) => ({
        id,
        name: contentText().bases[id],
        blurb: contentText().slots[bases[id].slot],
        known: lifetime.unlocks.includes(`item:${id}`),
        picture: portrait(() => drawGear(id, SHINES.rare), 19),
      })),
    },
  ],

  statistics: ({ counts, bests }) =>
    (['level', ...TALLY_IDS] as const).map((id) => ({
      name: honoursText().measures[id],
      value: bests[id] ?? counts[id] ?? 0,
    })),
};
