/** Everything that The Last Wave's player hears or feels, made from the snapshots alone. */
import { createGameAudio } from '../../../../kit/audio/game-audio.ts';
import { playCue, type Soundtrack } from '../../../../kit/audio/soundtrack.ts';
import type { LastWave, View } from '../../protocol.ts';
import { changeCues, cueFor, dangerOf } from './cues.ts';
import { KING_MUSIC, WAVE_MUSIC } from './theme.ts';

export function createSoundtrack(): Soundtrack<LastWave> {
  const audio = createGameAudio();
  let before: View | null = null;
  return {
    receive({ view, events }) {
      const cues = [
        ...events.map((event) => cueFor(event, view)),
        ...(before ? changeCues(before, view) : []),
      ];
      for (const cue of cues) {
        if (cue) playCue(audio, cue);
      }
      const over = view.phase === 'won' || view.phase === 'lost';
      audio.setMusic(over ? null : view.king ? KING_MUSIC : WAVE_MUSIC, dangerOf(view));
      before = view;
    },
    setPaused: audio.setPaused,
    dispose: audio.dispose,
  };
}
