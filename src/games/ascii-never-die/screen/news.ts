import type { Entry } from '../protocol.ts';

/** Whether a line of the log is worth interrupting the player for. */
export function isNews(entry: Entry): boolean {
  if (entry.type === 'loot') return entry.item.rarity === 'epic' || entry.item.rarity === 'legendary';
  if (entry.type === 'meet' || entry.type === 'win') return entry.rank === 'boss';
  if (entry.type === 'skill') return entry.rank === 1;
  return [
    'level',
    'arrive',
    'story',
    'death',
    'resurrect',
    'reclaim',
    'ending',
    'opened',
    'achievement',
  ].includes(entry.type);
}
