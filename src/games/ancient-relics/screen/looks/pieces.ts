/** Which model shows each piece, on the board and in a portrait alike. */
import type { Build } from '../../../../kit/three/model.ts';
import { byId, itemAt } from '../../../../sim/ids.ts';
import { RELIC_IDS, type RelicId, type SpecialId } from '../../content/relics.ts';
import type { Piece, PieceKind } from '../../protocol-cells.ts';
import { CHEST, IDOL, ROCKS, VINE } from './obstacles.ts';
import { RELIC_LOOKS, type RelicLook } from './relics.ts';
import { potted, speared, SUN } from './specials.ts';

export const KIND_LOOKS: Record<PieceKind, RelicLook> = {
  ...RELIC_LOOKS,
  sun: { model: SUN, colour: '#ffc83a', light: '#fff0a8' },
  chest: { model: CHEST, colour: '#a8622e', light: '#ffe37a' },
  idol: { model: IDOL, colour: '#ffc880', light: '#8cfff0' },
  rock: { model: itemAt(ROCKS, 0), colour: '#a09aa0', light: '#d8d0c8' },
  vine: { model: VINE, colour: '#7ea838', light: '#b8e070' },
};

const SPECIALS = byId(RELIC_IDS, (relic): Record<SpecialId, Build> => {
  const look = RELIC_LOOKS[relic];
  return { row: speared(look, 0), column: speared(look, Math.PI / 2), bomb: potted(look), sun: SUN };
});

export const PIECE_MODELS: readonly Build[] = [
  ...Object.values(KIND_LOOKS).map(({ model }) => model),
  ...Object.values(SPECIALS).flatMap((models) => Object.values(models)),
  ...ROCKS,
];

export const isRelic = (kind: PieceKind): kind is RelicId => Object.hasOwn(RELIC_LOOKS, kind);

export function modelFor({ kind, special, layers }: Pick<Piece, 'kind' | 'special' | 'layers'>): Build {
  if (special && isRelic(kind)) return SPECIALS[kind][special];
  return (kind === 'rock' ? ROCKS[layers - 1] : null) ?? KIND_LOOKS[kind].model;
}
