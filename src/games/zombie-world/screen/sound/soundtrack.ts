/** Everything that Zombie World's player hears or feels, made from the snapshots alone. */
import { createGameAudio } from '../../../../kit/audio/game-audio.ts';
import { playCue, type Cue, type Soundtrack } from '../../../../kit/audio/soundtrack.ts';
import { waves } from '../../content/waves.ts';
import { readField } from '../../protocol-field.ts';
import type { View, ZombieWorld } from '../../protocol.ts';
import { EFFECTS, eventCues, groanCue, handlingCues } from './cues.ts';
import { dangerOf } from './danger.ts';
import { DAY_MUSIC, NIGHT_MUSIC } from './theme.ts';

/** The music and the groans need a look at the whole field only a few times a second. */
const SURVEY_EVERY_TICKS = 20;
const GROAN_CHANCE_PER_ZOMBIE = 0.05;
const LIKELIEST_GROAN = 0.35;

export function createSoundtrack(): Soundtrack<ZombieWorld> {
  const audio = createGameAudio();
  audio.preload(EFFECTS);
  let before: View | null = null;
  let surveyedTick = -Infinity;

  const play = (cue: Cue): void => playCue(audio, cue);

  function survey(view: View): void {
    if (view.phase === 'over') {
      audio.setMusic(null, 0);
      return;
    }
    const { zombies } = readField(view.entities);
    audio.setMusic(waves[view.wave].flashlight ? NIGHT_MUSIC : DAY_MUSIC, dangerOf(view, zombies));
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
      before = view;
    },
    setPaused: audio.setPaused,
    dispose: audio.dispose,
  };
}
