/** Ways for a device to let the app down. The scripts run in a page or a worker. */
import type { Page } from '@playwright/test';

export const WORKER_SCRIPT = '**/sim.worker*.js';
export const NO_STORAGE =
  'IDBFactory.prototype.open = () => { throw new DOMException("No", "SecurityError"); };';
export const FULL_STORAGE =
  'void (IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError"); })';
export const NO_WEBGL = `{
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, options) {
    return kind.startsWith('webgl') ? null : getContext.call(this, kind, options);
  };
}`;

/** Overwrites fields in the head of the only save. */
export function changeSave(page: Page, fields: object) {
  return page.evaluate(async (fields) => {
    const opening = indexedDB.open('holdout');
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const transaction = opening.result.transaction('heads', 'readwrite');
    const heads = transaction.objectStore('heads');
    const all = heads.getAll();
    all.onsuccess = () => heads.put({ ...all.result[0], ...fields }, all.result[0].id);
    await new Promise((resolve) => (transaction.oncomplete = resolve));
  }, fields);
}

export function setHidden(page: Page, hidden: boolean) {
  return page.evaluate((hidden) => {
    Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);
}
