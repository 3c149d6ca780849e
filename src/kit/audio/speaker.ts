/**
 * The page's one audio context. A running context drains the battery even in silence, so it runs only while a
 * game plays or a sound rings. Browsers stop it for a call or a hidden page: any tap or key starts it again.
 */
import { effect } from '@preact/signals';
import { settings } from '../settings.ts';
import { Mixer } from './mixer.ts';
import { LATEST_SOUND_SECONDS } from './voice.ts';

/** Browsers disagree on which of these may start audio. */
const GESTURES = ['pointerdown', 'pointerup', 'touchend', 'click', 'keydown'];

/** That of nearly every phone. */
const USUAL_SAMPLE_RATE = 48_000;

let output: { context: AudioContext; mixer: Mixer } | null = null;
let restTimer: ReturnType<typeof setTimeout> | undefined;
const players = new Set<object>();

function mayPlay(): boolean {
  const { effectsPercent, musicPercent } = settings.value;
  const touched = navigator.userActivation?.hasBeenActive ?? true;
  return touched && !document.hidden && effectsPercent + musicPercent > 0 && 'AudioContext' in globalThis;
}

function rest(): void {
  clearTimeout(restTimer);
  output?.mixer.effects.clear();
  output?.mixer.music.clear();
  // Refused only by a closed context, which is as quiet.
  output?.context.suspend().catch(() => undefined);
}

function restWhenQuiet(): void {
  clearTimeout(restTimer);
  if (!output || players.size > 0 || document.hidden) return;
  restTimer = setTimeout(rest, output.mixer.ringingSeconds() * 1000);
}

/** Settles once the context runs, or has refused to: the next gesture then tries again. */
async function wake(): Promise<void> {
  if (!mayPlay()) return;
  try {
    if (!output || output.context.state === 'closed') {
      const context = new AudioContext();
      output = { context, mixer: new Mixer(context) };
      output.mixer.setVolumes(settings.value);
    }
    restWhenQuiet();
    // Asked whatever the state says, since a suspension may be on its way.
    await output.context.resume();
  } catch {
    // A device with no sound output, or one busy with a call, plays on in silence.
  }
}

/** Null while nothing can be heard. Sounds given to a stopped context would all burst out when it starts. */
export function audibleMixer(): Mixer | null {
  return output?.context.state === 'running' && mayPlay() ? output.mixer : null;
}

/** Opens the context if it may. Before a first tap or key, this is a guess. */
export function sampleRate(): number {
  if (!output) void wake();
  return output?.context.sampleRate ?? USUAL_SAMPLE_RATE;
}

/** For a sound outside play, when the context may be at rest. */
export function wakeAndPlay(play: (mixer: Mixer) => void): void {
  const askedMs = performance.now();
  void wake().then(() => {
    const mixer = audibleMixer();
    if (!mixer || performance.now() - askedMs > LATEST_SOUND_SECONDS * 1000) return;
    play(mixer);
    restWhenQuiet();
  });
}

/** Keeps the context running for as long as any player asks for it. */
export function keepAwake(player: object, awake: boolean): void {
  if (awake) {
    players.add(player);
    void wake();
  } else if (players.delete(player)) {
    output?.mixer.music.cut();
    restWhenQuiet();
  }
}

function followPage(): void {
  if (!mayPlay()) rest();
  else if (players.size > 0) void wake();
}

if ('document' in globalThis) {
  for (const gesture of GESTURES) addEventListener(gesture, wake, { capture: true, passive: true });
  document.addEventListener('visibilitychange', followPage);
  effect(() => {
    output?.mixer.setVolumes(settings.value);
    followPage();
  });
}
