/** A board's entry as a challenge. */
import { EMPTY_TRACK } from '../../../engine/score-track.ts';
import type { About } from '../../../kit/about.ts';
import type { BoardEntry } from '../../../net/api.ts';
import { fetchReplay } from '../../../net/published.ts';
import { itemAt } from '../../../sim/ids.ts';
import {
  LONGEST_NAME,
  readChallengeLink,
  writeChallengeLink,
  type Challenge,
} from '../../../storage/formats/challenge-link.ts';
import { linkSetup } from '../../features/records/link-setup.ts';

/** Null if its setup is too long. */
export async function challengeFrom(server: URL, game: About, entry: BoardEntry): Promise<Challenge | null> {
  const { seed, segments, pace } = await fetchReplay(server, entry.run);
  const { start, rulesVersion, begunUnder = rulesVersion } = itemAt(segments, 0);
  // A run keeps its challenge as a link's code, so it has to fit one.
  const link =
    'setup' in start &&
    writeChallengeLink('', {
      ...{ game: game.id, rulesVersion: begunUnder, seed, score: entry.score },
      name: entry.name.slice(0, LONGEST_NAME).replace(/\p{Cs}/gu, ''),
      seconds: Math.round(pace?.seconds ?? 0),
      pace: pace?.track ?? EMPTY_TRACK,
      setup: linkSetup((await game.career?.())?.career, start.setup),
    });
  return link ? readChallengeLink(link) : null;
}
