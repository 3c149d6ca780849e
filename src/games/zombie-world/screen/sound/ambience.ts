/** What a Siege's night sounds like between its events: its conditions, and the helicopter. */
import type { Cue } from '../../../../kit/audio/soundtrack.ts';
import { lerp } from '../../../../sim/maths.ts';
import { TICKS_PER_SECOND } from '../../content/tables.ts';
import type { View } from '../../protocol.ts';
import { AMBIENCE_SECONDS, CONDITION_LOOKS } from '../looks/conditions.ts';
import { SURVIVOR_LOOKS } from '../looks/survivors.ts';
import { ROTOR, SIEGE_CALLS, SIEGE_SOUNDS } from './siege.ts';

const CALL_SECONDS = 23;
const FAINTEST_ROTOR = 0.15;

export const SIEGE_EFFECTS = [SIEGE_SOUNDS, SIEGE_CALLS, SURVIVOR_LOOKS, CONDITION_LOOKS, ROTOR];

/** Those that fall due between two ticks. */
export function ambienceCues({ siege, phase }: View, fromTick: number, toTick: number): Cue[] {
  if (!siege) return [];
  const count = (tick: number, seconds: number): number => Math.floor(tick / (seconds * TICKS_PER_SECOND));
  const isDue = (seconds: number): boolean => count(fromTick, seconds) !== count(toTick, seconds);
  const cues: Cue[] = [];
  if (siege.rescue !== null && (phase === 'wave' || phase === 'dawn') && isDue(1))
    cues.push({ sound: ROTOR, gain: lerp(FAINTEST_ROTOR, 1, siege.rescue), pan: (siege.rescue - 1) * 0.7 });
  if (phase !== 'wave') return cues;
  for (const id of siege.conditions) {
    const { ambience, call } = CONDITION_LOOKS[id];
    if (ambience && isDue(AMBIENCE_SECONDS)) cues.push({ sound: ambience });
    if (isDue(CALL_SECONDS)) cues.push({ sound: call, gain: 0.6 });
  }
  return cues;
}
