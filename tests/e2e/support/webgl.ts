/** WebGL is drawn in software here, so the 3D games' tests draw as little as they can. */
import type { Page } from '@playwright/test';
import { join } from 'node:path';
import { build, type Rolldown } from 'vite';
import { gameIcons } from '../../../src/node/build/game-icons.ts';

const NO_PIXELS = `for (const draw of ['drawArrays', 'drawElements', 'drawElementsInstanced'])
  WebGL2RenderingContext.prototype[draw] = () => {};
undefined`;

/** For a test that does not look at the picture: the frames are made, but no pixel is filled. */
export function skipPixels(page: Page) {
  return page.addInitScript(NO_PIXELS);
}

/** The same, from now until the page is loaded again. */
export function skipPixelsNow(page: Page) {
  return page.evaluate(NO_PIXELS);
}

/** Bundles a file of this folder into a script whose exports are the page's `staging`. */
export async function stagingScript(file: string) {
  const entry = join(import.meta.dirname, file);
  const [bundle] = (await build({
    configFile: false,
    logLevel: 'error',
    plugins: [gameIcons()],
    build: { write: false, minify: false, lib: { entry, formats: ['iife'], name: 'staging' } },
  })) as Rolldown.RolldownOutput[];
  return bundle.output[0].code;
}
