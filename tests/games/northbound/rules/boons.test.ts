import { describe, expect, test } from 'vitest';
import { BOON_IDS, type BoonId } from '../../../../src/games/northbound/content/boons.ts';
import { game } from '../../../../src/games/northbound/game.ts';
import { woundHero } from '../../../../src/games/northbound/rules/wounds.ts';
import { NORTH, Scene } from './scene.ts';
import { EAST, lost, Yard } from './yard.ts';

describe('an offer', () => {
  test('comes to each seat as a crystal is first taken or a portal falls, and waits while the match goes on', () => {
    const scene = new Scene({ mode: 'expedition', players: 2 });
    expect(scene.view().boonOffer).toBeNull();
    scene.takeCrystal('c1');
    scene.lose('c1');
    scene.build('c1', 'outpost');
    scene.destroy('p1');
    const offer = scene.view(1).boonOffer;
    scene.play(30);
    expect(offer).toEqual({ choices: Array(3).fill(expect.any(String)), more: 1 });
    expect([scene.view(1).boonOffer, game.pace(scene.run.world).rate]).toEqual([offer, 1]);
  });

  test('gives one of its boons, once, and the next offer follows; it can be passed over', () => {
    const scene = new Scene({ mode: 'expedition' });
    scene.takeCrystal('c1');
    scene.takeCrystal('c2');
    const choices = scene.view().boonOffer?.choices ?? [];
    scene.send({ type: 'boon', boon: BOON_IDS.filter((id) => !choices.includes(id))[0] });
    for (let press = 0; press < 2; press++) scene.send({ type: 'boon', boon: choices[0] });
    expect(scene.view().boonOffer).toMatchObject({ more: 0 });
    scene.send({ type: 'boon', boon: null });
    expect([scene.view().boonOffer, scene.report.boons]).toEqual([null, [[choices[0]]]]);
  });

  test('never holds a boon that every ally has', () => {
    const [first, second] = BOON_IDS;
    const scene = new Scene({
      mode: 'expedition',
      players: 2,
      locked: BOON_IDS.slice(2).map((id) => `boon:${id}`),
    });
    scene.run.world.state.heroes[0].boons.push(first);
    scene.takeCrystal('c1');
    expect(scene.view(1).boonOffer.choices).toEqual([second]);
  });

  test('never holds a locked boon, and never comes in the march', () => {
    const locked = BOON_IDS.slice(2).map((id) => `boon:${id}`);
    const [expedition, march] = [new Scene({ mode: 'expedition', locked }), new Scene()];
    for (const scene of [expedition, march]) scene.takeCrystal('c1');
    expect(new Set(expedition.view().boonOffer?.choices)).toEqual(new Set(BOON_IDS.slice(0, 2)));
    expect(march.view().boonOffer).toBeNull();
  });
});

/** A trial plays a little, and returns a figure that is better the higher it is. */
type Trial = (yard: Yard) => number;

function killOne(yard: Yard) {
  yard.foe('normal', 2).hp = 1;
  yard.swing(EAST);
}

function gain(read: () => number, act: () => void) {
  const before = read();
  act();
  return read() - before;
}

const blow: Trial = (yard) => yard.strike(yard.dummy(2));
const hp: Trial = (yard) => yard.view().heroes[0].maxHp;
const cheapSpecial: Trial = (yard) => -yard.view().specialMana;
const reach: Trial = (yard) => [3.3, 4.2].filter((east) => yard.strike(yard.dummy(east))).length;
const pace: Trial = (yard) =>
  gain(
    () => yard.hero.x,
    () => yard.walk(1, 0, 1),
  );
const swings: Trial = (yard) => {
  yard.send({ type: 'attack', held: true, aim: EAST });
  yard.play(10);
  return yard.heard('swung').length;
};
const healing: Trial = (yard) => {
  yard.standAt('p0');
  yard.hero.hp = 10;
  yard.play(2);
  return yard.hero.hp;
};
const portalBlow: Trial = (yard) => {
  yard.dismissGuards('p1');
  yard.standAt('p1');
  yard.swing(NORTH);
  return yard.heard('portal-hit')[0].damage;
};

/** What each boon gives, and what it costs. */
const TRIALS: Record<BoonId, [gives: Trial, costs: Trial]> = {
  bloodthirst: [
    (yard) => {
      yard.hero.hp = 10;
      killOne(yard);
      return yard.hero.hp;
    },
    healing,
  ],
  executioner: [
    (yard) => {
      yard.strike(Object.assign(yard.dummy(2), { hp: 500 }));
      return yard.heard('killed').length;
    },
    cheapSpecial,
  ],
  momentum: [
    (yard) => {
      const foe = yard.dummy(1);
      const hasty = yard.strike(foe) && yard.strike(foe);
      yard.play(2);
      return yard.strike(foe) / hasty;
    },
    swings,
  ],
  'stand-fast': [(yard) => -yard.suffer(yard.foe('tank', 2)), pace],
  frostbite: [
    (yard) => {
      yard.dummy(2).staggerUntil = 0;
      yard.swing(EAST);
      return yard.until(() => yard.heard('hurt').length);
    },
    blow,
  ],
  'storm-call': [
    (yard) => {
      const [near, far] = [yard.dummy(1), yard.dummy(7)];
      for (let swing = 0; swing < 4; swing++) yard.strike(near);
      return lost(far);
    },
    hp,
  ],
  thorns: [
    (yard) => {
      yard.suffer(Object.assign(yard.foe('normal', 2), { hp: 1 }));
      return -yard.marchers.length;
    },
    reach,
  ],
  berserk: [
    (yard) => {
      yard.hero.hp = 20;
      return blow(yard);
    },
    healing,
  ],
  'long-arm': [reach, swings],
  echo: [
    (yard) => {
      const foe = yard.dummy(5);
      yard.cast();
      yard.play(2);
      return lost(foe);
    },
    cheapSpecial,
  ],
  'blood-price': [
    (yard) => {
      yard.state.mana = 0;
      for (let press = 0; press < 20; press++) yard.send({ type: 'special', aim: EAST });
      expect(yard.hero.hp).toBeGreaterThan(0);
      return yard.heard('cast').length;
    },
    hp,
  ],
  tithe: [
    (yard) =>
      gain(
        () => yard.state.mana,
        () => killOne(yard),
      ),
    blow,
  ],
  wayfarer: [
    (yard) => {
      yard.takePortal('p1');
      yard.standAt('p0', 0, 0);
      const foe = yard.dummy(4);
      yard.cross('p1', 'south');
      return lost(foe);
    },
    hp,
  ],
  raidbane: [(yard) => yard.strike(Object.assign(yard.dummy(2), { raider: true })), portalBlow],
  breaker: [portalBlow, blow],
  mason: [
    (yard) => {
      yard.build('s0a', 'tower');
      return yard.state.mana;
    },
    cheapSpecial,
  ],
  overseer: [
    (yard) => {
      yard.build('s0a', 'tower');
      yard.dummy(0, -9);
      yard.play(5);
      return yard.heard('loosed').length;
    },
    blow,
  ],
  'second-wind': [
    (yard) => {
      const blows = [1, 2].map(() => {
        if (yard.hero.hp > 0) woundHero(yard.run.world, yard.hero, { by: 'tank', damage: 1e4 }, 0);
        return yard.hero.hp;
      });
      expect(blows[1]).toBe(0);
      return blows[0];
    },
    hp,
  ],
};

test.each(BOON_IDS)('%s gives something, and costs something', (boon) => {
  const [gives, costs] = TRIALS[boon].map((trial) => trial(new Yard().take(boon)) - trial(new Yard()));
  expect(gives).toBeGreaterThan(0.01);
  expect(costs).toBeLessThan(-0.01);
});

test('stand-fast does nothing for a hero who walks', () => {
  const blowWhile = (east: number, boon: BoonId | null) => {
    const yard = new Yard().take(boon);
    const foe = yard.dummy(2);
    yard.send({ type: 'steer', x: east, y: 0 });
    return yard.strike(foe);
  };
  expect(blowWhile(-10, 'stand-fast')).toBe(blowWhile(-10, null));
  expect(blowWhile(0, 'stand-fast')).toBeGreaterThan(blowWhile(0, null));
});

test('a mason mends what is near even under attack, but not the core', () => {
  const yard = new Yard().take('mason');
  yard.standAt('p0', 0, 8);
  for (const id of ['p0', 'core'] as const) Object.assign(yard.state.sites[id], { hp: 100, mendAt: 1e6 });
  yard.play(1);
  expect(yard.state.sites.p0.hp).toBeGreaterThan(100);
  expect(yard.state.sites.core.hp).toBe(100);
});

test('a boon that lowers HP leaves a hero its share, and its boons outlast a save', () => {
  const yard = new Yard();
  yard.hero.hp /= 2;
  yard.take('second-wind');
  const { kits } = game.parseState(game.pack(yard.state), yard.run.world.tables);
  expect(kits[0].hero.hp).toBeLessThan(200);
  expect(yard.hero.hp).toBeCloseTo(kits[0].hero.hp / 2);
});
