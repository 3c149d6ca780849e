/** How each shot that has a shaft looks. */
import type { Burst } from '../../../../kit/three/particles.ts';
import type { ShotKind } from '../../protocol-field.ts';
import { FIRE, SUNLIGHT, TEAL, WARNING } from '../cast/palette.ts';
import { BURSTS } from './bursts.ts';
import type { PictureId } from './pictures.ts';

/** From point to tail. */
export const MISSILE_METRES = { trident: 2.2, javelin: 2.63, arrow: 1.2, hostileBolt: 1.1 };

export interface Missile {
  readonly model: keyof typeof MISSILE_METRES;
  readonly scale: number;
  readonly tint: string;
  readonly trail: string;
  readonly trailMetres: number;
  readonly trailWidth: number;
  readonly sheds?: Burst<PictureId>;
}

const ARROW: Missile = {
  model: 'arrow',
  scale: 1,
  tint: TEAL,
  trail: '#12c4c8',
  trailMetres: 2.6,
  trailWidth: 0.22,
};
const TRIDENT: Missile = {
  ...ARROW,
  model: 'trident',
  tint: SUNLIGHT,
  trail: '#19c9cf',
  trailMetres: 4,
  trailWidth: 0.58,
};
const JAVELIN: Missile = {
  ...ARROW,
  model: 'javelin',
  tint: '#eef4fb',
  trail: '#2aa8f0',
  trailMetres: 7,
  trailWidth: 0.32,
};

export const MISSILE_LOOKS: Partial<Record<ShotKind, Missile>> = {
  trident: { ...TRIDENT, scale: 1.1 },
  'storm-trident': { ...TRIDENT, scale: 1.35, tint: '#cfe4ff', trail: '#4a6cff', sheds: BURSTS.static },
  javelin: JAVELIN,
  'fire-lance': {
    ...JAVELIN,
    scale: 1.25,
    tint: SUNLIGHT,
    trail: FIRE,
    trailWidth: 0.45,
    sheds: BURSTS.ember,
  },
  bow: ARROW,
  'hawk-bow': { ...ARROW, scale: 1.3, tint: SUNLIGHT, trail: '#12b858', trailMetres: 3.4, trailWidth: 0.3 },
  turret: { ...ARROW, scale: 0.85, tint: SUNLIGHT, trail: '#ffa81e', trailMetres: 1.8 },
  ballista: { ...ARROW, scale: 2.2, tint: SUNLIGHT, trail: '#ffb52e', trailMetres: 5.5, trailWidth: 0.45 },
  bolt: { ...ARROW, model: 'hostileBolt', scale: 1.1, trail: WARNING, trailMetres: 2.2, trailWidth: 0.3 },
};
