import { expect, test } from 'vitest';
import { UPGRADE_IDS } from '../../../src/games/zombie-world/content/tables.ts';
import { field } from './scene.ts';

const lostHp = (zombies) => zombies.reduce((lost, { hp }) => lost + 100 - hp, 0);

/** Shoots at the first of some dummies, and gives the HP that they lose in all. */
function damageBy(weapon, shots, ...places) {
  return (scene) => {
    const zombies = places.map(([x, y]) => scene.dummy(x, y));
    for (let shot = 0; shot < shots; shot++) scene.shoot(weapon, zombies[0]);
    scene.wait(4);
    return lostHp(zombies);
  };
}

function pixelsHeldBack(act) {
  return (scene) => {
    const zombie = scene.zombie('walker', 270, 200, { hp: 100 });
    act(scene, zombie);
    scene.until(() => scene.run.tick >= 480);
    return -zombie.y;
  };
}

function nextWave(scene) {
  scene.state.arrivals = [];
  scene.until(() => scene.events('wave-started').length > 0);
}

/** For each upgrade, a scene that gives a higher figure with it than without. */
const SCENES = {
  ricochet: damageBy('pistol', 1, [270, 300], [380, 280], [480, 260], [480, 160], [380, 140]),
  'last-word': damageBy('pistol', 6, [270, 300]),
  'burning-arrows': damageBy('bow', 1, [270, 300]),
  volley: damageBy('bow', 1, [270, 300], [315, 300], [345, 310], [382, 322]),
  'full-metal': damageBy('machine-gun', 1, [270, 480], [270, 460], [270, 440], [270, 420]),
  'powder-bolts': damageBy('crossbow', 1, [270, 300], [330, 300]),
  'storm-coil': damageBy('pistol', 12, [270, 300], [350, 300]),
  'wall-spikes': damageBy('pistol', 0, [270, 490]),
  sentry: damageBy('pistol', 0, [200, 350]),
  'frost-rounds': pixelsHeldBack((scene, zombie) => scene.shoot('sniper', zombie)),
  'stopping-power': pixelsHeldBack((scene, zombie) => scene.shoot('sniper', zombie)),
  'barbed-wire': pixelsHeldBack((_, zombie) => (zombie.y = 260)),
  deadeye(scene) {
    scene.send('select', { weapon: 'sniper' });
    scene.send('scope', { down: true });
    return damageBy('sniper', 1, [270, 300])(scene);
  },
  salvage(scene) {
    for (let kill = 0; kill < 12; kill++) scene.shoot('bow', scene.dummy(270, 300, 1));
    return scene.view().guns.bow.ammo;
  },
  'steam-vent'(scene) {
    const zombie = scene.dummy(50, 480);
    scene.send('select', { weapon: 'machine-gun' });
    scene.send('trigger', { down: true });
    scene.wait(5);
    return lostHp([zombie]);
  },
  masons(scene) {
    scene.state.walls[0].hp = 50;
    nextWave(scene);
    return scene.view().walls[0].hp;
  },
  minefield(scene) {
    nextWave(scene);
    return scene.state.mines.length;
  },
  flares(scene) {
    scene.state.wave = 'night';
    scene.shoot('pistol', scene.dummy(270, 300, 1));
    return scene.view().flashlight ? 0 : scene.view().score;
  },
  scavenger(scene) {
    for (let kill = 0; kill < 60; kill++) scene.dummy(270, 300, 1);
    scene.take('bomb');
    scene.wait(9);
    return scene.run.summary().stats.itemsTaken;
  },
  'steady-nerves'(scene) {
    scene.state.combo = 8;
    scene.shoot('pistol', { x: 0, y: 0 });
    return scene.view().combo;
  },
  'bad-blood'(scene) {
    const bystander = scene.dummy(330, 300);
    for (let kill = 0; kill < 15; kill++) scene.shoot('pistol', scene.dummy(270, 300, 1));
    return lostHp([bystander]);
  },
};

test.each(UPGRADE_IDS)('%s changes play, and more at each rank', (upgrade) => {
  const figures = [0, 1, 2, 3].map((rank) => SCENES[upgrade](field({ upgrades: Array(rank).fill(upgrade) })));
  for (const rank of [1, 2, 3]) expect(figures[rank]).toBeGreaterThan(figures[rank - 1]);
});
