/** The player's name, and the title that they wear. */
import { games } from '../../../games/about.ts';
import { isEarned } from '../../../kit/honours.ts';
import { formatList } from '../../../kit/i18n.ts';
import { settings } from '../../../kit/settings.ts';
import { LONGEST_NAME } from '../../../storage/formats/challenge-link.ts';
import { readLifetime } from '../../state/library-cache.ts';

export function playerName(): string {
  return settings.value.playerName.trim().slice(0, LONGEST_NAME);
}

/** Undefined if none is worn, or if this device lacks the runs that earned it. */
export async function wornTitle(): Promise<string | undefined> {
  const [gameId, achievementId] = settings.value.title.split('/');
  const game = games.find(({ id }) => id === gameId);
  if (!game?.honours) return undefined;
  const [honours, lifetime] = await Promise.all([game.honours(), readLifetime(game.id)]);
  return honours.achievements(lifetime).find((one) => one.id === achievementId && isEarned(one))?.title;
}

export async function signature(): Promise<string> {
  return formatList([playerName(), (await wornTitle()) ?? ''].filter(Boolean));
}
