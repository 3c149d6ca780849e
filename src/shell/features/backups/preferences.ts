/** What a backup carries from `localStorage`, and how a device takes it in. What the player has set here stays. */
import { parseSettings, reloadSettings, SETTINGS_KEY, settings } from '../../../kit/settings.ts';
import { isObject } from '../../../sim/schemas.ts';
import { PREFERENCE_PREFIX, type Preferences } from '../../../storage/formats/backup-file.ts';

export interface PreferenceMerge {
  /** The keys to store, with their new values. */
  changed: Preferences;
  /** How many settings the player has set otherwise on this device. */
  kept: number;
}

export function readPreferences(): Preferences {
  try {
    return Object.fromEntries(
      Object.entries(localStorage).filter(([key]) => key.startsWith(PREFERENCE_PREFIX)),
    );
  } catch {
    return {};
  }
}

const isSame = (one: unknown, other: unknown): boolean => JSON.stringify(one) === JSON.stringify(other);

/** Setting by setting, down into a game's options and keys. */
function mergeValues(ours: unknown, theirs: unknown, initial: unknown, onKept: () => void): unknown {
  if (isObject(ours) && isObject(theirs)) {
    const initials = isObject(initial) ? initial : {};
    const merged = Object.keys(theirs).map((key) => [
      key,
      mergeValues(ours[key], theirs[key], initials[key], onKept),
    ]);
    return { ...ours, ...Object.fromEntries(merged) };
  }
  if (isSame(ours, initial)) return theirs;
  if (!isSame(theirs, initial) && !isSame(theirs, ours)) onKept();
  return ours;
}

export function mergePreferences(inFile: Preferences): PreferenceMerge {
  const { [SETTINGS_KEY]: theirSettings, ...others } = inFile;
  const here = readPreferences();
  const changed = Object.fromEntries(Object.entries(others).filter(([key]) => !(key in here)));
  if (theirSettings === undefined) return { changed, kept: 0 };

  let kept = 0;
  const theirs = parseSettings(theirSettings);
  const learned = [...new Set([...settings.value.learned, ...theirs.learned])];
  const merged = mergeValues(
    { ...settings.value, learned },
    { ...theirs, learned },
    parseSettings('{}'),
    () => kept++,
  );
  return {
    changed: isSame(merged, settings.value)
      ? changed
      : { ...changed, [SETTINGS_KEY]: JSON.stringify(merged) },
    kept,
  };
}

export function adoptPreferences(inFile: Preferences): void {
  try {
    for (const [key, value] of Object.entries(mergePreferences(inFile).changed))
      localStorage.setItem(key, value);
  } catch {
    // The runs are in; settings that do not fit are not worth failing for.
  }
  reloadSettings();
}
