/** The default for every test. */
export const PHONE = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 1,
  hasTouch: true,
  isMobile: true,
  locale: 'en-US',
};

/** For `test.use`. */
export const DESKTOP = { viewport: { width: 1440, height: 900 }, hasTouch: false, isMobile: false };
