import type { Page } from '@playwright/test';

/** Takes from Chromium what Safari 16.4 on an iPhone or WebKitGTK lacks, of the things that a game might reach for. */
export function likeOldSafari(page: Page) {
  return page.addInitScript(() => {
    const lacking = [
      [Navigator.prototype, 'vibrate', 'keyboard', 'deviceMemory', 'connection'],
      [StorageManager.prototype, 'estimate'],
      [Screen.prototype, 'orientation'],
      [Element.prototype, 'requestFullscreen', 'checkVisibility', 'moveBefore'],
      [HTMLElement.prototype, 'popover', 'showPopover', 'hidePopover'],
      [Document.prototype, 'startViewTransition'],
      [CanvasRenderingContext2D.prototype, 'filter', 'reset', 'letterSpacing'],
      [OffscreenCanvasRenderingContext2D.prototype, 'filter', 'reset', 'letterSpacing'],
      [window, 'requestIdleCallback', 'scheduler', 'BarcodeDetector'],
      [AbortSignal, 'any'],
      [Promise, 'withResolvers', 'try'],
      [Object, 'groupBy'],
      [URL, 'canParse', 'parse'],
    ] as const;
    for (const [owner, ...names] of lacking) for (const name of names) Reflect.deleteProperty(owner, name);

    const gl = WebGL2RenderingContext.prototype;
    for (const name of ['texImage2D', 'texSubImage2D'] as const) {
      const upload = gl[name];
      gl[name] = function (...parts: unknown[]) {
        // three.js would catch a throw, and draw on without the texture.
        if (parts.at(-1) instanceof OffscreenCanvas)
          reportError(new TypeError(`${name} of an OffscreenCanvas`));
        Reflect.apply(upload, this, parts);
      };
    }
  });
}
