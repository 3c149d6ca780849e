/** A Siege that a test sets up by hand. */
import { makeReady } from '../../../src/games/zombie-world/rules/mechanisms.ts';
import { newRun } from './scene.ts';

const NEVER = 1e8;

export const newSiege = (setup = {}, seed = 1) => newRun({ mode: 'siege', ...setup }, seed);

export function enlist(scene, id, segment, rest = {}) {
  const survivor = { id, segment, hungry: false, perilTicks: null, gunTicks: 0, skillTicks: 0, radians: 0 };
  scene.state.siege.crew.push({ ...survivor, ...rest });
  scene.state.siege.found.push(id);
}

/** A night with every gun, in which nobody comes but whom the test places, and nothing drops. */
export function night({ condition = null, part = null, crew = {}, setup = {}, siege = {} } = {}) {
  const tuning = { siege: { allGuns: true, lootShare: 0, ...siege } };
  const scene = newSiege({ tuning, ...setup });
  const { state, run } = scene;
  Object.assign(state, { phase: 'wave', restTicks: 0, parTicks: NEVER });
  state.siege.conditions = condition ? [condition] : [];
  state.siege.arrivals = [{ type: 'walker', small: false, dueTicks: NEVER, goalX: 0, fromX: null }];
  for (const [id, segment] of Object.entries(crew)) enlist(scene, id, segment);
  if (part) {
    const { gun } = run.world.tables.parts[part];
    state.guns[gun].part = part;
    makeReady(run.world, gun);
    scene.send('select', { weapon: gun });
  }
  return { ...scene, gun: () => scene.view().guns[state.weapon] };
}

/** A night as the rules muster it, just fallen. */
export function mustered({ condition = 'frost', day = 4, seed = 1, ...setup } = {}) {
  const scene = newSiege({ tuning: { defences: { wallHp: 1e5 } }, ...setup }, seed);
  const { state } = scene;
  state.day = day;
  state.siege.conditions = [condition];
  Object.assign(state.siege.forecast, { condition, front: 3, gap: condition === 'side-breach' ? 0 : null });
  scene.until(() => state.phase === 'wave');
  return scene;
}

/** Kills whatever comes, until the clock stops or the run ends. */
export function holdTheNight(scene) {
  while (scene.run.step()) scene.state.zombies = [];
}

/** The second day, with one place on offer. */
export function day({ place = 'farm', find = null, survivor = null, tuning = {}, seed = 1 } = {}) {
  const scene = newSiege({ tuning: { nights: [{ seconds: 1, supplies: 0 }], ...tuning } }, seed);
  holdTheNight(scene);
  scene.state.siege.outings = [{ place, find, survivor }];
  scene.state.siege.forecast.gap = null;
  for (const wall of scene.state.walls) wall.hp = 100;
  const spend = (hours) =>
    scene.send('spend-day', { place, hours: { repair: 0, scavenge: 0, search: 0, ...hours } });
  return { ...scene, spend, siege: () => scene.view().siege };
}
