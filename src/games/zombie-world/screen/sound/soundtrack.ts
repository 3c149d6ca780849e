/** Everything that Zombie World's player hears or feels, made from the snapshots alone. */
import { createGameAudio } from '../../../../kit/audio/game-audio.ts';
import type { Mood } from '../../../../kit/audio/sequencer.ts';
import { playCue, type Cue, type Soundtrack } from '../../../../kit/audio/soundtrack.ts';
import { waves } from '../../content/waves.ts';
import { readField } from '../../protocol-field.ts';
import type { View, ZombieWorld } from '../../protocol.ts';
import { ambienceCues, SIEGE_EFFECTS } from './ambience.ts';
import { EFFECTS, eventCues, groanCue, handlingCues } from './cues.ts';
import { dangerOf } from './danger.ts';
import { DAY_MUSIC, NIGHT_MUSIC, RESCUE_MUSIC } from './theme.ts';

/** The music and the groans need a look at the whole field only a few times a second. */
const SURVEY_EVERY_TICKS = 20;
const GROAN_CHANCE_PER_ZOMBIE = 0.05;
const LIKELIEST_GROAN = 0.35;

function moodOf({ siege, wave, phase }: View): Mood {
  if (siege && siege.rescue !== null) return RESCUE_MUSIC;
  return waves[wave].flashlight || (siege && phase === 'wave') ? NIGHT_MUSIC : DAY_MUSIC;
}

export function createSoundtrack(): Soundtrack<ZombieWorld> {
  const audio = createGameAudio();
  audio.preload(EFFECTS);
  let before: View | null = null;
  let beforeTick = 0;
  let surveyedTick = -Infinity;

  const play = (cue: Cue): void => playCue(audio, cue);

  function survey(view: View): void {
    // The rescue's music plays on while the helicopter leaves.
    if (view.phase === 'over' && view.siege?.rescue !== 1) {
      audio.setMusic(null, 0);
      return;
    }
    const { zombies } = readField(view.entities);
    audio.setMusic(moodOf(view), dangerOf(view, zombies));
    const groaner = zombies[Math.floor(Math.random() * zombies.length)];
    const chance = Math.min(LIKELIEST_GROAN, zombies.length * GROAN_CHANCE_PER_ZOMBIE);
    if (groaner && Math.random() < chance) play(groanCue(groaner));
  }

  return {
    receive({ tick, view, events }) {
      eventCues(events, view).forEach(play);
      if (before) handlingCues(before, view).forEach(play);
      if (Math.abs(tick - surveyedTick) >= SURVEY_EVERY_TICKS || view.phase !== before?.phase) {
        surveyedTick = tick;
        survey(view);
      }
      if (view.siege && !before) audio.preload(SIEGE_EFFECTS);
      ambienceCues(view, beforeTick, tick).forEach(play);
      before = view;
      beforeTick = tick;
    },
    setPaused: audio.setPaused,
    dispose: audio.dispose,
  };
}
