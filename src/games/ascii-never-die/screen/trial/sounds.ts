import { jingle } from '../../../../kit/audio/notes.ts';
import type { Sound } from '../../../../kit/audio/recipe.ts';
import type { Remark, TrialTurn } from '../../protocol.ts';
import { chip, EFFECTS } from '../sound/effects.ts';
import { soundOf } from '../sound/soundtrack.ts';

const phrase = (stepSeconds: number, line: string): Sound => ({
  layers: jingle(chip, stepSeconds, line),
  varyCents: 0,
  reverb: 0.25,
});

export const TRIAL_SOUNDS = {
  pick: phrase(0.05, 'C5 G5 C6'),
  passed: phrase(0.09, 'C5 E5 G5 C6 - B5 C6+E6 - -'),
  failed: phrase(0.14, 'G4 D#4 C4 - F#3 - -'),
  cancelled: phrase(0.05, 'B5 F5 B4'),
  denied: phrase(0.09, 'A#3 - A#3'),
  sprung: phrase(0.04, 'F#6 C6 F#5 C5 F#4'),
  rewound: phrase(0.04, 'C4 D#4 F#4 A4 C5 D#5'),
};

const REMARKS: Record<Remark['remark'], Sound> = {
  warned: EFFECTS.warning,
  cancelled: TRIAL_SOUNDS.cancelled,
  denied: TRIAL_SOUNDS.denied,
  drained: TRIAL_SOUNDS.sprung,
  spared: EFFECTS.miss,
  trapped: TRIAL_SOUNDS.sprung,
  flagged: TRIAL_SOUNDS.sprung,
  restored: TRIAL_SOUNDS.rewound,
  tolled: TRIAL_SOUNDS.rewound,
  capped: EFFECTS.miss,
  adapted: EFFECTS.miss,
  expired: TRIAL_SOUNDS.denied,
};

export function soundsOf({ entries }: TrialTurn): Sound[] {
  return entries.flatMap((entry) =>
    entry.type === 'remark' ? REMARKS[entry.remark] : (soundOf(entry) ?? []),
  );
}
