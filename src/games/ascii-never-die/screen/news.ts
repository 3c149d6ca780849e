import type { Entry } from '../protocol.ts';

/** Whether a line of the log is worth interrupting the player for. */
export function isNews(entry: Entry): boolean {
  if (entry.type === 'loot') return entry.item.rarity === 'epic' || entry.item.rarity === 'legendary';
  if (entry.type === 'meet' || entry.type === 'win') return entry.rank === 'boss';
  if (entry.type === 'skill') return entry.rank === 1;
  if (entry.type === 'frame') return entry.record;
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
    'unique',
    'descend',
    'unwind',
  ].includes(entry.type);
}
