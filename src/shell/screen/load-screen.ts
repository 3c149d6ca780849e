import { screens } from '../../games/screens.ts';
import type { About } from '../../kit/about.ts';
import type { ScreenModule } from '../../kit/screen.ts';

/** Null if its code could not be fetched. */
export function loadScreen(game: About): Promise<ScreenModule | null> {
  const loading = screens[game.id]?.() ?? Promise.reject(new Error(`${game.id} has no screen`));
  return loading.then(
    ({ screen }) => screen,
    (error: unknown) => {
      console.error(error);
      return null;
    },
  );
}
