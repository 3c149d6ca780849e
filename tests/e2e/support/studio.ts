/**
 * Runs in the browser: renders the app's sounds offline, through the real mixer, and measures them.
 * A game joins by exporting its sounds and moods, alone or in tables, from files in its `screen/sound/` or `screen/looks/`.
 */
import { createGameAudio } from '../../../src/kit/audio/game-audio.ts';
import { INTERFACE_SOUNDS } from '../../../src/kit/audio/interface-sounds.ts';
import { Mixer, MOST_EFFECTS } from '../../../src/kit/audio/mixer.ts';
import { secondsOf, type Sound } from '../../../src/kit/audio/recipe.ts';
import { createReverb, REVERB_SECONDS } from '../../../src/kit/audio/reverb.ts';
import { SampleBank } from '../../../src/kit/audio/sample-bank.ts';
import { Sequencer, type Mood } from '../../../src/kit/audio/sequencer.ts';

const SAMPLE_RATE = 32_000;
/** The limiter takes a moment to settle after it is made. */
const SETTLING_SECONDS = 0.25;
const WINDOW_SECONDS = 0.1;
/** A phone's speaker plays next to nothing below this. */
const SPEAKER_HERTZ = 250;

const sounds = new Map<string, Sound>();
const moods = new Map<string, Mood>();

function gather(name: string, value: unknown) {
  if (typeof value !== 'object' || value === null) return;
  if ('layers' in value) sounds.set(name, value as Sound);
  else if ('chords' in value) moods.set(name, value as Mood);
  else for (const [key, inner] of Object.entries(value)) gather(`${name}.${key}`, inner);
}

gather('interface', INTERFACE_SOUNDS);
const modules = import.meta.glob('../../../src/games/*/screen/{sound,looks}/*.ts', { eager: true });
for (const [path, exported] of Object.entries(modules)) gather(path.split('/').at(-4) ?? path, exported);

/** Noise and detuning are random. With one fixed sequence, every run measures the same. */
function seedRandom() {
  let state = 1;
  Math.random = () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
}

function measure(buffer: AudioBuffer) {
  const windowLength = WINDOW_SECONDS * SAMPLE_RATE;
  const energies = new Float64Array(Math.ceil(buffer.length / windowLength));
  const kept = 1 / (1 + (2 * Math.PI * SPEAKER_HERTZ) / SAMPLE_RATE);
  let peak = 0;
  for (const channel of [0, 1]) {
    const samples = buffer.getChannelData(channel);
    let heard = 0;
    for (let index = 1; index < samples.length; index++) {
      peak = Math.max(peak, Math.abs(samples[index]));
      heard = kept * (heard + samples[index] - samples[index - 1]);
      energies[Math.floor(index / windowLength)] += (heard * heard) / windowLength / 2;
    }
  }
  const decibels = (energy: number) => Math.round(100 * Math.log10(energy + 1e-12)) / 10;
  return {
    peak,
    /** The loudest tenth of a second, and the whole, as a phone plays them. 0 is full scale. */
    loudestDecibels: decibels(Math.max(...energies)),
    meanDecibels: decibels(energies.reduce((sum, energy) => sum + energy) / energies.length),
  };
}

async function record(seconds: number, perform: (mixer: Mixer) => void, percent = 100) {
  seedRandom();
  const context = new OfflineAudioContext(
    2,
    Math.ceil((SETTLING_SECONDS + seconds) * SAMPLE_RATE),
    SAMPLE_RATE,
  );
  const mixer = new Mixer(context);
  mixer.setVolumes({ effectsPercent: percent, musicPercent: percent });
  perform(mixer);
  return measure(await context.startRendering());
}

function recordEffect(sound: Sound, percent?: number) {
  const seconds = secondsOf(sound.layers);
  return record(
    seconds,
    (mixer) => mixer.playEffect(new SampleBank(), sound, { delaySeconds: SETTLING_SECONDS }),
    percent,
  );
}

function playMusic(mixer: Mixer, mood: Mood, danger: number, seconds: number) {
  const sequencer = new Sequencer(new SampleBank());
  sequencer.mood = mood;
  sequencer.danger = danger;
  sequencer.schedule(mixer, seconds);
}

const live = { audio: createGameAudio(), contexts: [] as AudioContext[], notes: 0 };

/** Plays music through the page's real audio context, and counts the notes that start. */
function goLive() {
  globalThis.AudioContext = class extends AudioContext {
    constructor() {
      super();
      live.contexts.push(this);
    }
  };
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (when) {
    live.notes++;
    start.call(this, when);
  };
  live.audio.setMusic([...moods.values()][0], 1);
  live.audio.setPaused(false);
}

export const studio = {
  goLive,
  interrupt: (how: 'suspend' | 'close') => live.contexts.at(-1)?.[how](),
  pause: () => live.audio.setPaused(true),
  speaker: () => ({ state: live.contexts.at(-1)?.state, notes: live.notes }),

  async effects() {
    const measured = [];
    for (const [name, sound] of sounds) measured.push({ name, ...(await recordEffect(sound)) });
    return measured;
  },

  async music(seconds: number) {
    const measured = [];
    for (const [name, mood] of moods) {
      const at = (danger: number) => record(seconds, (mixer) => playMusic(mixer, mood, danger, seconds));
      measured.push({ name, calm: await at(0), dire: await at(1) });
    }
    return measured;
  },

  /** Reads every bar of every part without playing it, and counts the notes. A misspelt one throws. */
  proofread() {
    return [...moods].map(([name, mood]) => {
      const mixer = new Mixer(new OfflineAudioContext(2, 1, SAMPLE_RATE));
      let notes = 0;
      mixer.music.start = () => void notes++;
      const parts = mood.parts.map((part) => ({ ...part, danger: undefined }));
      const bars = Math.max(mood.chords.length, ...parts.map((part) => part.bars.length));
      playMusic(mixer, { ...mood, parts }, 0, (bars * 4 * 60) / mood.beatsPerMinute[0]);
      return { name, notes };
    });
  },

  /** Every effect at once, over all the music. */
  async din() {
    let voices = 0;
    const measured = await record(2, (mixer) => {
      for (const mood of moods.values()) playMusic(mixer, mood, 1, 2);
      for (const sound of sounds.values())
        mixer.playEffect(new SampleBank(), sound, { delaySeconds: SETTLING_SECONDS });
      voices = mixer.effects.sounding().length;
    });
    return { ...measured, voices, mostVoices: MOST_EFFECTS };
  },

  /** One sound asked for many times in the same instant. */
  repeated: (times: number) =>
    record(0.3, (mixer) => {
      for (let time = 0; time < times; time++) {
        mixer.playEffect(new SampleBank(), INTERFACE_SOUNDS.tap, { delaySeconds: SETTLING_SECONDS });
      }
    }),

  /** The echo of one click: the energy on each side, and how alike the two are, from -1 to 1. */
  async echo() {
    seedRandom();
    const context = new OfflineAudioContext(2, REVERB_SECONDS * SAMPLE_RATE, SAMPLE_RATE);
    const click = new ConstantSourceNode(context);
    click.connect(createReverb(context.destination));
    click.start();
    click.stop(1 / SAMPLE_RATE);
    const heard = await context.startRendering();
    const product = (one: number, other: number) => {
      const others = heard.getChannelData(other);
      return heard.getChannelData(one).reduce((sum, sample, index) => sum + sample * others[index], 0);
    };
    const [left, right] = [product(0, 0), product(1, 1)];
    return { left, right, likeness: product(0, 1) / Math.sqrt(left * right) };
  },

  atVolume: (percent: number) => recordEffect(INTERFACE_SOUNDS.confirm, percent),
};
