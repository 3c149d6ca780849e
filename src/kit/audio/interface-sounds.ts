/** The sounds of menus, the same in every game. */
import { jingle, type Instrument } from './notes.ts';
import type { Sound } from './recipe.ts';
import { SampleBank } from './sample-bank.ts';
import { wakeAndPlay } from './speaker.ts';

const blip: Instrument = (hertz, seconds) => [
  { wave: 'triangle', hertz, seconds: seconds + 0.14, holdSeconds: seconds / 3, gain: 0.16 },
  { wave: 'sine', hertz: hertz * 3, seconds: 0.07, gain: 0.04 },
];

function tune(stepSeconds: number, line: string): Sound {
  return { layers: jingle(blip, stepSeconds, line), varyCents: 0, reverb: 0.25, vital: true };
}

export const INTERFACE_SOUNDS = {
  tap: {
    layers: [
      { wave: 'triangle', hertz: [760, 520], seconds: 0.08, gain: 0.25 },
      { wave: 'noise', bandpass: 3200, seconds: 0.02, gain: 0.2 },
    ],
    varyCents: 30,
  },
  confirm: tune(0.06, 'D5 A5'),
  back: tune(0.05, 'A4 D4'),
  count: tune(0.12, 'D5'),
  go: tune(0.3, 'A5+D6'),
  record: tune(0.09, 'D5 F#5 A5 D6 - A5 D5+F#5+D6 - - -'),
  // In the key of a record's tune, since one run can earn both.
  unlock: tune(0.07, 'A5 D6 F#6 A6 - F#6+A6 - -'),
} satisfies Record<string, Sound>;

const bank = new SampleBank();

export function playInterfaceSound(name: keyof typeof INTERFACE_SOUNDS): void {
  wakeAndPlay((mixer) => mixer.playEffect(bank, INTERFACE_SOUNDS[name]));
}
