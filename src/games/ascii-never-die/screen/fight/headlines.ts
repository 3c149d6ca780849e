/** The moments that are announced across the scene. */
import type { Entry } from '../../protocol.ts';
import { COMMON } from '../../text/common.ts';
import { ACHIEVEMENTS } from '../../text/honours.ts';
import { say, type Line } from '../../text/lines.ts';
import { HEADLINES } from '../../text/log.ts';
import { foeEntry, questName } from '../../text/names.ts';
import { SKILLS } from '../../text/skills.ts';
import { REGIONS } from '../../text/world.ts';

export interface Headline {
  tone: string;
  caption: string;
  words: string;
}

function headline(tone: string, caption: Line, words: string): Headline {
  return { tone, caption: say(caption), words };
}

export function headlineOf(entry: Entry): Headline | false {
  switch (entry.type) {
    case 'level':
      return headline('violet', HEADLINES.level, say(COMMON.level, { n: entry.level }));
    case 'skill':
      return entry.rank === 1 && headline('cyan', HEADLINES.skill, say(SKILLS[entry.skill]));
    case 'achievement':
      return headline('amber', HEADLINES.achievement, say(ACHIEVEMENTS[entry.achievement]));
    case 'quest':
      return entry.done && headline('green', HEADLINES.quest, questName(entry.quest));
    case 'arrive':
      return headline('green', HEADLINES.arrive, say(REGIONS[entry.region]));
    case 'meet':
      return entry.rank === 'boss' && headline('red', HEADLINES.boss, say(foeEntry(entry.foe)));
    case 'phase':
      return headline('red', HEADLINES.phase, `v${entry.phase}.0`);
    case 'win':
      return entry.rank === 'boss' && headline('amber', HEADLINES.beaten, say(foeEntry(entry.foe)));
    default:
      return false;
  }
}
