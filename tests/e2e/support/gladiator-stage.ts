/** Runs in the browser: Gladiator's real rules and picture, with no shell and no HUD, one frame at a time. */
import { drive } from '../../../src/engine/drivers.ts';
import { startBots } from '../../../src/engine/headless.ts';
import { game } from '../../../src/games/gladiator/game.ts';
import { Field } from '../../../src/games/gladiator/screen/field/field.ts';
import { loadWords } from '../../../src/kit/load-words.ts';
import { inputDevice } from '../../../src/kit/input/device.ts';
import { drawn } from './draw-counter.ts';

export async function openStage(choices: object, seats = [0]) {
  const { run, drivers } = startBots(game, { bot: 'expert', seed: 1, setup: { ...choices }, seconds: 0 });
  const { setup, tables } = run.world;
  const root = document.body.appendChild(document.createElement('div'));
  root.style.cssText = 'position: fixed; inset: 0';
  // Without this, a slow machine would lower the quality and so pass more easily.
  performance.now = () => 0;
  inputDevice.value = 'touch';
  const ignore = () => {};
  const field = new Field({ root, setup, tables, seats, seat: seats[0], pause: ignore } as never, ignore);
  await field.scene.load(async () => {});

  /** The bots play on. A muted frame does all but fill the pixels, which is slow without a GPU. */
  function frame(ticks: number, muted = true) {
    Object.assign(drawn, { calls: 0, triangles: 0, muted });
    run.events = [];
    drive(run, drivers, run.tick + ticks);
    const { tick, outcome, events } = run;
    field.receive({ tick, tickShare: 0, outcome, events, view: run.view(0) } as never);
    field.draw(ticks / game.ticksPerSecond);
    return { calls: drawn.calls, triangles: drawn.triangles, events };
  }

  /** Where the middle of the teal fighter is in a band of the next frame, as a share of the width, and how much of the band it fills. */
  function findTeal(top: number, height: number) {
    frame(1, false);
    const canvas = root.querySelector('canvas');
    const pen = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
    pen.drawImage(canvas, 0, 0);
    const { data } = pen.getImageData(0, canvas.height * top, canvas.width, canvas.height * height);
    let [pixels, x] = [0, 0];
    for (let at = 0; at < data.length; at += 4) {
      if (data[at] > 60 || data[at + 1] < 100 || Math.abs(data[at + 1] - data[at + 2]) > 25) continue;
      pixels++;
      x += (at / 4) % canvas.width;
    }
    return { share: pixels / (data.length / 4), x: x / pixels / canvas.width };
  }

  /** The device takes the picture away, and gives it back. */
  async function renewContext() {
    await loadWords();
    const canvas = root.querySelector('canvas');
    const loss = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
    const heard = (type: string) =>
      new Promise((resolve) => canvas.addEventListener(type, () => setTimeout(resolve)));
    loss.loseContext();
    await heard('webglcontextlost');
    frame(1);
    loss.restoreContext();
    await heard('webglcontextrestored');
  }

  return { frame, findTeal, renewContext };
}
