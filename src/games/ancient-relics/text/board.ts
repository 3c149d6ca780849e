/** The board and the standing in whole sentences, for a screen reader. */
import { formatList, joinSentences } from '../../../kit/i18n.ts';
import { contentText } from '../../../locales/generated/ancient-relics/content.ts';
import { spokenText as text } from '../../../locales/generated/ancient-relics/spoken.ts';
import { isIdOf } from '../../../sim/ids.ts';
import { RELIC_IDS } from '../content/relics.ts';
import { columnOf, rowOf, type Cell } from '../protocol-cells.ts';
import type { Cleared } from '../protocol-script.ts';
import type { Goal, Guardian, Tomb } from '../protocol-view.ts';
import { goalName, guardianName, intentOf, laidWords, relicName } from './content.ts';

export const placeWords = (cell: number): string =>
  text().place({ row: rowOf(cell) + 1, column: columnOf(cell) + 1 });

export function cellWords({ piece, sand, chained }: Cell): string {
  const { cell } = text();
  if (!piece) return cell.hole;
  const { kind, special, layers, curse } = piece;
  const facts = [
    isIdOf(contentText().relics, kind) ? relicName(kind) : laidWords(kind).name,
    special && special !== kind && laidWords(special).name,
    layers > 1 && cell.layers({ layers }),
    chained && cell.chained,
    curse > 0 && cell.cursed({ moves: curse }),
    sand > 0 && cell.sand({ layers: sand }),
  ];
  return formatList(facts.filter((fact) => typeof fact === 'string'));
}

/** How many of each relic a wave takes. */
export function relicsIn(gone: Cleared['gone']): string {
  const counted = RELIC_IDS.flatMap((id) => {
    const count = gone.filter(({ piece }) => piece.kind === id).length;
    return count > 0 ? text().counted({ relic: relicName(id), count }) : [];
  });
  return formatList(counted);
}

export const goalWords = ({ goal, left }: Goal): string => text().goal({ goal: goalName(goal), left });

export const vitalsWords = (tomb: Tomb): string => text().vitals(tomb);

/** What a guardian will do, and what ails it. */
export function plightOf(guardian: Guardian): string {
  const { poison, riddle } = guardian;
  return joinSentences([
    intentOf(guardian),
    riddle && text().riddle({ relic: relicName(riddle) }),
    poison > 0 && text().poison({ poison }),
  ]);
}

export function guardianWords(guardian: Guardian): string {
  const { kind, hp } = guardian;
  return joinSentences([text().guardian({ name: guardianName(kind), hp }), plightOf(guardian)]);
}
