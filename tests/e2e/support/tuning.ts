import type { Page } from '@playwright/test';

/** For a game whose start page takes no tuning file: adds one to each setup on its way to the worker. */
export function tuneRuns(page: Page, tuning: object) {
  return page.addInitScript((figures) => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (this: Worker, message, transfer) {
      const argument = message.argumentList?.[0]?.value;
      const request = argument?.hosting ?? argument;
      if (request?.setup) request.setup = { ...request.setup, tuning: figures };
      postMessage.call(this, message, transfer as never);
    };
  }, tuning);
}
