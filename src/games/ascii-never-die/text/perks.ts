/** What a node of the Reboot tree, a kernel and a twist do, in words that are filled from their rows. */
import { careerText } from '../../../locales/generated/ascii-never-die/career.ts';
import { rebootText } from '../../../locales/generated/ascii-never-die/reboot.ts';
import { fill, type Fillable } from '../../../locales/message.ts';
import type { Json } from '../../../sim/game.ts';
import type { KernelId } from '../content/kernels.ts';
import type { NodeId, Perk } from '../content/reboot.ts';
import type { Tables } from '../content/tables.ts';
import { SKILL_FACTORS, type TwistId } from '../content/twists.ts';
import { duration } from './duration.ts';
import { bonusList } from './names.ts';

/** `bonuses` is empty if there are none. */
export interface PerkWords {
  name: string;
  about: string;
  bonuses: string;
}

function numbersIn(figures: Json): number[] {
  if (typeof figures === 'number') return [figures];
  return typeof figures === 'object' && figures !== null ? Object.values(figures).flatMap(numbersIn) : [];
}

/** A message names the first two numbers among the figures: as `n` and `m`, or as the lengths of time `nTime` and `mTime`. */
function fillFromFigures(
  message: Fillable<{ n: number; m: number; nTime: string; mTime: string } & typeof SKILL_FACTORS>,
  figures: Json,
): string {
  const [n = 0, m = 0] = numbersIn(figures);
  return fill(message, { ...SKILL_FACTORS, n, m, nTime: duration(n), mTime: duration(m) });
}

function perkWords(
  { name, about }: { name: string; about: Parameters<typeof fillFromFigures>[0] },
  { figures, bonuses }: Perk,
): PerkWords {
  return { name, about: fillFromFigures(about, figures), bonuses: bonusList(bonuses) };
}

export function nodeWords(node: NodeId, { reboot }: Pick<Tables, 'reboot'>): PerkWords {
  return perkWords(rebootText().nodes[node], reboot[node]);
}

export function twistWords(
  twist: TwistId,
  { twists }: Pick<Tables, 'twists'>,
): { name: string; blurb: string } {
  const { name, blurb } = careerText().twists[twist];
  return { name, blurb: fillFromFigures(blurb, twists[twist].figures) };
}

export function kernelWords(
  kernel: KernelId,
  { kernels }: Pick<Tables, 'kernels'>,
): PerkWords & { prize: string; prizeBonuses: string } {
  const words = rebootText().kernels[kernel];
  const row = kernels[kernel];
  return { ...perkWords(words, row), prize: words.prize, prizeBonuses: bonusList(row.prize) };
}
