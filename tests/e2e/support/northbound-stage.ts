/** Runs in the browser: Northbound's real rules and screen, with no shell, one frame at a time. */
import { ENEMY_IDS } from '../../../src/games/northbound/content/tables.ts';
import { TRAIT_IDS } from '../../../src/games/northbound/content/traits.ts';
import { game } from '../../../src/games/northbound/game.ts';
import { spawn } from '../../../src/games/northbound/rules/spawning.ts';
import { screen as northbound } from '../../../src/games/northbound/screen/index.ts';
import { mountStage } from './stage.ts';

export async function openStage(setup = {}, seed = 1, seconds = 0) {
  const stage = await mountStage(game, northbound, { bot: 'expert', seed, setup, seconds });
  const { run, root, frame } = stage;
  const world = run.world as Parameters<typeof spawn>[0];

  return {
    ...stage,
    world,

    /** Puts every hero this many metres up the road. */
    stand(northMetres: number) {
      world.state.heroes.forEach((hero, seat) =>
        Object.assign(hero, { x: seat * 2, y: -northMetres, jumps: hero.jumps + 1 }),
      );
    },

    /** Tops the enemies up to a number, of every kind in turn, and gathers them all round the first hero, with this many traits among them. */
    crowd(enemies: number, traits = 0) {
      const { state } = world;
      while (state.enemies.length < enemies)
        spawn(world, ENEMY_IDS[state.enemies.length % ENEMY_IDS.length], { x: 0, y: 0 }, 3);
      state.enemies.forEach((enemy, index) => {
        enemy.trait = traits > 0 ? TRAIT_IDS[index % traits] : null;
        Object.assign(enemy, { x: (index % 20) - 9.5, y: state.heroes[0].y + 4 - Math.floor(index / 20) });
      });
    },

    /** Every slot, crystal and portal but the last is the team's, with both kinds of post. */
    buildEverywhere() {
      const buildings = { core: 'core', portal: 'portal', crystal: 'outpost', slot: 'tower' } as const;
      for (const { id, kind } of Object.values(world.state.layout.sites)) {
        if (id === 'p3' || id === 'c0') continue;
        Object.assign(world.state.sites[id], {
          building: id.endsWith('b') ? 'scout' : buildings[kind],
          hostile: false,
          hp: 1,
        });
      }
    },

    /** The mean colour of a patch of ground, beside the road and south of the heroes. */
    groundColour() {
      frame();
      const canvas = root.querySelector('canvas');
      const pen = new OffscreenCanvas(1, 1).getContext('2d');
      if (!canvas || !pen) throw new Error('There is no picture to read');
      pen.imageSmoothingQuality = 'high';
      pen.drawImage(canvas, canvas.width * 0.37, canvas.height * 0.68, 50, 50, 0, 0, 1, 1);
      return [...pen.getImageData(0, 0, 1, 1).data.slice(0, 3)];
    },
  };
}
