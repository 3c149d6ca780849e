/** How each enemy looks, moves and sounds. */
import { blast, clack, rubble, scrape, shards, thump, whoosh } from '../../../../kit/audio/materials.ts';
import { after, type Sound } from '../../../../kit/audio/recipe.ts';
import type { Build } from '../../../../kit/three/model.ts';
import type { Action } from '../../../../kit/three/pose.ts';
import type { EnemyId } from '../../content/enemies.ts';
import { hound, lion } from '../cast/beasts.ts';
import * as gladiators from '../cast/gladiators.ts';
import { hornKing, kingArmour } from '../cast/horn-king.ts';
import { DEATHS, tell, throat } from '../sound/arena.ts';
import { twang } from '../sound/weapons.ts';

export interface EnemyLook {
  readonly build: Build;
  readonly scale: number;
  readonly attack: Action;
  /** How much of the attack's motion one strike plays, if not all up to the blow. */
  readonly strikeShare?: number;
  /** Held through a strike, and played after it, in place of the attack's motion. */
  readonly striking?: Action;
  readonly recovering?: Action;
  /** How high it leaps as it strikes. */
  readonly leapMetres?: number;
  /** A boss's: what it wears until it is stunned, and the colour of its tinted parts. */
  readonly armour?: Build;
  readonly tintByPhase?: readonly string[];
  readonly sounds: {
    /** A wind-up is heard as well as seen. */
    readonly tell: Sound | null;
    readonly strike: Sound | null;
    readonly death: Sound;
    /** For one whose blows land in warned circles. */
    readonly impact?: Sound;
  };
}

export const ENEMY_LOOKS: Record<EnemyId, EnemyLook> = {
  sandrunner: {
    build: gladiators.sandrunner,
    scale: 0.9,
    attack: 'swing',
    // They are too many to be heard one by one.
    sounds: { tell: null, strike: null, death: DEATHS.man },
  },
  spearman: {
    build: gladiators.spearman,
    scale: 1.04,
    attack: 'thrust',
    sounds: {
      tell: tell(scrape(1200, 2600, 0.22)),
      strike: tell(whoosh(2400, 1200, 0.12)),
      death: DEATHS.man,
    },
  },
  berserker: {
    build: gladiators.berserker,
    scale: 1.1,
    attack: 'slam',
    sounds: { tell: tell(throat([170, 220], 800, 0.25, 0.8)), strike: null, death: DEATHS.man },
  },
  ironwall: {
    build: gladiators.ironwall,
    scale: 1.18,
    attack: 'shove',
    sounds: {
      tell: tell(...clack(420), scrape(400, 900, 0.4)),
      strike: tell(thump(220, 0.2), ...clack(500, 0.7)),
      death: DEATHS.armoured,
    },
  },
  crossbowman: {
    build: gladiators.crossbowman,
    scale: 1.02,
    attack: 'shoot',
    sounds: {
      tell: tell(...clack(1500, 0.6), ...after(0.08, ...clack(1700, 0.6))),
      strike: tell(twang(140, 0.18)),
      death: DEATHS.man,
    },
  },
  hound: {
    build: hound,
    scale: 1,
    attack: 'lunge',
    leapMetres: 0.5,
    sounds: { tell: tell(throat([420, 520, 300], 1100, 0.13)), strike: null, death: DEATHS.beast },
  },
  lion: {
    build: lion,
    scale: 1.34,
    attack: 'lunge',
    leapMetres: 1.3,
    sounds: {
      tell: { ...tell(throat([80, 130, 95], [400, 800, 450], 0.8, 1.3)), vital: true },
      strike: tell(whoosh(400, 1300, 0.4, 1.5)),
      death: DEATHS.beast,
    },
  },
  retiarius: {
    build: gladiators.retiarius,
    scale: 1.08,
    attack: 'throw',
    sounds: {
      tell: tell({ ...whoosh(500, 900, 0.7, 1.8), flutter: { hertz: 7, depth: 0.9 } }),
      strike: tell(whoosh(1400, 500, 0.35, 1.4)),
      death: DEATHS.man,
    },
  },
  dimachaerus: {
    build: gladiators.dimachaerus,
    scale: 1.1,
    attack: 'flurry',
    strikeShare: 0.7,
    sounds: {
      tell: tell(scrape(3000, 5200, 0.25), ...after(0.2, ...shards(0.5))),
      strike: { ...tell(whoosh(1800, 4200, 0.12)), gapSeconds: 0.15 },
      death: DEATHS.man,
    },
  },
  centurion: {
    build: gladiators.centurion,
    scale: 1.52,
    attack: 'swing',
    sounds: {
      tell: tell(throat([140, 190, 150], 700, 0.4)),
      strike: tell(whoosh(500, 1800, 0.25, 1.5)),
      death: DEATHS.elite,
    },
  },
  'horn-king': {
    build: hornKing,
    scale: 2.35,
    attack: 'lunge',
    // He runs with his head down, where a cat leaps with its head up.
    striking: 'slump',
    recovering: 'slam',
    armour: kingArmour,
    tintByPhase: ['#fff6e4', '#ffc45a', '#ff5a3c'],
    sounds: {
      tell: { ...tell(throat([60, 75, 120], [300, 700], 1.1, 1.6), scrape(300, 600, 0.5)), vital: true },
      strike: { layers: [{ ...blast(1500, 0.9), flutter: { hertz: 9, depth: 0.8 } }], vital: true },
      death: DEATHS.elite,
      impact: {
        layers: [blast(2600, 0.7), thump(170, 0.45), ...rubble(0.5, 0.5)],
        reverb: 0.4,
        gapSeconds: 0.12,
        vital: true,
      },
    },
  },
};
