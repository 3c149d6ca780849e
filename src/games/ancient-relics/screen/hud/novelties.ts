/** Which obstacles a board has, and which of them a chamber is the first to bring. */
import { LEGEND, type Chamber, type Mark } from '../../content/chamber-format.ts';
import { HAZARD_IDS, type LaidId } from '../../content/relics.ts';
import type { Tables } from '../../content/tables.ts';
import type { Cell } from '../../protocol-cells.ts';

/** A cell of a chamber's plan, or of the board. */
type Contents = Omit<Mark, 'kind' | 'special'> & { kind?: string; special?: string | null };

function bears({ kind, special, sand, chained, cursed }: Contents, id: LaidId): boolean {
  const laid: Partial<Record<LaidId, boolean>> = {
    sand: Boolean(sand),
    chain: Boolean(chained),
    curse: Boolean(cursed),
  };
  return laid[id] ?? (kind === id || special === id);
}

export function holds({ piece, sand, chained }: Cell, id: LaidId): boolean {
  return bears({ ...piece, sand, chained, cursed: Boolean(piece?.curse) }, id);
}

function laidIn({ layout, hazards }: Chamber): LaidId[] {
  const marks = [...new Set(layout.join(''))].flatMap((sign) => LEGEND[sign] ?? []);
  return HAZARD_IDS.filter((id) => hazards?.[id] || marks.some((mark) => bears(mark, id)));
}

export function noveltyOf(chamber: number, { chambers }: Tables): LaidId | undefined {
  const laid = Object.values(chambers).slice(0, chamber).map(laidIn);
  return laid.pop()?.find((id) => !laid.flat().includes(id));
}
