/** The numbers that rise from the fighters, and the skills that fly between them. */
import type { JSX } from 'preact';
import { formatNumber } from '../../../../kit/i18n.ts';
import { commonText } from '../../../../locales/generated/ascii-never-die/common.ts';
import { contentText } from '../../../../locales/generated/ascii-never-die/content.ts';
import type { Entry } from '../../protocol.ts';
import { brief, itemName, money } from '../../text/names.ts';
import { SIGILS, toneOf } from '../art/sigils.ts';
import type { Happening } from '../desk.ts';
import { atCell } from './theatre.tsx';

/** The cell that each kind of pop rises from. */
const ANCHORS = { hero: [-20, 25], foe: [15, 31], giant: [6, 38], spoils: [12, 13], loot: [0, 21] } as const;
const IMPACT = '\\ | /\n- * -\n/ | \\';

interface Pop {
  over: keyof typeof ANCHORS;
  look: string;
  words: string;
  caption?: string;
}

function popOf(entry: Entry): Pop | null {
  switch (entry.type) {
    case 'attack':
    case 'hurt': {
      const [over, tone] = entry.type === 'attack' ? (['foe', 'amber'] as const) : (['hero', 'red'] as const);
      const caption = entry.result === 'hit' ? '' : commonText().pops[entry.result];
      if (entry.damage === 0) return { over, look: 'plain', words: caption };
      const words = `${over === 'hero' ? '-' : ''}${formatNumber(entry.damage)}`;
      return { over, look: entry.result === 'crit' ? `${tone} loud` : tone, words, caption };
    }
    case 'heal':
      return { over: entry.who, look: 'green', words: `+${formatNumber(entry.amount)}` };
    case 'suffer':
      return { over: entry.who, look: 'violet', words: `-${formatNumber(entry.damage)}` };
    case 'win':
      return {
        over: 'spoils',
        look: 'violet',
        words: contentText().amounts.xp({ n: `+${brief(entry.xp)}` }),
        caption: `+${money(entry.gold)}`,
      };
    case 'loot':
      return { over: 'loot', look: entry.item.rarity, words: '', caption: `[${itemName(entry.item)}]` };
    default:
      return null;
  }
}

/** Whether the scene has anything to show for a line of the log. */
export function isActed(entry: Entry): boolean {
  return entry.type === 'meet' || entry.type === 'cast' || popOf(entry) !== null;
}

export function Pops({
  happenings,
  beat,
  giant,
}: {
  happenings: readonly Happening[];
  beat: number;
  giant: boolean;
}): JSX.Element {
  return (
    <>
      {happenings.map(({ n, entry, beat: born }) => {
        const age = Math.max(0, beat - born);
        const pop = popOf(entry);
        const skill = entry.type === 'attack' ? entry.skill : null;
        if (!pop) return null;
        const [column, row] = ANCHORS[giant && pop.over === 'foe' ? 'giant' : pop.over];
        const lands = beat > 0 && age <= 1 && entry.type === 'attack' && entry.damage > 0;
        // Lines of one turn have consecutive serials, so this keeps their numbers apart.
        return (
          <div key={n} class="layer">
            <div class="layer" style={atCell(column + (n % 3) * 3 - 3, row - (n % 3) * 2 + age)}>
              <p class={`pop ${pop.look}`}>
                {pop.caption && <small>{pop.caption}</small>}
                {pop.words && <b>{pop.words}</b>}
              </p>
            </div>
            {lands && (
              <div class="layer" style={atCell(column - 6, 22)}>
                <p class="pop sigil">{IMPACT}</p>
              </div>
            )}
            {skill && age <= 2 && (
              <div class="layer" style={atCell(age * 11 - 14, 15 + age)}>
                <p class={`pop sigil bolt  ${toneOf(skill)}`}>{SIGILS[skill]}</p>
              </div>
            )}
          </div>
        );
      })}
    </>
  );
}
