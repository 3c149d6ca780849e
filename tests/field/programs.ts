/** Finds the other engines' programs. */
import { placesOnPath } from '../e2e/support/chromium.ts';
import { existsSync } from 'node:fs';

function find(setting: string, names: string[], debianPackage: string, ...macPaths: string[]) {
  const chosen = process.env[setting];
  const places = chosen ? [chosen, ...placesOnPath(chosen)] : [...names.flatMap(placesOnPath), ...macPaths];
  const found = places.find((place) => existsSync(place));
  if (found) return found;
  if (chosen) throw new Error(`${setting} names ${chosen}, which does not exist.`);
  throw new Error(
    `${names[0]} was not found. Install it (on Debian: sudo apt-get install ${debianPackage}), or set ${setting} to its path.`,
  );
}

export function firefoxPath() {
  const onMac = '/Applications/Firefox.app/Contents/MacOS/firefox';
  return find('HOLDOUT_FIREFOX', ['firefox', 'firefox-esr', 'firefox.exe'], 'firefox-esr', onMac);
}

export function jscPath() {
  const onMac = '/System/Library/Frameworks/JavaScriptCore.framework/Versions/Current/Helpers/jsc';
  return find('HOLDOUT_JSC', ['jsc'], 'libjavascriptcoregtk-4.0-bin', onMac);
}

export function webKitDriverPath() {
  return find('HOLDOUT_WEBKIT_DRIVER', ['WebKitWebDriver'], 'webkit2gtk-driver');
}
