/** Runs in the browser: The Last Wave's real rules and screen, with no shell, one frame at a time. */
import { weaponOf, type ArmId } from '../../../src/games/last-wave/content/weapons.ts';
import { game } from '../../../src/games/last-wave/game.ts';
import type { Event } from '../../../src/games/last-wave/protocol.ts';
import { buildOf, newWeapon } from '../../../src/games/last-wave/rules/build.ts';
import { spawn } from '../../../src/games/last-wave/rules/entrances.ts';
import { rosterOf } from '../../../src/games/last-wave/screen/field/roster.ts';
import { screen as lastWave } from '../../../src/games/last-wave/screen/index.ts';
import { drawn } from './draw-counter.ts';
import { mountStage } from './stage.ts';

const GOLDEN_ANGLE = 2.399963;

export async function openStage(setup = {}, seed = 1, seconds = 0) {
  const stage = await mountStage(game, lastWave, { bot: 'expert', seed, setup, seconds });
  const { run, root, screen, frame } = stage;
  const world = run.world as Parameters<typeof spawn>[0];

  /** A band of the last frame, in shares of its height. */
  function pixels(top = 0, height = 1) {
    const canvas = root.querySelector('canvas') as HTMLCanvasElement;
    const pen = new OffscreenCanvas(canvas.width, canvas.height).getContext(
      '2d',
    ) as OffscreenCanvasRenderingContext2D;
    pen.drawImage(canvas, 0, 0);
    return pen.getImageData(0, canvas.height * top, canvas.width, canvas.height * height).data;
  }

  return {
    ...stage,
    world,

    arm(...arms: ArmId[]) {
      world.state.weapons = arms.map((arm) => ({ ...newWeapon(weaponOf(arm)), arm, level: 5 }));
      world.state.build = buildOf(world.state, world.tables);
    },

    /** Fills the sand, from the hero outward, with each of the Colosseum's kinds in turn and one king. */
    crowd(enemies: number) {
      const kinds = rosterOf(world.tables, null).filter((kind) => kind !== 'horn-king');
      const { state } = world;
      while (state.enemies.length < enemies) {
        const count = state.enemies.length;
        const reach = 2 + Math.sqrt(count / 2000) * 17;
        const at = { x: Math.cos(count * GOLDEN_ANGLE) * reach, y: Math.sin(count * GOLDEN_ANGLE) * reach };
        spawn(world, count === 200 ? 'horn-king' : kinds[count % kinds.length], at);
      }
    },

    /** The colours of a band of sand below the hero. */
    floor() {
      frame();
      const data = pixels(0.63, 0.1);
      const counts = new Map<string, number>();
      for (let at = 0; at < data.length; at += 4) {
        const colour = [data[at] >> 3, data[at + 1] >> 3, data[at + 2] >> 3].join();
        counts.set(colour, (counts.get(colour) ?? 0) + 1);
      }
      return { colours: counts.size, commonestShare: Math.max(...counts.values()) / (data.length / 4) };
    },

    /**
     * Draws one moment twice: on empty sand, and then with all that is there and these events. It counts the pixels
     * of the hero's teal in the first, the share of them that the second keeps, and the share of all that it changes.
     */
    heroInSight(events: Event[]) {
      const still = (view: object, happened: Event[]) => {
        drawn.muted = false;
        screen.receive({ tick: run.tick, tickShare: 1, outcome: null, events: happened, view } as never);
        screen.draw(0);
        return pixels();
      };
      const alone = still({ ...run.view(0), entities: new Float32Array() }, []);
      const beset = still(run.view(0), events);
      let [teal, kept, changed] = [0, 0, 0];
      for (let at = 0; at < alone.length; at += 4) {
        const same = [0, 1, 2].every((channel) => alone[at + channel] === beset[at + channel]);
        const isTeal = alone[at] < 60 && alone[at + 1] > 100 && alone[at + 2] > 100;
        teal += Number(isTeal);
        kept += Number(isTeal && same);
        changed += Number(!same);
      }
      return { teal, keptShare: kept / teal, changedShare: changed / (alone.length / 4) };
    },
  };
}
