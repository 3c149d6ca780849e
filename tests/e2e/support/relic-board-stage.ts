/** Runs in the browser: Ancient Relics' real rules and screen, with no shell, one frame at a time. */
import '../../../src/kit/theme.css';
import { drive } from '../../../src/engine/drivers.ts';
import { startBots } from '../../../src/engine/headless.ts';
import { SPECIAL_IDS, type SpecialId } from '../../../src/games/ancient-relics/content/relics.ts';
import { game } from '../../../src/games/ancient-relics/game.ts';
import { kindOf, put } from '../../../src/games/ancient-relics/protocol-board.ts';
import type { PieceKind } from '../../../src/games/ancient-relics/protocol-cells.ts';
import type { Command } from '../../../src/games/ancient-relics/protocol.ts';
import type { Run } from '../../../src/games/ancient-relics/rules/state.ts';
import { screen as relics } from '../../../src/games/ancient-relics/screen/index.ts';
import { loadWords } from '../../../src/kit/i18n.ts';
import { drawn } from './draw-counter.ts';

const FRAME_SECONDS = 1 / 60;
const MOST_FRAMES = 3000;

export async function openStage(setup = {}, seed = 1, moves = 0) {
  const { run, drivers } = startBots(game, { bot: 'greedy', seed, setup, seconds: moves });
  const world = run.world as Run;
  const root = document.body.appendChild(document.createElement('div'));
  root.style.cssText = 'position: fixed; inset: 0';
  const ignore = () => {};
  await loadWords();
  const screen = await relics.mount({
    ...{ root, seed, setup: world.setup, tables: world.tables, ticksPerSecond: 1, seats: [0], seat: 0 },
    ...{ isCopy: false, watching: false, send: ignore, wake: ignore, pause: ignore },
    progress: async () => {},
  });

  /** Gives the screen all that has happened since the last time. */
  function tell() {
    const { tick, outcome } = run;
    screen.receive({ tick, outcome, names: [], events: run.events ?? [], view: run.view(0) } as never);
    run.events = [];
  }

  function frame(muted = false, seconds = FRAME_SECONDS) {
    Object.assign(drawn, { calls: 0, triangles: 0, muted });
    screen.draw(seconds);
    return { calls: drawn.calls, triangles: drawn.triangles };
  }

  run.events = [];
  tell();
  return {
    run,
    world,
    screen,
    frame,

    lay(cell: number, kind: PieceKind, special?: SpecialId, count = 0) {
      put(world.state.board, cell, kindOf(kind), special ? SPECIAL_IDS.indexOf(special) + 1 : 0, count);
      tell();
    },

    /** Plays a command, or with none the bot's next move. */
    move(command?: Command) {
      if (command) run.submit(0, command);
      drive(run, command ? [] : drivers, run.tick + 1);
      tell();
    },

    /** Draws unseen until the screen is still, and returns the most that a frame cost. */
    playOut() {
      const most = { frames: 0, calls: 0, triangles: 0 };
      for (; screen.isBusy?.() && most.frames < MOST_FRAMES; most.frames++) {
        const { calls, triangles } = frame(true);
        most.calls = Math.max(most.calls, calls);
        most.triangles = Math.max(most.triangles, triangles);
      }
      return most;
    },

    close() {
      screen.dispose();
      root.remove();
    },
  };
}
