import { describe, expect, test } from 'vitest';
import { HARMLESS, HOUR, Scene, share } from './scene.ts';

const ids = (items) => items.map(({ id }) => id);
const inBag = (scene, id) => scene.view.gear.bag.find((item) => item.id === id);

describe('auto-equip', () => {
  test("it goes by the player's weights", () => {
    const scene = new Scene({ level: 30 });
    const strong = scene.give('token-ring', 'uncommon', ['bold']);
    const charming = scene.give('token-ring', 'uncommon', ['user-friendly']);
    expect(scene.send({ type: 'weigh', weight: 'cha', value: 0 }).view.gear.worn.ring.id).toBe(strong);
    expect(scene.send({ type: 'weigh', weight: 'cha', value: 10 }).view.gear.worn.ring.id).toBe(charming);
  });

  test('it leaves alone what the player has put on against its advice', () => {
    const scene = new Scene({ level: 30, tuning: HARMLESS });
    const poor = scene.give('pipe-wrench', 'common', [], { level: 1 });
    scene.send({ type: 'equip', item: poor }).play(HOUR);
    expect(scene.view.gear.worn.weapon).toMatchObject({ id: poor, locked: true });
  });

  test('a comparison shows what wearing the item then changes', () => {
    const scene = new Scene({ level: 30 });
    const item = scene.give('tinfoil-hat', 'uncommon', ['bold']);
    const { changes } = inBag(scene, item);
    const before = scene.view.figures;
    const after = scene.send({ type: 'equip', item }).view.figures;
    expect(Object.keys(changes).sort()).toEqual(['armour', 'str', 'ward']);
    for (const figure of Object.keys(changes))
      expect(after[figure].value - before[figure].value).toBe(changes[figure]);
  });
});

describe('the inventory', () => {
  test('a load too heavy sends the hero to town to sell', () => {
    const scene = new Scene({ level: 30, tuning: HARMLESS });
    for (let item = 0; item < 12; item++) scene.give('tower-case');
    expect(scene.until('sold', undefined, 300).items).toBeGreaterThan(12);
  });

  test('selling in bulk pays the prices shown, and passes over locked and worn items', () => {
    const scene = new Scene({ level: 30 });
    const items = [scene.give('hard-hat'), scene.give('lanyard', 'rare'), scene.give('lanyard')];
    const due = inBag(scene, items[0]).price + inBag(scene, items[1]).price;
    scene.send(
      { type: 'lock', item: items[2], locked: true },
      { type: 'sell', items: [...items, scene.view.gear.worn.weapon.id] },
    );
    expect(scene.view.hero.gold).toBe(due);
    expect(ids(scene.view.gear.bag)).toEqual([items[2]]);
    expect(scene.view.gear.worn.weapon).not.toBeNull();
  });

  test('the selling rules decide what goes to the stash', () => {
    const kept = (orders) => {
      const scene = new Scene({ level: 30 }).without('equip').send({ type: 'orders', orders });
      for (const rarity of ['common', 'rare', 'epic']) scene.give('hard-hat', rarity);
      scene.give('lanyard', 'uncommon', [], { set: 'intern-kit' });
      return scene.goToTown().view.stash.map(({ rarity }) => rarity);
    };
    expect(kept({})).toEqual(['epic', 'uncommon']);
    expect(kept({ keepFrom: 'rare', keepSets: false })).toEqual(['rare', 'epic']);
    expect(kept({ keepFrom: null, keepSets: false })).toEqual([]);
  });

  test('only the best spare of a set piece is kept', () => {
    const scene = new Scene({ level: 30 }).without('equip');
    const piece = (level) => scene.give('lanyard', 'rare', [], { set: 'intern-kit', level });
    piece(22);
    scene.goToTown();
    const [best] = [piece(28), piece(28), piece(25)];
    expect(ids(scene.goToTown().view.stash)).toEqual([best]);
    expect(scene.view.gear.bag).toEqual([]);
  });

  test('the stash weighs nothing, outlasts a death, and dresses the hero afterwards', () => {
    const scene = new Scene({ level: 30 });
    const { weight } = scene.view.gear;
    const item = scene.give('tower-case', 'epic');
    expect(scene.send({ type: 'stash', item, stashed: true }).view.gear.weight).toBe(weight);
    expect(scene.die().send({ type: 'resurrect' }).view.gear.worn.body.id).toBe(item);
  });
});

test("a set's bonuses come piece by piece", () => {
  const scene = new Scene({ level: 30 }).without('equip');
  const fromSet = ['conference-shirt', 'lanyard', 'keyboard-shorts', 'sneakernet'].map((base) => {
    scene.send({ type: 'equip', item: scene.give(base, 'rare', [], { set: 'intern-kit' }) });
    return ['stride', 'gold', 'xp'].map(
      (figure) => scene.view.figures[figure].parts.find(({ source }) => source.kind === 'set')?.amount ?? 0,
    );
  });
  expect(fromSet).toEqual([
    [0, 0, 0],
    [0.1, 0, 0],
    [0.1, 0.2, 0],
    [0.1, 0.2, 0.08],
  ]);
});

describe('enhancing', () => {
  test('+1 is sure, costs what it shows, and adds 5%', () => {
    const scene = new Scene({ level: 50, gold: 5000 });
    const { id, bonuses, enhance } = scene.view.gear.worn.weapon;
    scene.send({ type: 'enhance', item: id });
    expect(scene.view.hero.gold).toBe(5000 - enhance.price);
    expect(scene.view.figures.weapon.value / bonuses.weapon).toBeCloseTo(1.05, 2);
  });

  test('+8 comes four times in ten, and a failure slips back one', () => {
    const scene = new Scene({ level: 50, gold: 1e9 });
    const item = scene.state.hero.worn.ring;
    for (let attempt = 0; attempt < 500; attempt++) {
      item.plus = 7;
      scene.send({ type: 'enhance', item: item.id });
    }
    expect(share(scene.all('enhance'), ({ result }) => result === 'raised')).toBeCloseTo(0.4, 1);
    expect(new Set(scene.all('enhance').map(({ item }) => item.plus))).toEqual(new Set([6, 8]));
  });

  test('nothing happens at +10, without gold, or before level 19', () => {
    for (const [setup, plus] of [
      [{ level: 50, gold: 1e9 }, 10],
      [{ level: 50 }, 0],
      [{ level: 18, gold: 1e9 }, 0],
    ]) {
      const scene = new Scene(setup);
      scene.send({ type: 'enhance', item: scene.give('lanyard', 'common', [], { plus }) });
      expect(scene.lines).toEqual([]);
    }
  });

  test('unasked, worn gear is enhanced to +3 and no further', () => {
    const scene = new Scene({ level: 50, gold: 1e9 });
    for (let visit = 0; visit < 12; visit++) scene.goToTown();
    expect(scene.view.gear.worn.head.plus).toBe(3);
  });
});

describe('fusing', () => {
  const rares = (scene) => [
    scene.give('lanyard', 'rare', ['bold', 'smart']),
    scene.give('hard-hat', 'rare'),
    scene.give('tool-belt', 'rare'),
  ];

  test("three rares make an epic, on the first one's base and with its affixes", () => {
    const scene = new Scene({ level: 40, gold: 1000 }).without('equip');
    scene.send({ type: 'fuse', items: rares(scene) });
    const { gear, stash, hero, fusePrices } = scene.view;
    expect(gear.bag).toEqual([]);
    expect(stash).toMatchObject([
      { base: 'lanyard', rarity: 'epic', affixes: ['bold', 'smart', expect.any(String)] },
    ]);
    expect(hero.gold).toBe(1000 - fusePrices.rare);
  });

  test('mixed rarities, a locked item or the same item twice fuse nothing', () => {
    const scene = new Scene({ level: 40, gold: 1e6 });
    const [a, b, c] = rares(scene);
    scene.send({ type: 'fuse', items: [a, b, scene.give('lanyard')] }, { type: 'fuse', items: [a, a, b] });
    scene.send({ type: 'lock', item: c, locked: true }, { type: 'fuse', items: [a, b, c] });
    expect(scene.view.gear.bag).toHaveLength(4);
  });

  test('unasked, what the stash keeps is fused in town', () => {
    const scene = new Scene({ level: 40, gold: 1e6 }).send({ type: 'orders', orders: { keepFrom: 'rare' } });
    rares(scene);
    expect(scene.goToTown().all('fuse')).toHaveLength(1);
  });
});

describe('the shop', () => {
  test('a ware costs what it shows, and the stock changes every two hours', () => {
    const scene = new Scene({ level: 20, gold: 1e6, tuning: HARMLESS }).without('shop', 'equip').play(60);
    const { shop, hero } = scene.view;
    const [{ item, price }, ...others] = shop.wares;
    scene.send({ type: 'buy', item: item.id });
    expect(scene.view.hero.gold).toBe(hero.gold - price);
    expect(inBag(scene, item.id).locked).toBe(true);
    expect(scene.play(HOUR).view.shop.wares).toHaveLength(5);
    const later = ids(scene.play(HOUR + 120).view.shop.wares.map((ware) => ware.item));
    expect(later).toHaveLength(6);
    expect(later).not.toContain(others[0].item.id);
  });

  test('unasked, a rich hero buys upgrades', () => {
    expect(new Scene({ level: 20, gold: 1e6 }).play(60).goToTown().all('buy').length).toBeGreaterThan(0);
  });
});

describe('potions', () => {
  const stocked = (level) =>
    new Scene({ level, gold: 1e6, tuning: { combat: { hp: 50, damage: 0.001 } } }).send({
      type: 'rules',
      rules: [],
    });

  test('they are restocked in town to the count asked for', () => {
    const { potions } = stocked(10).send({ type: 'stock', potion: 'hotfix', count: 7 }).goToTown().view;
    expect(potions.map(({ carried }) => carried)).toEqual([7, 3, 0, 0, 0]);
  });

  test('one is drunk below the threshold, gives 30% of HP, and two is the limit in a fight', () => {
    const scene = stocked(10)
      .goToTown()
      .send({ type: 'orders', orders: { hpPercent: 90 } })
      .meet('stuck-key');
    scene.state.body.hp = 10;
    const each = Math.round(scene.view.hero.maxHp * 0.3);
    expect(
      scene
        .play(10)
        .all('drink')
        .map(({ amount }) => amount),
    ).toEqual([each, each]);
  });

  test('an MP potion is drunk against a strong foe', () => {
    const scene = stocked(10).goToTown().meet('stuck-key', 'elite');
    scene.state.body.mp = 0;
    expect(scene.play(1).all('drink')).toMatchObject([{ potion: 'cold-brew' }]);
  });

  test('an elixir is drunk unasked, and works for an hour', () => {
    const scene = new Scene({ level: 50, gold: 1e6, tuning: HARMLESS }).send({
      type: 'buy-potion',
      potion: 'crunch-time',
    });
    const boost = () => scene.view.figures.xp.parts.find(({ source }) => source.kind === 'elixir')?.amount;
    scene.state.quests.boardAt = scene.state.road.at = 1e6;
    scene.until('drink');
    expect(boost()).toBe(0.15);
    scene.play(HOUR - 1);
    expect(boost()).toBe(0.15);
    scene.play(300);
    expect(boost()).toBeUndefined();
  });
});
