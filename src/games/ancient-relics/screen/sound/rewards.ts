/** Gains, doors, turns and endings. */
import { bell, brass, cymbal, tom } from '../../../../kit/audio/instruments.ts';
import { knock, scrape, whoosh } from '../../../../kit/audio/materials.ts';
import { jingle } from '../../../../kit/audio/notes.ts';
import { after, type Sound } from '../../../../kit/audio/recipe.ts';
import { stinger } from '../../../../kit/audio/score.ts';
import { chime, choir, gong, harp, links, shawm, tuned } from './timbres.ts';

export const REWARDS = {
  gold: tuned(0.3, ...jingle(chime, 0.045, 'D7 A6 D7')),
  heal: tuned(0.35, ...jingle(harp, 0.06, 'F5 A5 D6')),
  charmed: { ...tuned(0.25, ...jingle(chime, 0.04, 'G6 C7')), gapSeconds: 0.5 },
  ready: tuned(0.6, whoosh(600, 4000, 0.3, 0.6), ...jingle(brass, 0.09, 'A4 D5+A5 -')),
  charm: tuned(0.6, ...jingle(harp, 0.05, 'D5 F5 A5 C6 D6'), ...after(0.25, ...jingle(bell, 0.1, 'A6'))),
  bought: tuned(0.6, ...links(0.4), ...after(0.15, ...jingle(chime, 0.07, 'A5 D6'))),
  turn: tuned(0.4, ...jingle(harp, 0.09, 'A4 D5')),
  keptTurn: tuned(0.5, ...jingle(harp, 0.07, 'D5 A5 A5 D6')),
  /** Each of the last few moves. */
  fewMoves: tuned(0.6, ...knock(880, 0.7), ...after(0.16, ...knock(660, 0.7))),
  door: tuned(0.8, scrape(300, 560, 0.6, 1.8), ...after(0.55, ...knock(220), ...tom(110, 0))),
  cleared: stinger(
    ...jingle(harp, 0.07, 'D4 A4 D5 F#5 A5'),
    ...after(0.3, ...jingle(brass, 0.12, 'C5+G4 D5+A4+F#4 - -')),
  ),
  enraged: stinger(...jingle(tom, 0.13, 'D3 D3 D3'), ...jingle(brass, 0.13, 'D3+D4 . Eb3+Eb4 - - -')),
  revived: stinger(
    whoosh(300, 4000, 0.6),
    ...jingle(choir, 0.9, 'D4+A4+F#5'),
    ...jingle(chime, 0.07, 'D5 A5 D6 F#6 A6'),
  ),
  won: stinger(
    ...jingle(brass, 0.13, 'D4 F#4 A4 Bb4+D4+F4 - - C5+E4+G4 - - D5+F#4+A4 - - - - -'),
    ...after(1.17, ...cymbal(0, 0), ...jingle(chime, 0.06, 'D5 F#5 A5 D6 F#6 A6')),
  ),
  lost: stinger(...gong(147, 2.4), ...jingle(shawm, 0.24, 'A4 G4 F4 Eb4 - D4 - - -')),
} satisfies Record<string, Sound>;
