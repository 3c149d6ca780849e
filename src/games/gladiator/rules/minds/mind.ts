/** The machine: a mind with the temper of its level, or of the Ladder's opponent. */
import * as v from 'valibot';
import type { Tables } from '../../content/tables.ts';
import { BEAT_TICKS, forgetRound, mindFields, newMind } from '../../protocol-mind-state.ts';
import { beat } from '../../protocol-mind.ts';
import type { Side, Sight } from '../../protocol-view.ts';
import { LEVELS, type Input, type Level } from '../../protocol.ts';

const STREAM = 50;

export const mindSchema = v.object({ ...mindFields, level: v.picklist(LEVELS) });
export type Mind = v.InferOutput<typeof mindSchema>;

export function createMind(seed: number, { level }: { level: Level }): Mind {
  return { ...newMind(seed, STREAM), level };
}

export const beginRound = forgetRound;

export const isDueToThink = (clockTicks: number): boolean => clockTicks % BEAT_TICKS === 0;

export function think(mind: Mind, sight: Sight, side: Side, tables: Tables): readonly Input[] {
  const { opponent } = sight.fighters[side];
  const temper = opponent ? tables.minds.named[opponent] : tables.minds.levels[mind.level];
  return beat(mind, temper, sight, side, tables);
}
