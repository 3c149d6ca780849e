/** The bonuses that Reboot, kernels and the Stack's patches add to a sheet. A duel's hero has none of them. */
import { idsOf } from '../../../sim/ids.ts';
import type { Bonuses } from '../content/figures.ts';
import { PATCH_IDS, type Tables } from '../content/tables.ts';
import type { Boot } from '../protocol-reboot.ts';
import type { Source } from '../protocol.ts';
import type { Hero } from './state.ts';

export type Gift = [Source, Bonuses];

export function bootGifts({ nodes, minor, kernel, prizes }: Boot, tables: Tables): Gift[] {
  const gifts = nodes.map((node): Gift => [{ kind: 'node', node }, tables.reboot[node].bonuses]);
  if (minor && tables.life.minorTrait)
    gifts.push([{ kind: 'minor', class: minor }, tables.classes[minor].trait]);
  if (kernel) gifts.push([{ kind: 'kernel', kernel }, tables.kernels[kernel].bonuses]);
  for (const won of prizes) gifts.push([{ kind: 'prize', kernel: won }, tables.kernels[won].prize]);
  return gifts;
}

export function patchGifts(bought: NonNullable<Hero['patches']>, tables: Tables): Gift[] {
  return PATCH_IDS.map((patch) => {
    const bonuses = { ...tables.patches[patch] };
    for (const figure of idsOf(bonuses)) bonuses[figure] = (bonuses[figure] ?? 0) * bought[patch];
    return [{ kind: 'patch', patch }, bonuses];
  });
}
