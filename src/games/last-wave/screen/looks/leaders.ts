/** How each champion and boss looks, moves and sounds. */
import { CREAM, CRIMSON, EMBER, FIRE, SCARLET, VENOM } from '../../../../colosseum/cast/palette.ts';
import { throat } from '../../../../colosseum/voices.ts';
import { blast, hiss, rubble, scrape, shards, thump, whoosh } from '../../../../kit/audio/materials.ts';
import type { Sound } from '../../../../kit/audio/recipe.ts';
import { beastmaster, beastmasterRoused, fireDancer, fireRing } from '../cast/champions.ts';
import { colossus, colossusAblaze, colossusCracked } from '../cast/colossus.ts';
import { anchor, mirror } from '../cast/fixtures.ts';
import { gorgon, GORGON_EYES, gorgonHood, gorgonWings, stoneGorgon } from '../cast/gorgon.ts';
import { hornKing, kingArmour } from '../cast/horn-king.ts';
import { AXLE, charioteer, chariotTorches, wheels } from '../cast/riders.ts';
import { BURSTS } from '../field/bursts.ts';
import { DEATHS, tell } from '../sound/arena.ts';
import { flare, gallop, gong, loud, neigh, note, rattle, VOICES, whipCrack } from '../sound/leaders.ts';
import type { EnemyLook, Payload } from './enemy-look.ts';

const BOULDER: Payload = {
  comes: 'falls',
  picture: 'stone',
  tumbles: true,
  radius: 0.85,
  colour: CREAM,
  burst: BURSTS.rubble,
};
const SNAKES = '#6fb52e';
const QUAKE: Sound = {
  layers: [blast(2600, 0.7), thump(170, 0.45), ...rubble(0.5, 0.5)],
  reverb: 0.4,
  gapSeconds: 0.12,
  vital: true,
};

export const LEADER_LOOKS = {
  'horn-king': {
    build: hornKing,
    scale: 2.35,
    attack: 'lunge',
    // He runs with his head down, where a cat leaps with its head up.
    striking: 'slump',
    recovering: 'slam',
    payload: BOULDER,
    leader: {
      tintByPhase: ['#fff6e4', '#ffc45a', '#ff5a3c'],
      gear: [],
      armour: kingArmour,
      whenStunned: 'reels',
      sheds: BURSTS.plates,
      head: [0, 1.5, 0.2],
    },
    sounds: {
      tell: { ...tell(throat([60, 75, 120], [300, 700], 1.1, 1.6), scrape(300, 600, 0.5)), vital: true },
      strike: { layers: [{ ...blast(1500, 0.9), flutter: { hertz: 9, depth: 0.8 } }], vital: true },
      death: DEATHS.elite,
      impact: QUAKE,
      voice: VOICES.king,
    },
  },
  charioteer: {
    build: charioteer,
    likeness(m) {
      m.group({ turn: [0, 0.4, 0] }, () => {
        charioteer(m, SCARLET);
        m.group({ at: AXLE }, () => wheels(m, SCARLET));
      });
    },
    scale: 1.62,
    attack: 'cast',
    rears: 0.22,
    leader: {
      tintByPhase: [SCARLET, '#ffb21e'],
      gear: [chariotTorches],
      whenStunned: 'reels',
      sheds: BURSTS.plates,
      head: [0, 2, AXLE[2]],
      wheels: { build: wheels, axle: AXLE },
    },
    sounds: {
      tell: loud(neigh(0.8), ...whipCrack()),
      strike: loud(gallop(0.9, 1.2), scrape(900, 1500, 0.8, 0.6)),
      death: DEATHS.elite,
      voice: VOICES.team,
    },
  },
  beastmaster: {
    build: beastmaster,
    likeness: (m) => beastmaster(m, CRIMSON),
    scale: 2.05,
    attack: 'cast',
    trail: SCARLET,
    leader: {
      tintByPhase: [CRIMSON, '#ff5a2c'],
      gear: [beastmasterRoused],
      whenStunned: 'reels',
      sheds: BURSTS.wound,
      head: [0, 1.5, 0],
      leashes: true,
    },
    sounds: {
      tell: loud({ ...whoosh(600, 1500, 0.8, 1.6), flutter: { hertz: 6, depth: 0.9 } }),
      strike: loud(...whipCrack()),
      death: DEATHS.elite,
      voice: VOICES.huntress,
    },
  },
  'fire-dancer': {
    build: fireDancer,
    likeness: (m) => fireDancer(m, FIRE),
    scale: 2,
    attack: 'cheer',
    striking: 'swing',
    whirls: true,
    trail: FIRE,
    payload: { comes: 'falls', picture: 'fireball', radius: 0.75, colour: FIRE, burst: BURSTS.blaze },
    leader: {
      tintByPhase: [FIRE, '#f01e5a'],
      gear: [fireRing],
      whenStunned: 'reels',
      sheds: BURSTS.soot,
      head: [0, 1.5, 0],
    },
    sounds: {
      tell: loud(...shards(1.4), flare(0.9, 0.7)),
      strike: loud(flare(0.35)),
      death: DEATHS.elite,
      impact: { ...tell(blast(2400, 0.45), hiss(0.4)), gapSeconds: 0.12 },
      voice: VOICES.dancer,
    },
  },
  colossus: {
    build: colossus,
    likeness: (m) => colossus(m, EMBER),
    scale: 2.95,
    attack: 'swing',
    trail: '#ffb21e',
    payload: BOULDER,
    leader: {
      tintByPhase: [EMBER, '#ff9a1e', '#ff4a24'],
      gear: [colossusCracked, colossusAblaze],
      fixture: anchor,
      whenStunned: 'topples',
      sheds: BURSTS.rubble,
      head: [0, 1.95, 0],
    },
    sounds: {
      tell: loud(scrape(160, 520, 1.1, 1.6), ...gong(110, 1, 0.6)),
      strike: loud(whoosh(200, 1100, 0.45, 2.2)),
      death: loud(...DEATHS.elite.layers, ...gong(73, 2.6, 1.4)),
      impact: QUAKE,
      voice: VOICES.bronze,
    },
  },
  gorgon: {
    build: gorgon,
    likeness: (m) => gorgon(m, SNAKES),
    scale: 2.2,
    attack: 'flurry',
    trail: VENOM,
    payload: { comes: 'falls', picture: 'venom', radius: 0.7, colour: VENOM, burst: BURSTS.venom },
    leader: {
      tintByPhase: [SNAKES, '#d8e22a', '#ff6a3c'],
      gear: [gorgonHood, gorgonWings],
      fixture: mirror,
      whenStunned: { statue: stoneGorgon },
      sheds: BURSTS.chips,
      head: GORGON_EYES,
    },
    sounds: {
      tell: loud(note([300, 1200], 1.3), note([318, 1270], 1.3, 0.7), rattle(1.2, 0.6)),
      strike: loud({ ...throat([1300, 900], 2200, 0.5), flutter: { hertz: 45, depth: 0.8 } }, hiss(0.5, 2)),
      death: loud(...DEATHS.elite.layers, throat([880, 500, 120], 1500, 1.2)),
      impact: { ...tell(thump(420, 0.14), hiss(0.5, 1.6)), gapSeconds: 0.12 },
      voice: VOICES.serpent,
    },
  },
} satisfies Record<string, EnemyLook>;
