/** Who wears what: each fighter's own outfit, in a seat's livery or as one of the Ladder's opponents. */
import { LIVERIES, type Livery } from '../../../../colosseum/cast/liveries.ts';
import { BONE, BRONZE, COAL, PALE_IRON, PLUM, SKIN, TAN, WINE } from '../../../../colosseum/cast/palette.ts';
import { GOLD } from '../../../../kit/three/toy-body.ts';
import type { FighterId } from '../../content/fighters.ts';
import type { OpponentId } from '../../content/opponents.ts';
import * as champions from './models/champions.ts';
import { cape } from './models/cloth.ts';
import { dimachaerus } from './models/dimachaerus.ts';
import { ladyKnight } from './models/lady-knight.ts';
import { murmillo } from './models/murmillo.ts';
import type { Colours, Costume, Headwear, Outfit } from './models/outfit.ts';
import { retiarius } from './models/retiarius.ts';
import { tombRaider } from './models/tomb-raider.ts';

export type LookId = 'home' | 'away' | OpponentId;

interface Look extends Livery {
  readonly skin?: string;
  readonly hair?: string;
  readonly shirt?: string;
  readonly head?: (colours: Colours) => Headwear;
  readonly caped?: boolean;
}

const FAIR = '#ffcfa3';
const DARK = '#96603f';

// prettier-ignore
export const LOOKS: Record<LookId, Look> = {
  home: LIVERIES.classic,
  away: { cloth: '#d93d35', shade: WINE, plume: '#ff8a5c', metal: '#7d84a6', trim: GOLD },
  tiro: { cloth: '#8fa3b8', shade: '#4c566e', plume: '#d5e0ea', metal: BRONZE, trim: BRONZE, skin: FAIR, hair: '#c9772e', head: champions.recruit },
  testudo: { cloth: '#7fa03c', shade: '#3f5a2c', plume: '#c9e06a', metal: PALE_IRON, trim: BRONZE, skin: TAN, head: champions.tortoise },
  aranea: { cloth: '#9a4fb0', shade: '#45265c', plume: '#e07bff', metal: COAL, trim: '#d9d4f0', skin: '#f6dccb', hair: '#33243f', shirt: COAL, head: champions.spider },
  vulpes: { cloth: '#f07a22', shade: '#8a3a1c', plume: BONE, metal: BRONZE, trim: GOLD, hair: '#4a2a22', head: champions.fox },
  furius: { cloth: '#b5312f', shade: '#3a2436', plume: '#ff7a1c', metal: COAL, trim: PALE_IRON, skin: SKIN, hair: '#b83f1c', head: champions.fury },
  livia: { cloth: '#a3284e', shade: '#521a3c', plume: '#ff8aa8', metal: '#eef0f8', trim: GOLD, skin: '#d99a6c', hair: '#33243f', head: champions.officer },
  nereus: { cloth: '#3a62d0', shade: '#1f2c6e', plume: '#8fc0ff', metal: '#c8d6f0', trim: GOLD, skin: DARK, hair: '#eef2fa', head: champions.seaKing, caped: true },
  maximus: { cloth: PLUM, shade: '#2c1c3c', plume: '#ff5a44', metal: '#4a4666', trim: GOLD, skin: TAN, hair: '#2c2030', head: champions.champion, caped: true },
};

const FIGURES: Record<FighterId, { costume: (colours: Colours) => Costume; skin: string; hair: string }> = {
  murmillo: { costume: murmillo, skin: '#f7bd8c', hair: '#6b3d26' },
  retiarius: { costume: retiarius, skin: '#d9935f', hair: '#33243f' },
  dimachaerus: { costume: dimachaerus, skin: '#e8a878', hair: '#33243f' },
  'lady-knight': { costume: ladyKnight, skin: FAIR, hair: '#ffc94e' },
  'tomb-raider': { costume: tombRaider, skin: FAIR, hair: '#7a4426' },
};

export function outfitOf(fighter: FighterId, lookId: LookId): Outfit {
  const [{ costume, skin, hair }, look] = [FIGURES[fighter], LOOKS[lookId]];
  const colours: Colours = { skin, hair, ...look };
  const worn = costume(colours);
  const flows = look.caped ? [...worn.flows, cape(colours, 0.9, worn.bulk)] : worn.flows;
  return { ...worn, colours, flows, head: look.head?.(colours) ?? worn.head };
}
