/** How a save is named in a list. */
import type { About } from '../../../kit/about.ts';
import { challengeText } from '../../../locales/generated/shell/challenge.ts';
import { dailyText } from '../../../locales/generated/shell/daily.ts';
import { startText } from '../../../locales/generated/shell/start.ts';
import type { SaveInfo } from '../../../storage/library.ts';
import { dayOf } from '../../../sim/daily.ts';
import { CHALLENGE_SLOT, DAILY_SLOT, SHARED_SLOT } from '../../../storage/slot-names.ts';
import { dayOfDaily, formatDay } from '../../state/daily.ts';
import { rankNoteOf } from '../../state/ranking.ts';
import { savedAgo } from './saved-ago.ts';

export function standingOf(game: About, save: SaveInfo): string {
  if (save.readable) return game.standing(save.summary.marks);
  return save.isNewer ? startText().newer : startText().unreadable;
}

function dailyCaption(save: SaveInfo): string {
  const day = dayOfDaily(save, Date.now());
  if (day === dayOf(Date.now()) || !save.readable) return dailyText().daily;
  return dailyText().dated({ date: day === null ? dailyText().earlier : formatDay(day) });
}

export function captionOf(game: About, slot: string, save?: SaveInfo): string {
  const number = game.slots.length > 1 ? game.slots.indexOf(slot) + 1 : 0;
  const mode = game.modes.length > 1 && game.modes.find(({ id }) => id === save?.mode)?.name();
  const named: Record<string, string> = {
    [SHARED_SLOT]: startText().together,
    [CHALLENGE_SLOT]: challengeText().challenge,
  };
  const kind = slot === DAILY_SLOT && save ? dailyCaption(save) : (named[slot] ?? mode);
  // A daily's caption has its date.
  const age = save && slot !== DAILY_SLOT && savedAgo(save);
  return [number > 0 && startText().slot({ number }), kind, save && rankNoteOf(game, save), age]
    .filter(Boolean)
    .join(' · ');
}
