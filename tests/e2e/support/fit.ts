/** Measures the top dialog, or else the page. Each fault is a line of HTML. */
import type { Page } from '@playwright/test';

const LEAST_TARGET_PX = 44;

async function topLayer(page: Page) {
  const dialogs = page.locator('dialog[open]');
  return (await dialogs.count()) > 0 ? dialogs.last() : page.locator('body');
}

/** Words that leave the window or their own box. Those cut short with an ellipsis, pictures of text and a HUD pass. */
export async function spilledWords(page: Page) {
  return (await topLayer(page)).evaluate((layer) =>
    [...layer.querySelectorAll('h1, h2, p, b, small, .key, label, [role=dialog] button')]
      .filter((part) => part.checkVisibility() && !part.closest('.spoken, [role=img]'))
      .filter((part) => !part.closest('.stage.action') || part.closest('[role=dialog]'))
      .filter((part) => getComputedStyle(part).textOverflow !== 'ellipsis')
      .filter(
        (part) =>
          part.getBoundingClientRect().right > document.documentElement.clientWidth + 1 ||
          part.scrollWidth > part.clientWidth + 2,
      )
      .map((part) => part.outerHTML.slice(0, 120)),
  );
}

/** Controls too small for a thumb. A label or a stretched `::before` counts as part of its control, and a link within a sentence passes. */
export async function smallTargets(page: Page) {
  return (await topLayer(page)).evaluate(
    (layer, least) =>
      [...layer.querySelectorAll('button, a[href], input, textarea, select, summary')]
        .filter((control) => control.checkVisibility() && getComputedStyle(control).display !== 'inline')
        .filter((control) => {
          const { width, height } = (control.closest('label') ?? control).getBoundingClientRect();
          const cover = getComputedStyle(control, '::before');
          const covered =
            cover.position === 'absolute' && cover.pointerEvents !== 'none'
              ? Math.min(parseFloat(cover.width), parseFloat(cover.height))
              : 0;
          return Math.max(Math.min(width, height), covered || 0) < least - 0.5;
        })
        .map((control) => control.outerHTML.slice(0, 120)),
    LEAST_TARGET_PX,
  );
}
