/** The guardians' voices and acts, and the blows that pass between them and the hero. */
import { bell, theremin } from '../../../../kit/audio/instruments.ts';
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
import { jingle } from '../../../../kit/audio/notes.ts';
import { after, repeated, type Layer, type Sound } from '../../../../kit/audio/recipe.ts';
import type { ActId, GuardianId } from '../../content/guardians.ts';
import type { Harm } from '../../protocol-script.ts';
import { chime, choir, cry, glide, gong, links } from './timbres.ts';

const noise = (...layers: Layer[]): Sound => ({ layers, gain: 0.75, reverb: 0.35, gapSeconds: 0.08 });

/** Heard as it enters and as it acts, and lower as it dies. */
export const VOICES: Record<GuardianId, Sound> = {
  beetle: noise(cry([190, 260, 210], 1500, 0.3, 70), ...repeated(2, 0.07, ...clack(2600, 0.4))),
  mummy: noise(cry([105, 135, 88], [420, 700, 380], 0.75, 24)),
  jackal: noise(
    cry([300, 420, 240], [900, 1400, 700], 0.13, 50),
    ...after(0.17, cry([340, 560, 520, 380], [900, 1300, 800], 0.4, 40)),
  ),
  cobra: noise(hiss(0.55, 2), { ...scrape(4200, 5200, 0.4), flutter: { hertz: 26, depth: 0.9 } }),
  scorpion: noise(...repeated(5, 0.05, ...clack(1500, 0.6)), scrape(1800, 3600, 0.3)),
  monkey: noise(...repeated(3, 0.11, cry([620, 1050, 800], [1300, 2300], 0.09, 30))),
  golem: noise(scrape(320, 620, 0.55, 2), cry([62, 76, 54], 380, 0.55, 15), ...rubble(0.5, 0.4)),
  wraith: noise(
    {
      ...glide('sine', [560, 980, 840, 480], 0.8, 0.22),
      attackSeconds: 0.2,
      vibrato: { hertz: 7, cents: 70 },
    },
    whoosh(900, 2200, 0.7, 0.5),
  ),
  priest: noise(...jingle(choir, 0.18, 'D4+A4 Eb4+Bb4 D4+A4')),
  creeper: noise(cry([130, 260, 110], [400, 1500, 500], 0.36, 17), ...after(0.3, ...knock(700))),
  mimic: noise(cry([70, 150], [900, 1700], 0.26, 38), ...after(0.24, ...repeated(2, 0.12, ...knock(320)))),
  djinn: noise(
    ...[200, 180, 150].flatMap((hertz, place) =>
      after(place * 0.16, cry([hertz * 1.15, hertz], [850, 600], 0.15, 8)),
    ),
    whoosh(500, 2000, 0.5, 0.5),
  ),
  sphinx: noise(cry([120, 210, 160, 90], [500, 1100, 450], 0.9, 32), ...jingle(bell, 0.14, 'A5 Eb6')),
  pharaoh: noise(...gong(147, 1.2), ...jingle(choir, 0.6, 'D3+A3+Eb4')),
  colossus: noise(
    cry([55, 82, 73, 48], [340, 620, 300], 1.1, 11),
    cry([110, 164, 146, 96], 600, 1, 19),
    ...rubble(1, 0.6),
  ),
};

/** From the moment that it starts. What is thrown lands half a second later. */
const thrown = (...landing: Layer[]): Sound =>
  noise(...after(0.12, whoosh(1800, 600, 0.3, 0.8)), ...after(0.54, ...landing));

export const ACTS: Record<ActId, Sound> = {
  attack: noise(...after(0.12, whoosh(400, 2400, 0.2, 1.4))),
  bite: noise(...after(0.1, whoosh(900, 3600, 0.16)), ...after(0.26, ...repeated(2, 0.04, ...clack(1100)))),
  steal: noise(whoosh(800, 3000, 0.2), ...after(0.3, ...jingle(chime, 0.06, 'A6 F6 D6 A5'))),
  drain: noise({
    ...glide('triangle', [1400, 700, 220], 0.7, 0.3),
    holdSeconds: 0.3,
    flutter: { hertz: 14, depth: 0.7 },
  }),
  devour: thrown(...repeated(2, 0.14, ...knock(420), glide('sine', [520, 200], 0.12, 0.3))),
  mend: noise(...after(0.15, ...jingle(bell, 0.09, 'Eb5 Gb5 A5'))),
  summon: noise(...after(0.2, ...repeated(7, 0.06, ...clack(2400, 0.4))), ...jingle(theremin, 0.2, 'D4 Ab4')),
  whirl: noise({ ...whoosh(300, 2600, 0.9, 1.5), holdSeconds: 0.3, flutter: { hertz: 8, depth: 0.6 } }),
  sand: thrown({ ...whoosh(4200, 1500, 0.6, 1.2), flutter: { hertz: 40, depth: 0.5 } }),
  rock: thrown(...repeated(2, 0.09, ...knock(240, 1.1), thump(200, 0.2)), ...rubble(0.4, 0.5)),
  chain: thrown(...links(0.9), ...after(0.26, ...clack(900, 1.2))),
  chest: thrown(...knock(280, 1.2), thump(240, 0.16), ...after(0.08, ...links(0.3))),
  curse: thrown(...jingle(theremin, 0.12, 'Ab4+D5')),
  vine: thrown(cry([80, 190], [600, 1600], 0.35, 30), scrape(1500, 3000, 0.3)),
};

export const HARMS: Record<Harm, Sound> = {
  strike: noise(scrape(4800, 1800, 0.1, 1.2), ...knock(420), thump(280, 0.14)),
  shot: noise(...knock(820), glide('triangle', [1500, 500], 0.08, 0.25), {
    ...glide('triangle', 330, 0.2, 0.16),
    flutter: { hertz: 34, depth: 0.8 },
  }),
  hex: noise(
    { ...glide('square', [880, 330], 0.24, 0.13), lowpass: 2400, vibrato: { hertz: 28, cents: 160 } },
    hiss(0.15),
  ),
  poison: noise(...repeated(3, 0.07, glide('sine', [360, 820], 0.07, 0.26))),
  reflect: noise(...clack(1900), ...shards()),
  riddle: noise(...gong(587, 0.6), thump(300, 0.15)),
};

export const BLOWS = {
  resisted: noise(...clack(760, 1.7)),
  step: { layers: [...knock(260, 0.5), ...after(0.14, ...knock(220, 0.4))] },
  /** A blow comes after the next move. */
  threat: { layers: repeated(2, 0.17, thump(380, 0.16, 0.7), ...knock(190, 0.4)), varyCents: 0, warns: true },
  pushed: noise(scrape(1400, 500, 0.28, 1.4)),
  slain: noise(
    ...after(0.3, blast(2600, 0.4, 0.8), glide('sine', [300, 900], 0.09, 0.3), ...rubble(0.45, 0.6)),
  ),
  crash: { ...noise(...after(0.35, blast(3000, 1), thump(200, 0.7), ...rubble(0.9))), vital: true },
  hurt: {
    ...noise(blast(2400, 0.25), thump(300, 0.25), ...after(0.03, cry([470, 330], [1100, 700], 0.18, 9))),
    vital: true,
  },
  blocked: noise(...clack(1200, 1.2), ...gong(440, 0.35)),
  shield: noise(scrape(1200, 3200, 0.12, 1.1), ...after(0.08, ...clack(1175, 1))),
  doom: { ...noise(...gong(104, 1.2), ...jingle(choir, 0.4, 'D4+Ab4'), blast(1600, 0.5, 0.6)), vital: true },
  spread: noise(cry([90, 150], [700, 1300], 0.22, 26)),
  shuffle: noise(whoosh(400, 2400, 0.8), ...repeated(8, 0.1, ...knock(640, 0.4))),
} satisfies Record<string, Sound>;
