/** Who stands where on the wall. */
import { WALL_SEGMENTS } from '../../content/field.ts';
import type { SurvivorId, SurvivorRow } from '../../content/survivors.ts';
import type { World } from '../state.ts';
import type { Siege } from './state.ts';

export const SEGMENTS = Array.from({ length: WALL_SEGMENTS }, (_, segment) => segment);

/** The figures of a skill, and where it is used, if someone on their feet on the wall has it. */
export function skillAtWork<Skill extends keyof SurvivorRow>(
  { state, tables }: World,
  skill: Skill,
): { segment: number; figures: NonNullable<SurvivorRow[Skill]> } | undefined {
  if (!state.siege) return undefined;
  for (const { id, segment, perilTicks } of state.siege.crew) {
    const figures = tables.survivors[id][skill];
    if (figures !== undefined && segment !== null && perilTicks === null) return { segment, figures };
  }
  return undefined;
}

/** The empty segment that is nearest to tonight's front; null if there is none. */
export function freePost({ crew, forecast: { front, gap } }: Siege): number | null {
  const free = SEGMENTS.filter((segment) => segment !== gap && !crew.some((one) => one.segment === segment));
  return free.sort((a, b) => Math.abs(a - front) - Math.abs(b - front))[0] ?? null;
}

export function post({ emit }: World, siege: Siege, id: SurvivorId, segment: number | null): void {
  const survivor = siege.crew.find((one) => one.id === id);
  if (!survivor || (segment !== null && segment === siege.forecast.gap)) return;
  const holder = segment === null ? undefined : siege.crew.find((one) => one.segment === segment);
  if (holder) holder.segment = survivor.segment;
  survivor.segment = segment;
  emit({ type: 'posted', survivor: id, segment });
}
