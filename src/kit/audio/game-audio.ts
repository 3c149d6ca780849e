/** What a game's screen uses: effects, and music that follows the danger. */
import { Preloader } from './preloader.ts';
import type { Sound, Voicing } from './recipe.ts';
import { SampleBank } from './sample-bank.ts';
import { Sequencer, type Mood } from './sequencer.ts';
import { SoundWorker } from './sound-worker.ts';
import { audibleMixer, keepAwake } from './speaker.ts';

/** Notes are asked for well ahead, so that neither a new sample nor a slow frame makes the music stumble. */
const LEAST_AHEAD_SECONDS = 0.25;

export interface GameAudio {
  /** Has every `Sound` or `Pitched` in these tables, however deep, made in the background once play begins. */
  preload(...tables: object[]): void;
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
  const preloader = new Preloader(bank, () => !paused && worker.isIdle);
  let timer: ReturnType<typeof setInterval> | undefined;

  function schedule(): void {
    const mixer = audibleMixer();
    if (!mixer) return;
    sequencer.schedule(mixer, mixer.context.currentTime + LEAST_AHEAD_SECONDS + scheduleEveryMs / 1000);
    if (!mixer.effects.muted) preloader.work(mixer.context.sampleRate);
  }

  // A game that runs while the player is away is never paused, so this watches the page for itself.
  function followPlay(): void {
    const playing = !paused && !document.hidden;
    clearInterval(timer);
    if (playing) {
      worker.start();
      timer = setInterval(schedule, scheduleEveryMs);
    }
    keepAwake(sequencer, playing);
  }
  document.addEventListener('visibilitychange', followPlay);

  return {
    preload: (...tables) => preloader.add(tables),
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
