/** `npm run strips`: frames of all that Gladiator's fighters do, side by side, into test-results/strips. */
import { expect, test } from '@playwright/test';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, type Rolldown } from 'vite';
import { FIGHTER_IDS } from '../../src/games/gladiator/content/fighters.ts';
import { opponents } from '../../src/games/gladiator/content/opponents.ts';
import { SCENES } from '../games/gladiator/scenes.ts';

const FOLDER = process.env.HOLDOUT_STRIPS ?? 'test-results/strips';
const SCENES_A_SHEET = 4;

let script = '';

test.beforeAll(async () => {
  const entry = join(import.meta.dirname, 'strips/darkroom.ts');
  const [bundle] = (await build({
    configFile: false,
    logLevel: 'error',
    build: { write: false, minify: false, lib: { entry, formats: ['iife'], name: 'film' } },
  })) as Rolldown.RolldownOutput[];
  script = bundle.output[0].code;
  mkdirSync(FOLDER, { recursive: true });
});

function sheet(name: string, method: string, ...args: unknown[]) {
  test(name, async ({ page }) => {
    const faults = [];
    page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    await page.addScriptTag({ content: script });
    const address = await page.evaluate<string>(`film.darkroom.${method}(...${JSON.stringify(args)})`);
    writeFileSync(join(FOLDER, `${name}.png`), Buffer.from(address.split(',')[1], 'base64'));
    expect(faults).toEqual([]);
  });
}

const named = Object.entries(opponents).map(([id, { fighter }]) => [fighter, id]);
for (const look of ['home', 'away'])
  sheet(
    `cast-${look}`,
    'lineUp',
    FIGHTER_IDS.map((fighter) => [fighter, look]),
  );
sheet('cast-ladder-first', 'lineUp', named.slice(0, named.length / 2));
sheet('cast-ladder-last', 'lineUp', named.slice(named.length / 2));
sheet('pictures', 'pictures', [...FIGHTER_IDS.map((fighter) => [fighter, 'home']), ...named]);

const scenes = Object.keys(SCENES);
const reels = { ticks: ['light', 'heavy', 'own', 'walk'] };
for (let first = 0; first < scenes.length; first += SCENES_A_SHEET)
  reels[first / SCENES_A_SHEET + 1] = scenes.slice(first, first + SCENES_A_SHEET);

for (const fighter of FIGHTER_IDS) {
  for (const [reel, some] of Object.entries(reels)) {
    for (const shot of ['bout', 'duel-behind', 'duel-facing']) {
      for (const phone of ['upright', 'sideways'])
        sheet(`${fighter}-${reel}-${shot}-${phone}`, 'strips', fighter, some, shot, phone, reel === 'ticks');
    }
  }
}
