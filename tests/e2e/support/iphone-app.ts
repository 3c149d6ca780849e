import type { Page } from '@playwright/test';

export interface ShareSheet {
  /** What the next calls of `navigator.share` fail with, in turn. */
  refusals: ('NotAllowedError' | 'AbortError')[];
  /** The types that it takes. */
  types: string;
  files: { name: string; type: string; text: string }[];
}

declare const shareSheet: ShareSheet;

/** Makes the page an app on an iPhone's home screen: a download link does nothing, and there is a share sheet. */
export async function installOnIphone(page: Page) {
  await page.addInitScript(() => {
    const sheet: ShareSheet = { refusals: [], types: '.', files: [] };
    Object.assign(window, { shareSheet: sheet });
    HTMLAnchorElement.prototype.click = () => undefined;
    Object.assign(navigator, {
      standalone: true,
      canShare: ({ files = [] }: ShareData) => files.every(({ type }) => new RegExp(sheet.types).test(type)),
      async share({ files = [] }: ShareData) {
        const refusal = sheet.refusals.shift();
        if (refusal) throw new DOMException('', refusal);
        for (const file of files)
          sheet.files.push({ name: file.name, type: file.type, text: await file.text() });
      },
    });
  });
  return {
    set: (change: Partial<ShareSheet>) => page.evaluate((to) => void Object.assign(shareSheet, to), change),
    files: () => page.evaluate(() => shareSheet.files),
  };
}
