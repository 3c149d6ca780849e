/** A walk through every screen of the app, for `npm run access` and `npm run screenshots`. */
import type { Page } from '@playwright/test';
import { test } from '../../e2e/support/party.ts';
import * as gladiator from './gladiator.ts';
import * as menus from './menus.ts';
import * as play from './play.ts';
import * as relics from './relics.ts';
import * as terminal from './terminal.ts';
import * as together from './together.ts';
import * as troubles from './troubles.ts';
import { update } from './updates.ts';

const LEGS = { ...menus, ...play, ...gladiator, ...relics, ...terminal, ...together, ...troubles, update };

/** Declares a test for each leg, which starts from an empty profile. `look` is called at each screen. */
export function tour(
  look: (page: Page, screen: string) => Promise<void>,
  prepare?: (page: Page) => Promise<unknown>,
) {
  for (const [name, leg] of Object.entries(LEGS)) {
    test.describe(() => {
      if (leg === update) test.use({ serviceWorkers: 'allow' });
      test(name, async ({ page, phone, serve, site }) => {
        await prepare?.(page);
        await leg(page, (screen) => look(page, screen), { phone, serve, site });
      });
    });
  }
}
