import { AxeBuilder } from '@axe-core/playwright';
import type { Page } from '@playwright/test';

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

/** What axe-core finds on the page, a line for each. A running game's own picture and HUD can be left out. */
export async function accessFaults(page: Page, { withGame = false } = {}) {
  const axe = new AxeBuilder({ page }).setLegacyMode().withTags(WCAG_22_AA);
  const { violations } = await (withGame ? axe : axe.exclude('.stage')).analyze();
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 200)}`));
}
