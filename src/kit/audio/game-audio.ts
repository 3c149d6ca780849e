/** What a game's screen uses: effects, and music that follows the danger. */
import { settings } from '../settings.ts';
import { Preloader } from './preloader.ts';
import type { Sound, Voicing } from './recipe.ts';
import { SampleBank } from './sample-bank.ts';
import { Sequencer, type Mood } from './sequencer.ts';
import { SoundWorker } from './sound-worker.ts';
import { audibleMixer, keepAwake, sampleRate } from './speaker.ts';

/** Notes are asked for well ahead, so that neither a new sample nor a slow frame makes the music stumble. */
const LEAST_AHEAD_SECONDS = 0.25;
/** A loading page is slow to take the worker's answers, so the worker is given this many samples to go on with. */
const ASKED_WHILE_LOADING = 16;

export interface GameAudio {
  /** Starts to make the short `Sound`s and `Pitched`s in these tables, however deep. Call it as the game loads. */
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
  let loading = true;
  const preloader = new Preloader(bank, mayPreload);
  let timer: ReturnType<typeof setInterval> | undefined;

  // In play, a sample that is needed now waits behind no more than one that is not.
  function mayPreload(): boolean {
    if (settings.value.effectsPercent === 0) return false;
    return loading ? worker.hasRoom(ASKED_WHILE_LOADING) : !paused && worker.hasRoom(1);
  }

  function schedule(): void {
    const mixer = audibleMixer();
    if (!mixer) return;
    sequencer.schedule(mixer, mixer.context.currentTime + LEAST_AHEAD_SECONDS + scheduleEveryMs / 1000);
    preloader.work(sampleRate);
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
    preload(...tables) {
      preloader.add(tables);
      worker.start();
      preloader.work(sampleRate);
    },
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
      loading &&= paused;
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
