/** Everything that The Last Wave's player hears or feels, made from the snapshots alone. */
import { createGameAudio } from '../../../../kit/audio/game-audio.ts';
import type { Mood } from '../../../../kit/audio/sequencer.ts';
import { playCue, type Soundtrack } from '../../../../kit/audio/soundtrack.ts';
import type { Stage } from '../../../../kit/screen.ts';
import { venueOf } from '../../content/venue.ts';
import type { LastWave, View } from '../../protocol.ts';
import { rosterOf } from '../field/roster.ts';
import { ARM_LOOKS } from '../looks/arms.ts';
import { BLAST_LOOKS } from '../looks/effects.ts';
import { ENEMY_LOOKS } from '../looks/enemies.ts';
import { ARENA, IMPACTS } from './arena.ts';
import { ARENA_MUSIC } from './arena-themes.ts';
import { changeCues, cueFor, dangerOf } from './cues.ts';
import { FANFARES, GUARDS, HERO, PICKS, PICKUPS, SHOP } from './fortunes.ts';
import { GATES } from './gate-cues.ts';
import { STANDS, standsChangeCues, standsCue } from './stands-cues.ts';
import { KING_MUSIC, WAVE_MUSIC } from './theme.ts';
import { HITS } from './weapons.ts';

/** A champion fights to the arena's own theme, and a boss to the king's. */
function musicFor({ phase, king, tour }: View): Mood | null {
  if (phase === 'won' || phase === 'lost') return null;
  if (tour && king?.kind !== tour.boss) return ARENA_MUSIC[tour.arena];
  return king ? KING_MUSIC : WAVE_MUSIC;
}

export function createSoundtrack({ setup, tables, seed }: Stage<LastWave>): Soundtrack<LastWave> {
  const audio = createGameAudio();
  const roster = rosterOf(tables, setup.mode === 'tour' ? venueOf(setup, seed).boss : null);
  audio.preload(
    HITS,
    HERO,
    PICKUPS,
    ARM_LOOKS,
    ...roster.map((kind) => ENEMY_LOOKS[kind]),
    BLAST_LOOKS,
    ARENA,
    IMPACTS,
    FANFARES,
    PICKS,
    SHOP,
  );
  if (setup.mode === 'tour') audio.preload(STANDS, GUARDS, GATES);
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
