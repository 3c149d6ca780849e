import { describe, expect, test } from 'vitest';
import { Run } from '../../../../src/engine/run.ts';
import { drop } from '../../../../src/games/last-wave/rules/spoils.ts';
import { game, lost, Scene } from './scene.ts';

function atBreak({ gold = 0, picks = 1, ...setup } = {}) {
  const scene = new Scene({ hero: 'knight', weapons: ['sword'], ...setup });
  scene.state.picksDue = picks - 1;
  scene.toBreak().state.gold = gold;
  return scene;
}

const ids = (scene) => scene.view.offer.cards.map(({ id }) => id);

/** Every card that many rerolls turn up. */
function everOffered(scene) {
  const offered = new Set();
  for (let roll = 0; roll < 150; roll++) {
    scene.state.gold = 1e6;
    for (const id of ids(scene.send('reroll'))) offered.add(id);
  }
  return [...offered];
}

describe('picks', () => {
  test('a wave gives one pick of three, and one more for each level gained; the clock waits', () => {
    const scene = new Scene({ weapons: ['sword'] });
    drop(scene.world, 'gem', { x: 15, y: 0 }, 60);
    const { level, offer } = scene.toBreak().view;
    expect(level).toBeGreaterThan(2);
    expect(offer.picksLeft).toBe(level);
    expect(scene.run.step()).toBe(false);
    for (let pick = 0; pick < level; pick++) {
      expect(new Set(ids(scene)).size).toBe(3);
      scene.send('pick', { card: 1 });
    }
    expect(scene.view).toMatchObject({ phase: 'wave', wave: 2, offer: null });
  });

  test('a card’s numbers before and after are the ones that play uses', () => {
    const scene = atBreak({ weapons: ['aura'] });
    scene.state.offer.cards[0] = { kind: 'weapon', id: 'aura', ranks: 1, locked: false };
    const [card] = scene.view.offer.cards;
    expect(card).toMatchObject({ level: 1, nextLevel: 2, partner: { id: 'regeneration', owned: false } });
    const { before, after } = card.changes.find(({ figure }) => figure === 'damage');
    const pulse = (played) => lost([played.dummy(2), played.play(0.1)][0]);
    expect(pulse(new Scene({ hero: 'knight', weapons: ['aura'] }))).toBeCloseTo(before);
    expect(pulse(scene.send('pick', { card: 0 }))).toBeCloseTo(after);
  });

  test('no stat is offered that the weapons in hand cannot use', () => {
    const offered = everOffered(atBreak({ weapons: ['aura'] }));
    expect(offered).toHaveLength(23);
    for (const useless of ['range', 'projectiles', 'pierce', 'knock-back'])
      expect(offered).not.toContain(useless);
  });

  test('four weapons are carried, and a card at its top is not offered', () => {
    const scene = new Scene({ weapons: ['sword', 'bow', 'aura', 'net'] })
      .give('weapon', 'bow', 4)
      .give('stat', 'armour', 5);
    const offered = everOffered(scene.toBreak());
    expect(offered.filter((id) => game.tables.cards[id].figures).sort()).toEqual(['aura', 'net', 'sword']);
    expect(offered).not.toContain('armour');
  });

  test('every offered card changes a number, until only healing and gold are left', () => {
    const scene = atBreak({ picks: 100 });
    while (scene.view.offer.cards[0].kind !== 'boon') {
      scene.hero.hp = 10;
      for (const { changes } of scene.view.offer.cards) expect(changes.length).toBeGreaterThan(0);
      scene.state.picksDue = 5;
      scene.send('pick', { card: 0 });
    }
    expect(ids(scene)).toEqual(['feast', 'purse']);
    const { hp } = scene.hero;
    expect(scene.send('pick', { card: 0 }).hero.hp).toBeGreaterThan(hp + 50);
    expect(scene.send('pick', { card: ids(scene).indexOf('purse') }).view.gold).toBeGreaterThan(0);
  });

  test('a run saved mid-pick comes back to the same cards, locks and all', () => {
    const scene = atBreak({ gold: 100, picks: 2 }).send('lock', { card: 2 });
    expect(Run.from(game, scene.run.keyframe()).view(0).offer).toEqual(scene.view.offer);
  });
});

test('a weapon that is not dealt is offered only to a hero who has it', () => {
  const tuning = { cards: { sword: { dealt: false }, bow: { dealt: false } } };
  const offered = everOffered(atBreak({ tuning }));
  expect(['sword', 'bow', 'staff'].filter((id) => offered.includes(id))).toEqual(['sword', 'staff']);
});

describe('gold', () => {
  test('buys nothing when there is too little, or outside an offer', () => {
    for (const scene of [atBreak(), Object.assign(new Scene(), { rich: true })]) {
      scene.hero.hp = 10;
      if (scene.rich) scene.state.gold = 500;
      const before = scene.run.hash();
      scene
        .send('reroll')
        .send('heal')
        .send('lock', { card: 0 })
        .send('banish', { card: 0 })
        .send('pick', { card: 4 });
      expect(scene.run.hash()).toBe(before);
    }
  });

  test('a reroll deals three other cards, at a rising price', () => {
    const scene = atBreak({ gold: 100 });
    const [cards, price] = [ids(scene), scene.view.offer.prices.reroll];
    expect(ids(scene.send('reroll')).filter((id) => cards.includes(id))).toEqual([]);
    expect(scene.view.gold).toBe(100 - price);
    expect(scene.view.offer.prices.reroll).toBeGreaterThan(price);
  });

  test('a locked card outlasts a reroll, and comes back at the next pick, even a wave later', () => {
    const scene = atBreak({ gold: 100 });
    const kept = ids(scene)[1];
    expect(ids(scene.send('lock', { card: 1 }).send('reroll'))[1]).toBe(kept);
    scene.send('pick', { card: 0 }).toBreak();
    expect(scene.view.offer.cards[0]).toMatchObject({ id: kept, locked: false });
  });

  test('freeing a lock returns its price', () => {
    const scene = atBreak({ gold: 100 }).send('lock', { card: 0 });
    expect(scene.view.gold).toBeLessThan(100);
    expect(scene.send('lock', { card: 0 }).view.gold).toBe(100);
  });

  test('a banished card is replaced, and never seen again', () => {
    const scene = atBreak({ gold: 100 });
    const [banished] = ids(scene);
    expect(ids(scene.send('banish', { card: 0 }))).toHaveLength(3);
    expect(everOffered(scene)).not.toContain(banished);
  });

  describe.each([
    ['today', undefined, { refund: 5, chestReroll: 15 }],
    ['under rules version 1', 1, { refund: 0, chestReroll: 35 }],
  ])('%s', (_, rulesVersion, { refund, chestReroll }) => {
    const weapon = (id) => ({ kind: 'weapon', id, ranks: 1, locked: false });
    function lastSlot() {
      const scene = atBreak({ rulesVersion, gold: 100, picks: 2, weapons: ['sword', 'bow', 'staff'] });
      scene.state.offer.cards = ['aura', 'orbit', 'sword'].map(weapon);
      return scene;
    }

    test(`a lock on a new weapon returns ${refund} gold when the last slot fills, and the other lock holds`, () => {
      const scene = lastSlot().send('lock', { card: 1 }).send('lock', { card: 2 }).send('pick', { card: 0 });
      expect(ids(scene)[0]).toBe('sword');
      expect(ids(scene)).not.toContain('orbit');
      expect(scene.view.gold).toBe(90 + refund);
    });

    test(`a lock on a card that is then banished returns ${refund} gold`, () => {
      expect(lastSlot().send('lock', { card: 1 }).send('banish', { card: 1 }).view.gold).toBe(80 + refund);
    });

    test(`after two rerolls in a break, a chest in the next wave asks ${chestReroll} gold for one`, () => {
      const scene = atBreak({ rulesVersion, gold: 100 })
        .send('reroll')
        .send('reroll')
        .send('pick', { card: 0 });
      drop(scene.world, 'chest', scene.hero, 1);
      scene.until(() => scene.view.offer);
      expect(scene.view.offer).toMatchObject({ source: 'chest', prices: { reroll: chestReroll } });
      expect(scene.send('reroll').view.offer.prices.reroll).toBe(chestReroll + 10);
    });

    test('a chest that is opened within a break keeps to that break’s rising price', () => {
      const scene = atBreak({ rulesVersion, gold: 100 }).send('reroll');
      scene.state.chestsDue = 1;
      expect(scene.send('pick', { card: 0 }).view.offer).toMatchObject({
        source: 'chest',
        prices: { reroll: 25 },
      });
    });
  });

  test('healing restores what it shows, and is not sold to the unhurt', () => {
    const scene = atBreak({ gold: 100 });
    expect(scene.view.offer.prices.heal).toBeNull();
    scene.hero.hp = 20;
    const { healHp } = scene.view.offer;
    expect(scene.send('heal').hero.hp).toBe(20 + healHp);
    expect(healHp).toBeGreaterThan(0);
  });
});

describe('a centurion’s chest', () => {
  function opened(level, stat) {
    const scene = new Scene({ hero: 'knight' }).give('weapon', 'sword', level).give('stat', stat);
    scene.dummy(2, 0, { kind: 'centurion', hp: 1 });
    scene.until(() => scene.view.offer);
    return scene;
  }

  test('evolves a top-level weapon whose stat the hero has, and the wave goes on', () => {
    const scene = opened(5, 'damage');
    expect(scene.view.offer).toMatchObject({
      source: 'chest',
      cards: [{ id: 'sunblade', rarity: 'legendary' }],
    });
    scene.send('pick', { card: 0 });
    expect(scene.view).toMatchObject({ phase: 'wave', wave: 1, weapons: [{ arm: 'sunblade' }] });
  });

  test.each([
    [4, 'damage'],
    [5, 'armour'],
  ])('gives a pick instead at level %d with %s', (level, stat) => {
    const { cards } = opened(level, stat).view.offer;
    expect(cards.filter(({ kind }) => kind !== 'evolution')).toHaveLength(3);
  });

  test('left lying, it is swept up and opened after the picks', () => {
    const scene = new Scene({ weapons: ['sword'] });
    drop(scene.world, 'chest', { x: 15, y: 0 }, 0);
    expect(scene.toBreak().view.offer).toMatchObject({ source: 'wave', picksLeft: 2 });
    expect(scene.send('pick', { card: 0 }).view.offer.source).toBe('chest');
  });
});
