/** The player's settings. They live in localStorage, because the first paint needs them at once. */
import { signal } from '@preact/signals';
import * as v from 'valibot';
import { LANGUAGE_IDS } from '../locales/languages.ts';
import type { About } from './about.ts';

export const SETTINGS_KEY = 'holdout.settings';
export const FRAME_RATES = ['30', '60', 'display'] as const;

const percent = (least: number, initial: number): v.GenericSchema<unknown, number> =>
  v.fallback(v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(100)), initial);
const toggle = (initial: boolean): v.GenericSchema<unknown, boolean> => v.fallback(v.boolean(), initial);
const prefers = (query: string): boolean => globalThis.matchMedia?.(`(${query})`).matches ?? false;

// Each value falls back by itself, and unknown keys are kept, so that one bad or newer value loses nothing else.
const schema = v.looseObject({
  format: v.fallback(v.number(), 1),
  language: v.fallback(v.picklist(['auto', ...LANGUAGE_IDS]), 'auto'),
  musicPercent: percent(0, 60),
  effectsPercent: percent(0, 80),
  speedPercent: percent(50, 100),
  frameRate: v.fallback(v.picklist(FRAME_RATES), '60'),
  vibration: toggle(true),
  leftHanded: toggle(false),
  reducedMotion: toggle(prefers('prefers-reduced-motion: reduce')),
  shake: toggle(true),
  flashes: toggle(true),
  highContrast: toggle(prefers('prefers-contrast: more')),
  /** The address of the server for online rooms, as typed. Empty means the one that the app comes from. */
  server: v.fallback(v.string(), ''),
  playerName: v.fallback(v.string(), ''),
  /** The achievement whose title the profile wears, as `game/achievement`. */
  title: v.fallback(v.string(), ''),
  /** Keyed by `game/option`. */
  options: v.fallback(v.record(v.string(), v.union([v.boolean(), v.number()])), {}),
  /** Keyed by `game/action`. */
  keys: v.fallback(v.record(v.string(), v.array(v.string())), {}),
  /** A pad's buttons, keyed in the same way. */
  buttons: v.fallback(v.record(v.string(), v.array(v.string())), {}),
  /** The tutorial hints that the player has acted on or skipped, as `game/hint`. */
  learned: v.fallback(v.array(v.string()), []),
});

export type Settings = v.InferOutput<typeof schema>;

export function parseSettings(json: string): Settings {
  try {
    return v.parse(schema, JSON.parse(json));
  } catch {
    return v.parse(schema, {});
  }
}

function readSettings(): Settings {
  try {
    return parseSettings(localStorage.getItem(SETTINGS_KEY) ?? '{}');
  } catch {
    return parseSettings('{}');
  }
}

export const settings = signal<Settings>(readSettings());

export function changeSettings(change: Partial<Settings>): void {
  settings.value = { ...settings.value, ...change };
  try {
    localStorage.setItem(SETTINGS_KEY, JSON.stringify(settings.value));
  } catch {
    // Without storage the change lasts for this visit, and the shell already says that nothing is kept.
  }
}

export function reloadSettings(): void {
  settings.value = readSettings();
}

globalThis.addEventListener?.('storage', (event) => {
  if (event.key === SETTINGS_KEY) reloadSettings();
});

/** The value of one of a game's own options: a boolean for a toggle, a number for a percentage. */
export function gameOption(game: About, id: string): boolean | number {
  const option = game.options.find((candidate) => candidate.id === id);
  if (!option) throw new RangeError(`${game.id} has no option ${id}`);
  const stored = settings.value.options[`${game.id}/${id}`];
  if (option.kind === 'toggle') return typeof stored === 'boolean' ? stored : option.initial;
  return typeof stored === 'number' ? Math.min(option.most, Math.max(option.least, stored)) : option.initial;
}

export function setGameOption(game: About, id: string, value: boolean | number): void {
  changeSettings({ options: { ...settings.value.options, [`${game.id}/${id}`]: value } });
}

/** The physical keys of one of a game's actions, as the player has set them. */
export function keysFor(game: About, actionId: string): readonly string[] {
  return (
    settings.value.keys[`${game.id}/${actionId}`] ?? game.keys.find(({ id }) => id === actionId)?.keys ?? []
  );
}

/** The pad buttons of one of a game's actions, as the player has set them. */
export function buttonsFor(game: About, actionId: string): readonly string[] {
  const initial = game.pad?.find(({ id }) => id === actionId)?.buttons;
  return settings.value.buttons[`${game.id}/${actionId}`] ?? initial ?? [];
}
