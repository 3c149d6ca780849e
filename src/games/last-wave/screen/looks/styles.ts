/** The ways in which a shot, a zone or a blast can be shown. `field/shots.ts` and `field/zones.ts` draw each style. */
import { MISSILES, type MissileModel } from '../../../../colosseum/cast/arms.ts';
import { SUNLIGHT, TEAL } from '../../../../colosseum/cast/palette.ts';
import type { Sound } from '../../../../kit/audio/recipe.ts';
import type { Build } from '../../../../kit/three/model.ts';
import type { Burst } from '../../../../kit/three/particles.ts';
import type { PictureId } from '../field/pictures.ts';

/** A shot that has a shaft. */
export interface Missile extends MissileModel {
  readonly style: 'missile';
  readonly scale: number;
  readonly tint: string;
  readonly trail: string;
  readonly trailMetres: number;
  readonly trailWidth: number;
  readonly sheds?: Burst<PictureId>;
}

export type ShotLook =
  | Missile
  | { readonly style: 'blade'; readonly build: Build; readonly tint: string; readonly trail: string }
  | { readonly style: 'web'; readonly colour: string; readonly hostile: boolean }
  | { readonly style: 'vehicle'; readonly build: Build }
  | { readonly style: 'crescent' }
  | { readonly style: 'spell' };

export interface Fire {
  readonly style: 'fire';
  readonly stain: string;
  readonly stainOpacity: number;
  readonly edge: string | null;
  readonly flame: string;
  readonly core: string;
  /** For each metre of its radius. */
  readonly tongues: number;
  readonly tongueMetres: number;
}

export type ZoneLook =
  | { readonly style: 'cut'; readonly colour: string; readonly opacity: number }
  | { readonly style: 'machine'; readonly build: Build; readonly scale: number; readonly tint: string }
  | Fire
  /** These two go with the hero. */
  | { readonly style: 'swirl' }
  | { readonly style: 'halo' }
  | { readonly style: 'web' }
  | { readonly style: 'whirlpool' }
  | { readonly style: 'meteor' };

export type Styled<Look, Style> = Extract<Look, { style: Style }>;

export interface BlastLook {
  /** Null for one that is not round. */
  readonly ring: string | null;
  readonly burst: Burst<PictureId>;
  readonly scorches?: true;
  readonly sound: Sound;
}

export const ARROW: Missile = {
  ...MISSILES.arrow,
  style: 'missile',
  scale: 1,
  tint: TEAL,
  trail: '#12c4c8',
  trailMetres: 2.6,
  trailWidth: 0.22,
};
export const TRIDENT: Missile = {
  ...ARROW,
  ...MISSILES.trident,
  tint: SUNLIGHT,
  trail: '#19c9cf',
  trailMetres: 4,
  trailWidth: 0.58,
};
export const JAVELIN: Missile = {
  ...ARROW,
  ...MISSILES.javelin,
  tint: '#eef4fb',
  trail: '#2aa8f0',
  trailMetres: 7,
  trailWidth: 0.32,
};
