/** A field that a test sets up by hand: a wave is on, and nobody comes but whom the test places. */
import { Run } from '../../../src/engine/run.ts';
import { aimAt } from '../../../src/games/zombie-world/content/field.ts';
import { game } from '../../../src/games/zombie-world/game.ts';
import { addZombie } from '../../../src/games/zombie-world/rules/horde.ts';

const NEVER = 1e8;

export function newRun(setup = {}, seed = 1, rulesVersion = undefined) {
  const run = Run.start(game, setup, seed, rulesVersion);
  run.events = [];
  const { state } = run.world;
  const scene = {
    run,
    state,
    view: () => run.view(0),
    events: (type) => run.events.filter((event) => event.type === type),
    send: (type, rest = {}) => run.submit(0, { type, ...rest }),
    gestures: (...gestures) => gestures.forEach((gesture) => scene.send('gesture', { gesture })),

    wait(seconds) {
      for (let tick = 0; tick < Math.round(seconds * 60); tick++) run.step();
    },

    /** Returns the seconds that it took. */
    until(isDone) {
      const from = run.tick;
      while (!isDone()) if (!run.step() || run.tick - from > 60_000) throw new Error('It never happened');
      return (run.tick - from) / 60;
    },

    /** A zombie that is up and walking. */
    zombie: (type, x, y, rest = {}) =>
      Object.assign(addZombie(run.world, type, { x, y }), { doing: 'walking' }, rest),

    /** A zombie that stands still. */
    dummy: (x, y, hp = 100, type = 'walker') => scene.zombie(type, x, y, { speed: 0, hp, fullHp: hp }),

    tap() {
      scene.send('trigger', { down: true });
      scene.send('trigger', { down: false });
    },

    /** Readies a weapon by hand, sends one shot toward a place, and waits for it to come down. */
    shoot(weapon, at, pixels = Math.hypot(at.x - 270, at.y - 600) + 20) {
      scene.send('select', { weapon });
      scene.send('aim', { aim: aimAt(at) });
      scene.send('tension', { tension: Math.min(100, Math.round((pixels - 40) / 6)) });
      while (state.guns[weapon].next !== 'fire' && state.guns[weapon].ammo > 0)
        scene.gestures(state.guns[weapon].next);
      scene.tap();
      scene.until(() => state.shots.length === 0 && state.guns[weapon].waitTicks === 0);
    },

    take(item) {
      const id = ++state.lastId;
      state.drops.push({ id, item, x: 0, y: 0, ageTicks: 0 });
      scene.send('take', { drop: id });
    },

    use(item, at) {
      scene.take(item);
      scene.send('use', { item, at });
    },
  };
  return scene;
}

export function field({ day = 1, wave = 'dawn', upgrades = [], seed = 1, loot = false } = {}) {
  const drops = loot ? {} : { chance: 0, firstCombo: NEVER, comboStep: 500 };
  const scene = newRun({ tuning: { days: { lullSeconds: NEVER }, drops } }, seed);
  Object.assign(scene.state, { phase: 'wave', day, wave, upgrades, restTicks: 0, arrivalTicks: NEVER });
  scene.state.arrivals = [{ type: 'walker', golden: false }];
  return scene;
}
