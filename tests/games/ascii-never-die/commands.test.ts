import { expect, test } from 'vitest';
import { Run } from '../../../src/engine/run.ts';
import { NODE_IDS } from '../../../src/games/ascii-never-die/content/tables.ts';
import { game } from '../../../src/games/ascii-never-die/game.ts';
import { chance, integer, pick, seedRandom } from '../../../src/sim/random.ts';
import { Scene } from './scene.ts';

const STRANGER = new Scene({ race: 'cobold' }).send({ type: 'enlist' }).view.arena.card;

/** One of each command that a player could send from this view, sensible or not. */
function commandsFor(view, random) {
  const any = (rows) => pick(random, rows.length > 0 ? rows : [{ id: 0 }]);
  const items = [...Object.values(view.gear.worn).filter(Boolean), ...view.gear.bag, ...view.stash];
  const item = () => any(items).id;
  const flip = () => chance(random, 0.5);
  return [
    { type: 'away' },
    { type: 'back' },
    { type: 'seen' },
    { type: 'stance', stance: pick(random, ['cautious', 'bold', 'reckless']) },
    { type: 'habit', habit: pick(random, Object.keys(view.habits)), on: flip() },
    { type: 'resurrect' },
    { type: 'equip', item: item() },
    { type: 'lock', item: item(), locked: flip() },
    { type: 'sell', items: [item(), item()] },
    { type: 'weigh', weight: pick(random, Object.keys(view.gear.weights)), value: integer(random, 0, 10) },
    { type: 'rules', rules: [{ skill: any(view.skills).id, when: 'always', percent: 0 }] },
    { type: 'train', skill: any(view.skills).id },
    { type: 'travel', region: flip() ? any(view.regions).id : null },
    { type: 'challenge', boss: view.regions.findLast(({ open }) => open).boss.id },
    { type: 'reclaim', grave: any(view.graves).id },
    { type: 'stash', item: item(), stashed: flip() },
    { type: 'enhance', item: item() },
    { type: 'recompile', item: item() },
    { type: 'descend', going: flip() },
    { type: 'patch', patch: any(view.stack.patches).id },
    { type: 'fuse', items: [item(), item(), item()] },
    { type: 'buy', item: any(view.shop.wares.map((ware) => ware.item)).id },
    { type: 'stock', potion: any(view.potions).id, count: integer(random, 0, 20) },
    { type: 'drink', potion: any(view.potions).id },
    { type: 'quest', quest: any([...view.quests.active, ...view.quests.board]).id, taken: flip() },
    { type: 'delve', dungeon: flip() ? any(view.dungeons).id : null },
    { type: 'answer', event: view.event?.id ?? 'paper-jam', bold: flip() },
    { type: 'spar' },
    { type: 'house-bout' },
    { type: 'bout', rival: view.arena.ladder[0]?.card ?? STRANGER, seed: integer(random, 0, 3) },
    { type: 'close-duel' },
  ];
}

const LIVES = [
  ['a first life', {}],
  ['the whole tree', { reboot: NODE_IDS, cycles: 1000 }],
];

test.each(LIVES)(
  'with %s, whatever a player sends at whatever moment, no item is doubled and the save plays on alike',
  (_, life) => {
    const random = seedRandom(11);
    const scene = new Scene({ level: 60, gold: 1e6, stance: 'reckless', ...life });
    for (let visit = 0; visit < 60; visit++) {
      const commands = commandsFor(scene.view, random);
      for (let sent = 0; sent < 12; sent++) scene.send(pick(random, commands)).play(integer(random, 0, 40));

      const { hero, bag, stash, graves, shop } = scene.state;
      const items = [
        ...Object.values(hero.worn).filter(Boolean),
        ...bag,
        ...stash,
        ...shop.wares,
        ...graves.flatMap((grave) => grave.items),
      ];
      expect(new Set(items.map(({ id }) => id)).size).toBe(items.length);
      if (visit % 3 > 0) continue;
      const restored = Run.from(game, scene.run.keyframe());
      for (let tick = 0; tick < 100; tick++) restored.step();
      expect(restored.hash()).toBe(scene.play(100).run.hash());
    }
    expect(scene.all('death').length).toBeGreaterThan(0);
    expect(scene.all('unwind').length).toBeGreaterThan(0);
  },
);
