/** What the view shows of a hero's past: notices, honours, the codex and the charts. */
import type { AchievementId, TallyId, TitleId } from './content/honours.ts';
import type { AffixId, BaseId } from './content/items.ts';
import type { SetId } from './content/sets.ts';
import type { SplitId } from './content/systems.ts';
import type { Entry } from './protocol-log.ts';
import type { FoeId } from './protocol-things.ts';

export interface Sample {
  seconds: number;
  level: number;
  gold: number;
  deaths: number;
}

export interface RecordsView {
  /** Deaths, bosses, rare finds, new systems and honours, oldest first. They outlast the log. */
  notices: { n: number; atSeconds: number; entry: Entry; read: boolean }[];
  achievements: { id: AchievementId; earned: boolean; value: number; atLeast: number }[];
  titles: TitleId[];
  title: TitleId | null;
  codex: { kills: Partial<Record<FoeId, number>>; bases: BaseId[]; affixes: AffixId[]; sets: SetId[] };
  tally: Record<TallyId, number>;
  history: Sample[];
  /** In game seconds: divide by `timeAttack.speed` for a time attack's clock. */
  splits: { id: SplitId; seconds: number }[];
}
