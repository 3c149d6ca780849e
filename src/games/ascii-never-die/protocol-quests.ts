/** Quests, as the log, the view and saves share them. */
import * as v from 'valibot';
import { amount, count } from '../../sim/schemas.ts';
import { id, tagged } from './protocol-things.ts';

export const goalSchema = v.variant('type', [
  /** `needed` is the level. */
  tagged('level', {}),
  tagged('boss', { boss: id.boss }),
  tagged('slay', { foe: id.foe }),
  tagged('cull', { family: id.family }),
  /** Items of this rarity or better. */
  tagged('collect', { rarity: id.rarity }),
  /** Gold from fights. */
  tagged('earn', {}),
  /** Elites of this kind, which come looking for the hero. */
  tagged('wanted', { foe: id.foe }),
  /** Dungeon floors. */
  tagged('delve', {}),
]);
export type Goal = v.InferOutput<typeof goalSchema>;

export const rewardSchema = v.object({
  xp: amount,
  gold: amount,
  item: v.nullable(id.rarity),
  potion: v.nullable(id.potion),
});
export type Reward = v.InferOutput<typeof rewardSchema>;

export const questSchema = v.object({
  id: count,
  kind: v.picklist(['main', 'side', 'bounty']),
  region: id.region,
  goal: goalSchema,
  needed: amount,
  done: amount,
  reward: rewardSchema,
});
export type Quest = v.InferOutput<typeof questSchema>;
