/** Where in the terminal each thing is found. */
import type { CommonText } from '../../../locales/generated/ascii-never-die/common.ts';
import { TAB_IDS } from '../about.ts';
import type { SystemId } from '../content/systems.ts';

export type TabId = (typeof TAB_IDS)[number];

export type PartId =
  | 'sheet'
  | 'achievements'
  | 'codex'
  | 'statistics'
  | 'reboot'
  | 'worn'
  | 'bag'
  | 'stash'
  | 'potions'
  | 'smithy'
  | 'rules'
  | 'daemons'
  | 'uniques'
  | 'quests'
  | 'story'
  | 'journal'
  | 'map'
  | 'shop'
  | 'dungeons'
  | 'stack'
  | 'arena';

/** A tip of the tutorial, or a system as it opens. */
export type HintId = keyof CommonText['hints'] | SystemId;

export const PLACES: Record<HintId, readonly [TabId, PartId?]> = {
  watch: ['fight'],
  gear: ['gear', 'bag'],
  skills: ['skills'],
  hero: ['hero'],
  world: ['world'],
  riches: ['gear', 'smithy'],
  quests: ['quests'],
  potions: ['gear', 'potions'],
  codex: ['hero', 'codex'],
  inventory: ['gear', 'stash'],
  events: ['quests'],
  shops: ['world', 'shop'],
  daemons: ['skills', 'daemons'],
  titles: ['hero', 'achievements'],
  enhancing: ['gear', 'smithy'],
  sets: ['gear'],
  dungeons: ['world', 'dungeons'],
  arena: ['world', 'arena'],
  bounties: ['quests'],
  fusing: ['gear', 'smithy'],
  elixirs: ['gear', 'potions'],
  stack: ['world', 'stack'],
  recompiling: ['gear', 'smithy'],
};
