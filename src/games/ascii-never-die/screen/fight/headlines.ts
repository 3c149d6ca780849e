/** The moments that are announced across the scene. */
import { commonText } from '../../../../locales/generated/ascii-never-die/common.ts';
import { contentText } from '../../../../locales/generated/ascii-never-die/content.ts';
import { daemonsText } from '../../../../locales/generated/ascii-never-die/daemons.ts';
import { foesText } from '../../../../locales/generated/ascii-never-die/foes.ts';
import { honoursText } from '../../../../locales/generated/ascii-never-die/honours.ts';
import type { Entry } from '../../protocol.ts';
import { questName } from '../../text/names.ts';
import { frameName } from './whereabouts.ts';

export interface Headline {
  tone: string;
  caption: string;
  words: string;
}

function headline(tone: string, caption: string, words: string): Headline {
  return { tone, caption, words };
}

export function headlineOf(entry: Entry): Headline | false {
  switch (entry.type) {
    case 'level':
      return headline('violet', commonText().headlines.level, commonText().level({ n: entry.level }));
    case 'skill':
      return (
        entry.rank === 1 &&
        headline('cyan', commonText().headlines.skill, contentText().skills[entry.skill].name)
      );
    case 'achievement':
      return headline(
        'amber',
        commonText().headlines.achievement,
        honoursText().achievements[entry.achievement],
      );
    case 'quest':
      return entry.done && headline('green', commonText().headlines.quest, questName(entry.quest));
    case 'arrive':
      return headline('green', commonText().headlines.arrive, contentText().regions[entry.region].name);
    case 'meet':
      return (
        entry.rank === 'boss' && headline('red', commonText().headlines.boss, foesText()[entry.foe].name)
      );
    case 'phase':
      return headline('red', commonText().headlines.phase, `v${entry.phase}.0`);
    case 'win':
      return (
        entry.rank === 'boss' && headline('amber', commonText().headlines.beaten, foesText()[entry.foe].name)
      );
    case 'descend':
      return headline('cyan', commonText().headlines.descend, frameName(entry.depth));
    case 'frame':
      return entry.record && headline('amber', commonText().headlines.record, frameName(entry.depth));
    case 'unwind':
      return headline('red', commonText().headlines.unwind, frameName(entry.depth));
    case 'unique':
      return headline('amber', commonText().headlines.unique, daemonsText().uniques[entry.unique].name);
    default:
      return false;
  }
}
