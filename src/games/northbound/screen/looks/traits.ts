/** How each trait looks and sounds, on its portal and on the enemies that it is lent to. */
import { blast, clack, hiss, knock, whoosh } from '../../../../kit/audio/materials.ts';
import { after, type Sound } from '../../../../kit/audio/recipe.ts';
import { oval } from '../../../../kit/canvas/shapes.ts';
import type { Build } from '../../../../kit/three/model.ts';
import type { GlyphDrawing } from '../../../../kit/widgets/toy-hud.tsx';
import type { TraitId } from '../../content/traits.ts';
import { BROOD, EMBER, GALE, IRON, BLOOD, MIST } from '../cast/palette.ts';
import * as gear from '../cast/trait-gear.ts';
import * as portals from '../cast/trait-portals.ts';
import type { BurstId } from '../field/bursts.ts';

interface TraitLook {
  readonly portal: Build;
  readonly gear: Build;
  readonly colour: string;
  /** The sigil that the portal and its enemies wear. */
  readonly glyph: GlyphDrawing;
  /** What drifts about the portal. */
  readonly motes: BurstId;
  /** Heard near the portal, with its hum. */
  readonly voice: Sound;
}

function emblem(colour: string, ...shapes: string[]): Pick<TraitLook, 'colour' | 'glyph'> {
  return { colour, glyph: [colour, ...shapes] };
}

export const TRAIT_LOOKS: Record<TraitId, TraitLook> = {
  iron: {
    portal: portals.ironPortal,
    gear: gear.plates,
    ...emblem(IRON, 'M1.5 5H22.5Q22 11 15 12V15L19.5 20.5H4.5L9 15V12Q3 11 1.5 5Z', 'M4 6H20L19.3 8H5Z'),
    motes: 'forge',
    voice: { layers: [...clack(620), ...after(0.4, ...clack(560, 0.7))], reverb: 0.8 },
  },
  gale: {
    portal: portals.galePortal,
    gear: gear.wings,
    ...emblem(GALE, 'M2.5 21Q2 6 22.5 2.5Q22 8 15 10L20 10.5Q18 15 11 15L15 16.5Q11 21 2.5 21Z'),
    motes: 'gust',
    voice: { layers: [whoosh(500, 1900, 1.4, 0.9)], varyCents: 400, reverb: 0.5 },
  },
  brood: {
    portal: portals.broodPortal,
    gear: gear.eggs,
    ...emblem(
      BROOD,
      oval(12, 7, 4.2, 5.2) + oval(6, 17, 4.2, 5.2) + oval(18, 17, 4.2, 5.2),
      oval(11, 5.5, 1.3) + oval(5, 15.5, 1.3) + oval(17, 15.5, 1.3),
    ),
    motes: 'spores',
    voice: {
      layers: [0, 0.07, 0.17, 0.22, 0.36].flatMap((at) => after(at, ...knock(1100 + at * 900, 0.5))),
      varyCents: 300,
    },
  },
  ember: {
    portal: portals.emberPortal,
    gear: gear.flames,
    ...emblem(
      EMBER,
      'M12 22.5C2 22 2 13 6.5 8L9 11Q9 5 13.5 1.5C14 7 20.5 9 20.5 15Q20 22 12 22.5Z',
      'M12 21Q6 19 12 12.5Q18 19 12 21Z',
    ),
    motes: 'cinders',
    voice: { layers: [{ ...blast(2200, 1.3, 0.5), attackSeconds: 0.3, flutter: { hertz: 23, depth: 0.7 } }] },
  },
  mist: {
    portal: portals.mistPortal,
    gear: gear.clouds,
    ...emblem(MIST, 'M6 19A4.6 4.6 0 0 1 5.5 10A6 6 0 0 1 17 8.5A5.3 5.3 0 0 1 17.5 19Z'),
    motes: 'vapour',
    voice: {
      layers: [
        hiss(1.3, 0.5),
        {
          wave: 'sine',
          hertz: [880, 830],
          vibrato: { hertz: 5, cents: 50 },
          attackSeconds: 0.5,
          seconds: 1.4,
          gain: 0.08,
        },
      ],
      reverb: 0.9,
    },
  },
  leech: {
    portal: portals.leechPortal,
    gear: gear.feelers,
    ...emblem(
      BLOOD,
      'M1 4Q5 9 9 9L9.3 3.5L12 6.5L14.7 3.5L15 9Q19 9 23 4V17L19 14.5L17 18.5L14.5 16.5L12 21.5L9.5 16.5L7 18.5L5 14.5L1 17Z',
      'M9 11H11.5L10.3 15.5ZM12.5 11H15L13.7 15.5Z',
    ),
    motes: 'drips',
    voice: {
      layers: [0, 0.3].flatMap((at) =>
        after(at, { wave: 'sine', hertz: [300, 760], seconds: 0.2, gain: 0.2 }),
      ),
      varyCents: 300,
      reverb: 0.6,
    },
  },
};
