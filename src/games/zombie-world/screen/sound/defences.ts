/** The wall and the tower. */
import { bell, brass } from '../../../../kit/audio/instruments.ts';
import { jingle } from '../../../../kit/audio/notes.ts';
import { blast, knock, rubble, scrape, thump } from '../../../../kit/audio/materials.ts';
import { after, type Layer, type Sound } from '../../../../kit/audio/recipe.ts';

const LAYING_BRICKS: Layer[] = [330, 392, 494].flatMap((hertz, index) =>
  after(index * 0.09, ...knock(hertz, 0.8)),
);

/** The tower has an alarm bell, so that a blow on it is never taken for one on the wall. */
const ALARM_BELL: Layer[] = [1, 2.4, 3.9].map((ratio) => ({
  wave: 'sine',
  hertz: 392 * ratio,
  seconds: 0.8 / ratio + 0.1,
  gain: 0.22 / ratio,
}));

export const DEFENCES = {
  wallHit: {
    layers: [...knock(230, 0.8), ...after(0.06, scrape(1500, 800, 0.12, 0.3))],
    varyCents: 220,
    gapSeconds: 0.09,
  },
  wallRammed: {
    layers: [thump(240, 0.4), blast(2600, 0.45, 0.8), ...knock(180), ...rubble(0.5, 0.5)],
    reverb: 0.4,
    gapSeconds: 0.1,
    vital: true,
  },
  shielded: {
    layers: [
      {
        wave: 'triangle',
        hertz: [1300, 880, 870],
        vibrato: { hertz: 24, cents: 60 },
        seconds: 0.35,
        gain: 0.2,
      },
    ],
    reverb: 0.4,
    gapSeconds: 0.1,
  },
  breached: {
    layers: [
      thump(200, 0.8),
      blast(3000, 1.3),
      ...rubble(1.1),
      ...after(0.3, ...jingle(brass, 0.2, 'A3+Eb4 - -')),
    ],
    gain: 0.85,
    reverb: 0.6,
    varyCents: 0,
    vital: true,
  },
  rebuilt: {
    layers: [...LAYING_BRICKS, ...after(0.28, ...jingle(bell, 0.08, 'D5 A5'))],
    gain: 0.8,
    varyCents: 0,
  },
  mended: { layers: [scrape(900, 1900, 0.14), ...after(0.1, ...LAYING_BRICKS)] },
  towerHit: {
    layers: [thump(260, 0.25), ...knock(160), ...ALARM_BELL],
    reverb: 0.3,
    varyCents: 25,
    gapSeconds: 0.18,
    vital: true,
  },
  towerFell: {
    layers: [
      thump(180, 1.4),
      blast(3500, 2.4),
      ...rubble(0.8),
      ...after(0.6, thump(150, 1.2, 0.8), ...rubble(1.4, 0.7)),
      ...after(0.7, ...jingle(brass, 0.36, 'A3 G3 F3 Eb3 D3+A3+D2 - - -')),
    ],
    gain: 0.9,
    reverb: 0.8,
    varyCents: 0,
    vital: true,
  },
} satisfies Record<string, Sound>;
