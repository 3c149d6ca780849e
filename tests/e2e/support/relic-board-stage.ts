/** Runs in the browser: Ancient Relics' real rules and screen, with no shell, one frame at a time. */
import { drive } from '../../../src/engine/drivers.ts';
import { SPECIAL_IDS, type SpecialId } from '../../../src/games/ancient-relics/content/relics.ts';
import { game } from '../../../src/games/ancient-relics/game.ts';
import { kindOf, put } from '../../../src/games/ancient-relics/protocol-board.ts';
import type { PieceKind } from '../../../src/games/ancient-relics/protocol-cells.ts';
import type { Command } from '../../../src/games/ancient-relics/protocol.ts';
import type { Run } from '../../../src/games/ancient-relics/rules/state.ts';
import { screen as relics } from '../../../src/games/ancient-relics/screen/index.ts';
import { mountStage } from './stage.ts';

const FRAME_SECONDS = 1 / 60;
const MOST_FRAMES = 3000;

export async function openStage(setup = {}, seed = 1, moves = 0) {
  const stage = await mountStage(game, relics, { bot: 'greedy', seed, setup, seconds: moves });
  const { run, drivers, screen, tell } = stage;
  const world = run.world as Run;
  const frame = (muted = false, seconds = FRAME_SECONDS) => stage.draw(muted, seconds);

  run.events = [];
  tell();
  return {
    ...stage,
    world,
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
  };
}
