import { afterEach, expect, test, vi } from 'vitest';
import { playHeadless } from '../../../../src/engine/headless.ts';
import { game } from '../../../../src/games/ascii-never-die/game.ts';
import { Herald } from '../../../../src/games/ascii-never-die/screen/herald.ts';

afterEach(() => vi.unstubAllGlobals());

test('notifications do not pile up on a device that ignores their tag', async () => {
  const tray = new Set<object>();
  let shown = 0;
  const registration = {
    active: {},
    getNotifications: async () => [...tray],
    async showNotification() {
      const notification = { close: () => tray.delete(notification) };
      tray.add(notification);
      shown++;
    },
  };
  vi.stubGlobal('navigator', { serviceWorker: { getRegistration: async () => registration } });
  vi.stubGlobal('document', { hidden: true });
  const herald = new Herald();
  vi.spyOn(herald, 'wanted', 'get').mockReturnValue(true);

  const view = playHeadless(game, { bot: 'expert', seed: 1, seconds: 6 * 3600 }).view(0);
  const [notice] = view.notices;
  herald.follow({ ...view, notices: [] });
  for (const n of [1, 2, 3]) {
    herald.follow({ ...view, notices: [{ ...notice, n }] });
    await vi.waitFor(() => expect(shown).toBe(n));
  }
  expect(tray.size).toBe(1);
});
