/** What a game's screen uses: effects, and music that follows the danger. */
import type { Sound, Voicing } from './recipe.ts';
import { SampleBank } from './sample-bank.ts';
import { Sequencer, type Mood } from './sequencer.ts';
import { SoundWorker } from './sound-worker.ts';
import { audibleMixer, keepAwake } from './speaker.ts';

/** Notes are asked for well ahead, so that neither a new sample nor a slow frame makes the music stumble. */
const LEAST_AHEAD_SECONDS = 0.25;

export interface GameAudio {
  play(sound: Sound, voicing?: Voicing): void;
  /** `danger` is from 0 to 1. A mood of null is silence. */
  setMusic(mood: Mood | null, danger: number): void;
  /** It starts paused. Effects that are sounding ring out. */
  setPaused(paused: boolean): void;
  dispose(): void;
}

/** The less often notes are scheduled, the less the page wakes, and the later the music follows the danger. */
export function createGameAudio(scheduleEveryMs = 100): GameAudio {
  const worker = new SoundWorker();
  const bank = new SampleBank(worker);
  const sequencer = new Sequencer(bank);
  let paused = true;
  let timer: ReturnType<typeof setInterval> | undefined;

  function scheduleMusic(): void {
    const mixer = audibleMixer();
    if (mixer)
      sequencer.schedule(mixer, mixer.context.currentTime + LEAST_AHEAD_SECONDS + scheduleEveryMs / 1000);
  }

  // A game that runs while the player is away is never paused, so this watches the page for itself.
  function followPlay(): void {
    const playing = !paused && !document.hidden;
    clearInterval(timer);
    if (playing) {
      worker.start();
      timer = setInterval(scheduleMusic, scheduleEveryMs);
    }
    keepAwake(sequencer, playing);
  }
  document.addEventListener('visibilitychange', followPlay);

  return {
    play(sound, voicing) {
      if (!paused) audibleMixer()?.playEffect(bank, sound, voicing);
    },
    setMusic(mood, danger) {
      if (sequencer.mood && !mood) audibleMixer()?.music.cut();
      sequencer.mood = mood;
      sequencer.danger = danger;
    },
    setPaused(value) {
      paused = value;
      followPlay();
    },
    dispose() {
      document.removeEventListener('visibilitychange', followPlay);
      paused = true;
      followPlay();
      worker.end();
      bank.clear();
    },
  };
}
