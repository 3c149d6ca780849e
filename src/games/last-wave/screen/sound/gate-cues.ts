/** What is heard at the crossroads, and when a gate's prize is paid. */
import { bell, brass, strings, tom } from '../../../../kit/audio/instruments.ts';
import { clack, knock, scrape, thump } from '../../../../kit/audio/materials.ts';
import { jingle } from '../../../../kit/audio/notes.ts';
import { after, type Sound } from '../../../../kit/audio/recipe.ts';
import { stinger } from '../../../../kit/audio/score.ts';
import type { Cue } from '../../../../kit/audio/soundtrack.ts';
import type { Event } from '../../protocol.ts';

/** A portcullis going up on its ratchet. */
const WINCH = [
  scrape(300, 700, 0.5),
  ...[0, 0.1, 0.2, 0.3].flatMap((seconds) => after(seconds, ...clack(420 + seconds * 500))),
];

export const GATES = {
  offered: stinger(...jingle(tom, 0.16, 'E3 B2'), ...jingle(strings, 0.16, 'E4+B3 - - -')),
  mild: { layers: WINCH, gain: 0.6 },
  fierce: {
    layers: [...WINCH, thump(200, 0.4), ...jingle(brass, 0.14, 'E3+B2 F3+C3 -')],
    gain: 0.6,
    varyCents: 0,
  },
  prize: stinger(...after(0.3, ...jingle(bell, 0.07, 'B4 E5 G#5 B5 E6'))),
  relicTaken: stinger(
    ...knock(260),
    ...jingle(bell, 0.09, '. E5 F5 B5'),
    ...jingle(strings, 0.09, '. E4+B4 - - -'),
  ),
  relicSold: stinger(...knock(320), ...jingle(bell, 0.07, '. B5 E5')),
} satisfies Record<string, Sound>;

export function gateCue(event: Event): Cue | null {
  if (event.type === 'gates-offered') return { sound: GATES.offered };
  if (event.type === 'gate-chosen')
    return { sound: event.fierce ? GATES.fierce : GATES.mild, vibration: 'knock' };
  if (event.type === 'prize-won') return { sound: GATES.prize };
  if (event.type === 'relic-taken') return { sound: GATES.relicTaken, vibration: 'tick' };
  return event.type === 'relic-sold' ? { sound: GATES.relicSold } : null;
}
