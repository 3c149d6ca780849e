/** A walk through every screen of the app in every language, for `npm run access` and `npm run screenshots`. */
import type { Page } from '@playwright/test';
import { SETTINGS_KEY } from '../../../src/kit/settings.ts';
import { LANGUAGE_IDS } from '../../../src/locales/languages.ts';
import { test } from '../../e2e/support/party.ts';
import * as gladiator from './gladiator.ts';
import * as menus from './menus.ts';
import * as play from './play.ts';
import * as relics from './relics.ts';
import * as terminal from './terminal.ts';
import * as together from './together.ts';
import * as troubles from './troubles.ts';
import { update } from './updates.ts';

/** Reaching a screen takes far longer than looking at it, so these change language at each stop. */
const WALKED_ONCE = { ...menus, ...play, ...gladiator, ...relics, ...terminal, ...together };
/** These take away the storage or the files that a change of language needs. */
const WALKED_IN_EACH = { ...troubles, update };

/** As if another tab had picked it. */
async function speak(page: Page, language: string) {
  await page.evaluate(
    ([key, language]) => {
      localStorage.setItem(key, JSON.stringify({ ...JSON.parse(localStorage.getItem(key)), language }));
      dispatchEvent(new StorageEvent('storage', { key }));
    },
    [SETTINGS_KEY, language],
  );
  await page.locator(`html[lang=${language}]`).waitFor({ state: 'attached' });
  await page.evaluate('document.fonts.ready.then(() => null)');
}

/** Declares a test for each leg, which starts from an empty profile. `look` is called at each screen. */
export function tour(
  look: (page: Page, screen: string, language: string) => Promise<void>,
  prepare?: (page: Page) => Promise<unknown>,
) {
  function declare(name: string, leg, languages: string[]) {
    test.describe(() => {
      test.use({ locale: languages[0], ...(leg === update && { serviceWorkers: 'allow' }) });
      test(name, async ({ page, phone, serve, site }) => {
        async function stop(screen: string) {
          for (const language of languages.toReversed()) {
            if (languages.length > 1) await speak(page, language);
            await look(page, screen, language);
          }
        }
        await prepare?.(page);
        await leg(page, stop, { phone, serve, site });
      });
    });
  }

  test.describe.configure({ mode: 'parallel' });
  for (const [name, leg] of Object.entries(WALKED_ONCE)) declare(name, leg, LANGUAGE_IDS);
  for (const [name, leg] of Object.entries(WALKED_IN_EACH))
    for (const language of LANGUAGE_IDS) declare(`${name} in ${language}`, leg, [language]);
}
