/** The scene above the board follows a run's scripts, and comes to rest showing what the view holds. */
import { describe, expect, it } from 'vitest';
import { drive } from '../../../src/engine/drivers.ts';
import { startBots } from '../../../src/engine/headless.ts';
import { game } from '../../../src/games/ancient-relics/game.ts';
import type { View } from '../../../src/games/ancient-relics/protocol-view.ts';
import { Cast } from '../../../src/games/ancient-relics/screen/cast/cast.ts';
import { GUARDIAN_LOOKS } from '../../../src/games/ancient-relics/screen/cast/looks.ts';
import { Scene } from '../../../src/games/ancient-relics/screen/cast/scene.ts';
import { Lighting } from '../../../src/kit/three/lighting.ts';
import { modelOf, type Build } from '../../../src/kit/three/model.ts';
import type { Pose } from '../../../src/kit/three/pose.ts';

const FRAME_SECONDS = 0.1;
const MOST_FRAMES = 20;
const GUARDIAN_MODELS = Object.values(GUARDIAN_LOOKS).map(({ model }) => model);

function watch(setup: object) {
  const { run, drivers } = startBots(game, { bot: 'greedy', seed: 1, setup, seconds: 0 });
  const ignore = () => {};
  let drawn = { figures: [] as (Pose & { model: Build })[], signs: [] as string[] };
  const sprites = { in: () => sprites, add: ignore };
  const labels = {
    in: () => labels,
    add: (sign: string) => drawn.signs.push(sign),
    write: (sign: string) => drawn.signs.push(sign),
  };
  const diorama = {
    ...{ sprites, labels, lighting: new Lighting(), shadows: { add: ignore } },
    particles: { burst: ignore, clear: ignore },
    figures: (model: Build) => ({ add: (pose: Pose) => drawn.figures.push({ ...pose, model }) }),
  };
  const scene = Object.assign(new Scene(diorama as never, ignore), { width: 6.6, headroom: 4 });
  const cast = new Cast(scene, { ...run.world, seed: run.seed } as never);
  const frame = () => {
    drawn = { figures: [], signs: [] };
    cast.draw(FRAME_SECONDS, 0);
    return drawn;
  };
  cast.settle(run.view(0), true);
  return {
    run,
    /** Returns the last frame, which stays on the screen. */
    move() {
      run.events = [];
      drive(run, drivers, run.tick + 1);
      for (const beat of run.events.flatMap(({ beats }) => beats)) if (cast.hear(beat) > 0) frame();
      cast.settle(run.view(0), false);
      frame();
      for (let frames = 0; cast.isBusy; frames++) {
        expect(frames).toBeLessThan(MOST_FRAMES);
        frame();
      }
      return drawn;
    },
    resumed() {
      cast.settle(run.view(0), true);
      expect(cast.isBusy).toBe(false);
      return frame();
    },
  };
}

describe('the cast', () => {
  it.each([{}, { mode: 'duo', contest: 'together' }])(
    'rests after each move of %o with the living guardians, and what each is about to do',
    (setup) => {
      const { run, move } = watch(setup);
      while (run.outcome === 'running' && run.tick < 45) {
        const { figures, signs } = move();
        const { guardians } = (run.view(0) as View).tomb;
        const shown = figures
          .filter(({ model }) => GUARDIAN_MODELS.includes(model))
          .sort((a, b) => a.x - b.x);
        expect(shown.map(({ model }) => model)).toEqual(
          guardians.map(({ kind }) => GUARDIAN_LOOKS[kind].model),
        );
        expect(signs.sort()).toEqual(guardians.flatMap(({ steps, act }) => (steps <= 1 ? act : [])).sort());
      }
      expect((run.view(0) as View).tomb.room).toBeGreaterThan(2);
    },
  );

  it.each([{}, { mode: 'dig', chamber: 1 }, { mode: 'daily' }, { mode: 'duo', contest: 'versus' }])(
    'looks the same after %o is resumed as after it is played',
    (setup) => {
      const { run, move, resumed } = watch(setup);
      const placesOf = ({ figures }: ReturnType<typeof move>) =>
        figures
          .map(({ x, y, z, scale, progress, roll }) =>
            [x, y, z, scale, progress, roll].map((figure) => Math.round(figure * 100)).join(),
          )
          .sort();
      while (run.outcome === 'running' && run.tick < 40) {
        const played = placesOf(move());
        expect(played.length).toBeGreaterThan(0);
        expect(played).toEqual(placesOf(resumed()));
      }
    },
  );

  it.each(Object.entries(GUARDIAN_LOOKS))(
    'knows the height of the %s, over which its signs go',
    (_, { model, metres }) => {
      const heights = modelOf(model).vertices.filter((_, place) => place % 16 === 1);
      expect(Math.abs(Math.max(...heights) - metres)).toBeLessThan(0.2);
    },
  );
});
