/** Finds a Chromium for the browser tests, and installs one on a machine that has none. */
import { chromium } from '@playwright/test';
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, join } from 'node:path';
import { installFromDebian } from '../../debian.ts';

const PROGRAM_NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome.exe'];

/** The address bar's hidden pop-ups cost each new window over a second of processor time. */
const COSTLY_FEATURES = [
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'WebUIOmniboxFullPopup',
  'InitialWebUI',
  'WebUIReloadButton',
  'PreloadTopChromeWebUI',
];
/** Chromium reads only the last `--disable-features`, so those that Playwright turns off are named again. */
const PLAYWRIGHT_FEATURES = [
  ...['AvoidUnnecessaryBeforeUnloadCheckSync', 'DestroyProfileOnBrowserClose', 'PaintHolding'],
  ...['HttpsUpgrades', 'HttpsFirstBalancedModeAutoEnable', 'AvoidCorsURLLoaderRestartOnRedirect'],
  ...['SuppressFullscreenFromUnfocusedView', 'ThirdPartyStoragePartitioning', 'LensOverlay', 'MediaRouter'],
  ...['OptimizationHints', 'NetworkTimeServiceQuerying', 'AimEnabled', 'PreconnectToSearch'],
];

const QUIET_FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  `--disable-features=${[...COSTLY_FEATURES, ...PLAYWRIGHT_FEATURES]}`,
];

export function placesOnPath(name: string) {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  return folders.map((folder) => join(folder, name));
}

function findChromium() {
  return [...PROGRAM_NAMES.flatMap(placesOnPath), chromium.executablePath()].find((path) => existsSync(path));
}

function succeeds(program: string, ...args: string[]) {
  return spawnSync(program, args, { stdio: 'inherit' }).status === 0;
}

function installFromPlaywright() {
  const playwright = createRequire(import.meta.url).resolve('@playwright/test/cli');
  if (!succeeds(process.execPath, playwright, 'install', '--no-shell', 'chromium')) return false;
  // The download succeeds on a bare Linux too, where the browser then lacks its system libraries.
  return process.platform !== 'linux' || succeeds(chromium.executablePath(), '--version');
}

function chromiumPath() {
  const chosen = process.env.HOLDOUT_CHROMIUM;
  if (chosen) {
    const path = [chosen, ...placesOnPath(chosen)].find((place) => existsSync(place));
    if (!path) throw new Error(`HOLDOUT_CHROMIUM names ${chosen}, which does not exist.`);
    return path;
  }
  if (!findChromium()) {
    console.log('No Chromium was found, so one is being installed for the browser tests.');
    if (!installFromPlaywright()) installFromDebian('chromium');
  }
  const found = findChromium();
  if (!found)
    throw new Error('Chromium could not be installed. Set HOLDOUT_CHROMIUM to its path, or to Chrome’s.');
  return found;
}

export function chromiumLaunchOptions() {
  return { executablePath: chromiumPath(), args: QUIET_FLAGS };
}
