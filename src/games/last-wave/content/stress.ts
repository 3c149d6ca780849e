/** The profiler's stress test: a first wave that never ends, whose sandrunners neither hurt nor fall. */
export const stressSetup = {
  tuning: {
    enemies: { sandrunner: { hp: 1e6, attack: { damage: 0 } } },
    waves: {
      roar: { seconds: 600, entries: [{}, { count: 50, everySeconds: 1 }, { count: 100, everySeconds: 4 }] },
    },
  },
};
