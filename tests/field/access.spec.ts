/** `npm run access`: axe-core, touch targets and 200% text, on each screen of the tour in every language. */
import { accessFaults } from '../e2e/support/axe.ts';
import { smallTargets, spilledWords } from '../e2e/support/fit.ts';
import { expect } from '../e2e/support/fixtures.ts';
import { test } from '../e2e/support/party.ts';
import { skipPixels } from '../e2e/support/webgl.ts';
import { tour } from './tour/index.ts';

test.use({ viewport: { width: 360, height: 640 }, reducedMotion: 'reduce', permissions: ['camera'] });

function setTextSize(page, size: string) {
  return page.evaluate((size) => void (document.documentElement.style.fontSize = size), size);
}

async function check(page, screen: string) {
  // Further up, a bar that sticks to the foot may lie over part of a control.
  await page.evaluate('scrollTo(0, document.body.scrollHeight)');
  expect.soft(await accessFaults(page, { withGame: true }), screen).toEqual([]);
  expect.soft(await smallTargets(page), `${screen}: touch targets`).toEqual([]);
  await setTextSize(page, '200%');
  expect.soft(await spilledWords(page), `${screen} at 200%`).toEqual([]);
  await setTextSize(page, '');
}

let screens = 0;
test.afterAll(() => console.log(`${screens} screens checked`));
tour((page, screen, language) => {
  screens++;
  return check(page, `${screen} in ${language}`);
}, skipPixels);
