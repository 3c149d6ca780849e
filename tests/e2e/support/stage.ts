/** Runs in the browser: a game's real screen on a run that bots play, with no shell, one frame at a time. */
import '../../../src/kit/theme.css';
import { drive } from '../../../src/engine/drivers.ts';
import { startBots, type BotRequest } from '../../../src/engine/headless.ts';
import { loadWords } from '../../../src/kit/load-words.ts';
import type { Game } from '../../../src/sim/game.ts';
import { drawn } from './draw-counter.ts';

export async function mountStage(game: Game, { mount }, request: BotRequest) {
  const { run, drivers } = startBots(game, request);
  const { setup, tables } = run.world;
  const { ticksPerSecond } = game;
  const root = document.body.appendChild(document.createElement('div'));
  root.style.cssText = 'position: fixed; inset: 0';
  const ignore = () => {};
  await loadWords();
  const screen = await mount({
    ...{ root, seed: run.seed, setup, tables, ticksPerSecond, seats: [0], seat: 0 },
    ...{ isCopy: false, watching: false, send: ignore, wake: ignore, pause: ignore },
    progress: async () => {},
  });

  /** Gives the screen all that has happened since the last time. */
  function tell() {
    const { tick, outcome } = run;
    screen.receive({ tick, tickShare: 1, outcome, events: run.events ?? [], view: run.view(0) });
    run.events = [];
  }

  /** A muted frame does all but fill the pixels, which is slow without a GPU. */
  function draw(muted: boolean, seconds: number) {
    Object.assign(drawn, { calls: 0, triangles: 0, muted });
    screen.draw(seconds);
    return { calls: drawn.calls, triangles: drawn.triangles };
  }

  function frame(muted = false) {
    tell();
    return draw(muted, 1 / ticksPerSecond);
  }

  return {
    ...{ run, drivers, root, screen, tell, draw, frame },

    /** The bots play, and the screen follows unseen. */
    play(ticks: number) {
      for (let tick = 0; tick < ticks; tick++) {
        drive(run, drivers, run.tick + 1);
        frame(true);
      }
    },

    close() {
      screen.dispose();
      root.remove();
    },
  };
}
