/** Each kind of blow is told by a sign of its own shape and colour, and by its own sound. */
import { FIRE, SUNLIGHT, WARD, WARNING } from '../../../../colosseum/cast/palette.ts';
import type { Move, MoveKind } from '../../content/moves.ts';
import type { PictureId } from './pictures.ts';

export type TellId = MoveKind | 'thrown';

export const tellOf = ({ thrown, kind }: Move): TellId => (thrown ? 'thrown' : kind);

export const TELLS: Record<TellId, { picture: PictureId; colour: string; radius: number }> = {
  light: { picture: 'lightTell', colour: SUNLIGHT, radius: 0.24 },
  heavy: { picture: 'heavyTell', colour: WARNING, radius: 0.3 },
  own: { picture: 'ownTell', colour: FIRE, radius: 0.3 },
  thrown: { picture: 'thrownTell', colour: WARD, radius: 0.28 },
};
