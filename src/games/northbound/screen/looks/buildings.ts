/** How each building of a slot looks and sounds. */
import { blast, thump, whoosh } from '../../../../kit/audio/materials.ts';
import { after, type Sound } from '../../../../kit/audio/recipe.ts';
import type { Build } from '../../../../kit/three/model.ts';
import type { GlyphDrawing } from '../../../../kit/widgets/toy-hud.tsx';
import type { SlotBuildingId, TowerId } from '../../content/buildings.ts';
import { scout } from '../cast/buildings.ts';
import * as towers from '../cast/towers.ts';
import { CYAN, FROST, ICE, STONE, SUNLIGHT } from '../cast/palette.ts';
import type { BurstId } from '../field/bursts.ts';
import type { PictureId } from '../field/pictures.ts';
import { SNOWFLAKE } from './signs.ts';

interface BuildingLook {
  readonly build: Build;
  readonly shadowMetres: number;
  readonly glyph: GlyphDrawing;
}

interface TowerLook extends BuildingLook {
  /** What turns on top of it, and how high. */
  readonly turret: { readonly build: Build; readonly metres: number };
  readonly shot: {
    readonly picture: PictureId;
    readonly radius: number;
    readonly colour: string;
    readonly trail: string;
    /** How far it rises over the straight line, as a share of the way that it flies. */
    readonly lob: number;
    /** Beside a sword's. */
    readonly hitSize: number;
  };
  /** What its muzzle gives off. */
  readonly muzzle?: BurstId;
  readonly sound: Sound;
}

export const SLOT_LOOKS: Record<SlotBuildingId, BuildingLook> & Record<TowerId, TowerLook> = {
  tower: {
    build: towers.tower,
    shadowMetres: 1.6,
    glyph: [STONE, 'M6 21L8 11L5.5 9V3H9V5.5H11V3H13V5.5H15V3H18.5V9L16 11L18 21Z'],
    turret: { build: towers.ballista, metres: towers.TOWER_METRES },
    shot: { picture: 'pointer', radius: 0.4, colour: CYAN, trail: FROST, lob: 0, hitSize: 0.7 },
    sound: {
      layers: [
        { wave: 'triangle', hertz: [520, 300], seconds: 0.1, gain: 0.2 },
        whoosh(3200, 1800, 0.14, 0.7),
      ],
    },
  },
  frost: {
    build: towers.frostSpire,
    shadowMetres: 1.5,
    glyph: [ICE, SNOWFLAKE],
    turret: { build: towers.snowflake, metres: towers.SPIRE_METRES },
    shot: { picture: 'flake', radius: 0.7, colour: FROST, trail: ICE, lob: 0.12, hitSize: 0.5 },
    muzzle: 'snow',
    sound: {
      layers: [whoosh(5200, 2600, 0.3, 0.8), { wave: 'sine', hertz: [1760, 2350], seconds: 0.25, gain: 0.1 }],
    },
  },
  mortar: {
    build: towers.emplacement,
    shadowMetres: 2,
    glyph: [
      '#8c9cc8',
      'M3 21V17H6Q3 12 7 9L14 3.5L13.5 2L15.5 1L22 9.5L20 11L19 10L15 15V17H20V21Z',
      'M14 3.5L19 10L17.5 11.5L12.5 4.7Z',
    ],
    turret: { build: towers.mortar, metres: towers.EMPLACEMENT_METRES },
    shot: { picture: 'shell', radius: 0.65, colour: FROST, trail: SUNLIGHT, lob: 0.45, hitSize: 1 },
    muzzle: 'powder',
    sound: {
      layers: [
        thump(330, 0.28, 1.1),
        blast(1500, 0.25, 0.7),
        ...after(0.15, { wave: 'sine', hertz: [1500, 900], attackSeconds: 0.2, seconds: 0.7, gain: 0.04 }),
      ],
      reverb: 0.4,
    },
  },
  scout: {
    build: scout,
    shadowMetres: 1.4,
    glyph: [SUNLIGHT, 'M2 12Q12 0 22 12Q12 24 2 12ZM12 9a3 3 0 1 0 .01 0Z'],
  },
};
