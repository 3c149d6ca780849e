/** The wider game's part of the view. A system's commands change nothing until it is in `open`. */
import type { DungeonId } from './content/dungeons.ts';
import type { EventId, Result } from './content/events.ts';
import type { StatId } from './content/figures.ts';
import type { AchievementId, TallyId, TitleId } from './content/honours.ts';
import type { AffixId, BaseId, RarityId } from './content/items.ts';
import type { SetId } from './content/sets.ts';
import type { SplitId, SystemId } from './content/systems.ts';
import type { PotionId } from './content/town.ts';
import type { Entry } from './protocol-log.ts';
import type { FoeId } from './protocol-things.ts';
import type { EffectView, Forecast, ItemView } from './protocol-view.ts';
import type { Card, Orders, Quest } from './protocol-wider.ts';

export interface QuestsView {
  /** The main quest, the side quest, and the bounties taken. They pay as soon as they are done. */
  active: Quest[];
  board: Quest[];
  boardInSeconds: number;
  /** Newest first. */
  journal: { atSeconds: number; quest: Quest }[];
}

export interface PotionView {
  id: PotionId;
  open: boolean;
  carried: number;
  /** How many the hero restocks to in town. */
  stock: number;
  price: number;
  /** What is left of an elixir that is working. */
  activeSeconds: number;
}

export interface DungeonView {
  id: DungeonId;
  open: boolean;
  readyInSeconds: number;
  clears: number;
  /** Against its keeper. */
  forecast: Forecast;
}

export interface EventView {
  id: EventId;
  /** Until it takes the safe answer. */
  inSeconds: number;
  stat: StatId;
  odds: number;
  /** With gold and experience worked out for this hero. */
  safe: Result;
  won: Result;
  lost: Result;
}

export interface DuelSide {
  hp: number;
  maxHp: number;
  mp: number;
  maxMp: number;
  effects: EffectView[];
}

export interface Duel {
  own: Card;
  rival: Card;
  seed: number;
  won: boolean;
  /**
   * Each turn's entries are told as the one who acts would log them: 'hero' is the actor and 'foe' the
   * other. Their `foe` id means nothing, and a `stall` with no effect is the actor being daunted.
   * `own` and `rival` are how the two stand after the turn.
   */
  turns: { actor: 'own' | 'rival'; entries: Entry[]; own: DuelSide; rival: DuelSide }[];
}

export interface ArenaView {
  /**
   * The hero as last enlisted. It is what a link shares and what fights, so that two players who have
   * swapped links see the same duel however their heroes have grown since.
   */
  card: Card | null;
  rating: number;
  /** Those met, best first. */
  ladder: { card: Card; rating: number; wins: number; losses: number; house: boolean }[];
  purse: number;
  purseInSeconds: number;
  /** From `duel` or `spar` until `close-duel`. It is already decided: the screen plays it back. */
  duel: Duel | null;
}

export interface Sample {
  seconds: number;
  level: number;
  gold: number;
  deaths: number;
}

export interface WiderView {
  open: SystemId[];
  orders: Orders;
  quests: QuestsView;
  stash: ItemView[];
  /** The sets of which a piece is worn. */
  sets: { id: SetId; pieces: number }[];
  /** What fusing three items of each rarity costs. The new item is one rarity up, on the first one's base. */
  fusePrices: Record<RarityId, number>;
  potions: PotionView[];
  shop: { wares: { item: ItemView; price: number }[]; restockInSeconds: number };
  dungeons: DungeonView[];
  /** Both count from 1. */
  delve: { dungeon: DungeonId; floor: number; room: number } | null;
  event: EventView | null;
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
  arena: ArenaView;
}
