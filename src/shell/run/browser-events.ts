/** Ties a run to the browser around it: visibility, focus, Escape, a pad's Start, the back gesture and the wake lock. */
import { effect } from '@preact/signals';
import { onLanguageChange } from '../../kit/fonts.ts';
import { PAD_START_EVENT } from '../../kit/input/gamepad.ts';
import { settings } from '../../kit/settings.ts';
import { guardBackGesture, onBackGesture } from '../state/back-gesture.ts';
import { reportStatusOf } from '../state/status.ts';
import type { RunController } from './run-controller.ts';

/** Returns the function that lets the display sleep again. A device that refuses just dims as usual. */
function keepAwake(): () => void {
  const lock = navigator.wakeLock?.request('screen').catch(() => null);
  return () => void lock?.then((held) => held?.release());
}

export function attachBrowserEvents(run: RunController): void {
  const { signal, root } = run.screen;
  if (signal.aborted) return;
  const isLive = (): boolean => run.isIn('playing', 'counting');
  const followVisibility = (): void => (document.hidden ? run.hide() : run.show());
  const pauseOnEscape = (event: KeyboardEvent): void => {
    // A dialog of the game's own takes Escape for itself.
    if (event.code !== 'Escape' || !isLive() || document.querySelector('dialog[open]')) return;
    // Otherwise the same press would go on to close the menu that it opens.
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) run.pause();
  };
  const pauseOrResume = (): void => {
    if (isLive()) run.pause();
    else if (run.isIn('paused')) run.resume();
  };
  // A frame later, so that the screen has seen the change first.
  const redrawSoon = (): void => void requestAnimationFrame(() => setTimeout(() => run.screen.redraw()));

  document.addEventListener('visibilitychange', followVisibility, { signal });
  addEventListener('pagehide', () => run.hide(), { signal });
  addEventListener('pageshow', followVisibility, { signal });
  addEventListener('blur', () => run.blur(), { signal });
  addEventListener('resize', redrawSoon, { signal });
  addEventListener('keydown', pauseOnEscape, { signal, capture: true });
  addEventListener(PAD_START_EVENT, pauseOrResume, { signal });
  onLanguageChange(redrawSoon, signal);
  onBackGesture(() => (isLive() ? run.pause() : history.back()), signal);

  const stopFollowingSettings = settings.subscribe(redrawSoon);
  const stopFollowingPhase = effect(() => {
    root.classList.toggle('still', run.isIn('paused', 'over'));
    if (!isLive()) return undefined;
    guardBackGesture();
    return run.isIn('playing') ? keepAwake() : undefined;
  });
  reportStatusOf(run, signal);
  signal.addEventListener('abort', stopFollowingSettings);
  signal.addEventListener('abort', stopFollowingPhase);
  if (document.hidden) run.hide();
}
