/** What the parts of a lobby are given. */
import type { LobbyState, Player } from '../../../engine/party/messages.ts';
import type { Party, SeatAlternative } from '../../../kit/about.ts';
import type { CareerFaces } from '../../../kit/career.ts';
import type { Progress } from '../../../sim/game.ts';
import { readLifetime } from '../../state/library-cache.ts';
import { useAnswer } from '../../ui/use-answer.ts';
import type { LobbyConnection } from './lobby-connection.ts';

export interface LobbyProps {
  connection: LobbyConnection;
  party: Party;
  lobby: LobbyState;
  me: Player;
}

/** What can be chosen, and what this player has unlocked of it. */
export interface Offer {
  alternatives: readonly SeatAlternative[];
  faces: CareerFaces | undefined;
  lifetime: Progress;
}

/** Undefined until it has loaded. */
export function useOffer({ game }: LobbyConnection, { seatChoice }: Party): Offer | undefined {
  return useAnswer(async () => {
    const asked = [seatChoice?.alternatives(), game.career?.(), readLifetime(game.id)] as const;
    const [alternatives = [], faces, lifetime] = await Promise.all(asked);
    return { alternatives, faces, lifetime };
  }, [game]).answer;
}

/** The choice that each seat has in the lobby's mode, if it has one. */
export function seatChoiceIn({ seatChoice }: Party, { choices }: LobbyState): Party['seatChoice'] {
  return seatChoice?.modes.some((mode) => mode === choices.mode) ? seatChoice : undefined;
}
