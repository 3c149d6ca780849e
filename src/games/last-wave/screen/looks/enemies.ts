/** How each enemy looks, moves and sounds. */
import * as gladiators from '../../../../colosseum/cast/gladiators.ts';
import { CREAM, FIRE } from '../../../../colosseum/cast/palette.ts';
import { throat } from '../../../../colosseum/voices.ts';
import {
  blast,
  clack,
  hiss,
  knock,
  rubble,
  scrape,
  shards,
  thump,
  whoosh,
} from '../../../../kit/audio/materials.ts';
import { after } from '../../../../kit/audio/recipe.ts';
import type { EnemyId } from '../../content/enemies.ts';
import { boar, hound, lion, scorpion } from '../cast/beasts.ts';
import * as irregulars from '../cast/irregulars.ts';
import { eques } from '../cast/riders.ts';
import { BURSTS } from '../field/bursts.ts';
import { DEATHS, tell } from '../sound/arena.ts';
import { gallop, gong, neigh, note, rattle } from '../sound/leaders.ts';
import { twang } from '../sound/weapons.ts';
import type { EnemyLook, Payload } from './enemy-look.ts';
import { LEADER_LOOKS } from './leaders.ts';

export const FIRE_POT: Payload = {
  comes: 'lies',
  picture: 'pot',
  radius: 0.5,
  colour: FIRE,
  burst: BURSTS.blaze,
};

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
  slinger: {
    build: irregulars.slinger,
    scale: 1,
    attack: 'cast',
    payload: {
      comes: 'thrown',
      picture: 'stone',
      tumbles: true,
      radius: 0.45,
      colour: CREAM,
      burst: BURSTS.chips,
    },
    sounds: {
      tell: tell({ ...whoosh(700, 1600, 0.7, 1.4), flutter: { hertz: 11, depth: 1 } }),
      strike: tell(note([2100, 900], 0.9, 0.25)),
      death: DEATHS.man,
      impact: { ...tell(...knock(380), ...rubble(0.3, 0.4)), gapSeconds: 0.1 },
    },
  },
  boar: {
    build: boar,
    scale: 1.2,
    attack: 'lunge',
    striking: 'slump',
    sounds: {
      tell: {
        ...tell(throat([90, 70], 500, 0.2, 1.4), ...after(0.3, throat([100, 75], 550, 0.25, 1.4))),
        vital: true,
      },
      strike: tell(gallop(0.8), throat([500, 900, 700], 1600, 0.3, 0.6)),
      death: DEATHS.beast,
    },
  },
  firebrand: {
    build: irregulars.firebrand,
    scale: 0.92,
    attack: 'slump',
    fuse: irregulars.FUSE,
    payload: { ...FIRE_POT, radius: 0.62 },
    sounds: {
      // It only runs, and its fuse is heard as it falls.
      tell: null,
      strike: null,
      death: { ...tell(...knock(520, 0.6), rattle(0.9, 0.9)), vital: true },
      impact: { ...tell(blast(3200, 0.6), thump(150, 0.35), ...shards()), gapSeconds: 0.1 },
    },
  },
  priest: {
    build: irregulars.priest,
    scale: 1.28,
    attack: 'cast',
    sounds: {
      tell: tell(note(220, 0.7), note(330, 0.7, 0.7)),
      strike: tell(...gong(660, 0.4, 0.6)),
      // The ward breaks with him.
      death: { ...tell(...gong(440, 0.9), ...shards(1.5)), vital: true },
    },
  },
  scorpion: {
    build: scorpion,
    likeness: (m) => m.group({ turn: [0.3, 0.4, 0] }, () => scorpion(m)),
    scale: 1.08,
    attack: 'cast',
    sounds: {
      tell: tell(
        ...clack(2100, 0.5),
        ...after(0.07, ...clack(2400, 0.5)),
        ...after(0.14, ...clack(2100, 0.5)),
      ),
      strike: tell(whoosh(4200, 1800, 0.1)),
      death: { ...tell(...knock(1100, 0.6), hiss(0.15)), gapSeconds: 0.1 },
    },
  },
  eques: {
    build: eques,
    likeness: (m) => m.group({ turn: [0, 0.6, 0] }, () => eques(m)),
    scale: 1.12,
    attack: 'cast',
    rears: 0.4,
    sounds: {
      tell: tell(neigh(0.5, 0.7)),
      strike: tell(whoosh(1800, 700, 0.2, 1.3), gallop(0.3, 0.6)),
      death: DEATHS.armoured,
    },
  },
  ...LEADER_LOOKS,
};
