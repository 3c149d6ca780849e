/** Everything that The Last Wave's player hears or feels, made from the snapshots alone. */
import { createGameAudio } from '../../../../kit/audio/game-audio.ts';
import type { Mood } from '../../../../kit/audio/sequencer.ts';
import { playCue, type Soundtrack } from '../../../../kit/audio/soundtrack.ts';
import type { Tables } from '../../content/tables.ts';
import type { LastWave, View } from '../../protocol.ts';
import { ARENA_MUSIC } from './arena-themes.ts';
import { changeCues, cueFor, dangerOf } from './cues.ts';
import { standsChangeCues, standsCue } from './stands-cues.ts';
import { KING_MUSIC, WAVE_MUSIC } from './theme.ts';

/** A champion fights to the arena's own theme, and a boss to the king's. */
function musicFor({ phase, king, tour }: View): Mood | null {
  if (phase === 'won' || phase === 'lost') return null;
  if (tour && king?.kind !== tour.boss) return ARENA_MUSIC[tour.arena];
  return king ? KING_MUSIC : WAVE_MUSIC;
}

export function createSoundtrack(tables: Tables): Soundtrack<LastWave> {
  const audio = createGameAudio();
  let before: View | null = null;
  return {
    receive({ view, events }) {
      const cues = [
        ...events.map((event) => cueFor(event, view) ?? standsCue(event, view)),
        ...(before ? [...changeCues(before, view), ...standsChangeCues(before, view, tables)] : []),
      ];
      for (const cue of cues) {
        if (cue) playCue(audio, cue);
      }
      audio.setMusic(musicFor(view), dangerOf(view));
      before = view;
    },
    setPaused: audio.setPaused,
    dispose: audio.dispose,
  };
}
