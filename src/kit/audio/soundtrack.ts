/** The shape of a game's sound: snapshots go in, and cues come out. */
import type { Snapshot } from '../../engine/session.ts';
import type { Protocol } from '../../sim/game.ts';
import { vibrate, type Vibration } from '../vibration.ts';
import type { GameAudio } from './game-audio.ts';
import type { Sound, Voicing } from './recipe.ts';

export interface Soundtrack<P extends Protocol> {
  receive(snapshot: Snapshot<P>): void;
  setPaused(paused: boolean): void;
  dispose(): void;
}

export interface Cue extends Voicing {
  sound: Sound;
  vibration?: Vibration;
}

export function playCue(audio: GameAudio, cue: Cue): void {
  audio.play(cue.sound, cue);
  if (cue.vibration) vibrate(cue.vibration);
}
