/** The numbers that rise from the fighters, and the skills that fly between them. */
import type { JSX } from 'preact';
import { formatNumber } from '../../../../kit/i18n.ts';
import type { Entry, Side } from '../../protocol.ts';
import { say } from '../../text/lines.ts';
import { POPS } from '../../text/log.ts';
import { itemName } from '../../text/names.ts';

import { SIGILS, toneOf } from '../art/sigils.ts';
import type { Happening } from '../desk.ts';
import { atCell } from './theatre.tsx';

interface Pop {
  over: Side;
  look: string;
  words: string;
  caption?: string;
}

function popOf(entry: Entry): Pop | null {
  switch (entry.type) {
    case 'attack':
    case 'hurt': {
      const [over, tone] = entry.type === 'attack' ? (['foe', 'amber'] as const) : (['hero', 'red'] as const);
      const caption = entry.result === 'hit' ? '' : say(POPS[entry.result]);
      if (entry.damage === 0) return { over, look: 'plain', words: caption };
      const words = `${over === 'hero' ? '-' : ''}${formatNumber(entry.damage)}`;
      return { over, look: entry.result === 'crit' ? `${tone} loud` : tone, words, caption };
    }
    case 'heal':
      return { over: entry.who, look: 'green', words: `+${formatNumber(entry.amount)}` };
    case 'suffer':
      return { over: entry.who, look: 'violet', words: `-${formatNumber(entry.damage)}` };
    case 'level':
      return { over: 'hero', look: 'violet loud', words: String(entry.level), caption: say(POPS.level) };
    case 'loot':
      return { over: 'foe', look: entry.item.rarity, words: '', caption: `[${itemName(entry.item)}]` };
    default:
      return null;
  }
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
        const [column, row] = pop.over === 'hero' ? [-22, 24] : giant ? [6, 39] : [15, 31];
        // Lines of one turn have consecutive serials, so this keeps their numbers apart.
        return (
          <div key={n} class="layer pops">
            <div class="layer" style={atCell(column + (n % 3) * 3 - 3, row - (n % 3) * 2 + age)}>
              <p class={`pop ${pop.look}`}>
                <small>{pop.caption}</small>
                {pop.words}
              </p>
            </div>
            {skill && age <= 2 && (
              <div class="layer" style={atCell(age * 11 - 14, 15 + age)}>
                <p class={`pop bolt ${toneOf(skill)}`}>{SIGILS[skill]}</p>
              </div>
            )}
          </div>
        );
      })}
    </>
  );
}
