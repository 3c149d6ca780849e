/** A tab of a browser that Playwright cannot drive. */
import { expect } from '../e2e/support/fixtures.ts';

/** Its calls are named as a Playwright page's, so that the helpers which need no more serve it too. */
export interface Tab {
  goto(address: string): Promise<unknown>;
  evaluate(script: string | (() => unknown)): Promise<unknown>;
  screenshot(options: { path: string }): Promise<unknown>;
  keyboard: { press(code: string, options?: { delay: number }): Promise<unknown> };
  /** Clicks the middle of what a CSS selector names, with the mouse. */
  click(selector: string): Promise<unknown>;
}

export function shows(tab: Tab, words: string) {
  return expect.poll(() => tab.evaluate('document.body.innerText')).toMatch(new RegExp(words, 'i'));
}

/** Runs in the page. */
function markButton(words: string) {
  document.querySelector('[data-to-press]')?.removeAttribute('data-to-press');
  const button = [...document.querySelectorAll('button')].findLast(
    ({ textContent, disabled }) => !disabled && textContent.includes(words),
  );
  button?.setAttribute('data-to-press', '');
  return button !== undefined;
}

/** Clicks the last button with these words in it, once there is one. */
export async function press(tab: Tab, words: string) {
  const script = `(${markButton})(${JSON.stringify(words)})`;
  await expect.poll(() => tab.evaluate(script), `a button “${words}”`).toBe(true);
  await tab.click('[data-to-press]');
}
