import { describe, expect, test } from 'vitest';
import { Run } from '../../../src/engine/run.ts';
import { game } from '../../../src/games/ascii-never-die/game.ts';
import { refusalFrom } from '../../refusals.ts';
import { AVERAGE, HOUR, Scene, share, sum } from './scene.ts';

const { races, classes } = game.tables;

/** The same three hundred fights, at a level that stays put. */
function fights({ tuning, ...setup }, foe = 'stuck-key', rank = 'common') {
  const scene = new Scene({
    level: 2,
    tuning: { ...tuning, growth: { kills: 1000 }, ranks: { common: { dropChance: 0 } } },
    ...setup,
  });
  for (let fight = 0; fight < 300; fight++) scene.meet(foe, rank).finishFight();
  return scene;
}

describe('each stat changes a fight', () => {
  const lowAndHigh = (stat, setup = {}) =>
    [3, 18].map((roll) => fights({ rolls: { ...AVERAGE, [stat]: roll }, ...setup }));
  const meanBlow = (scene, check) => {
    const blows = scene.all('attack').filter(check);
    return sum(blows, 'damage') / blows.length;
  };
  const plainHit = ({ skill, result }) => skill === null && result === 'hit';

  test('STR: harder blows, and a heavier load', () => {
    const [weak, strong] = lowAndHigh('str');
    expect(meanBlow(strong, plainHit)).toBeGreaterThan(meanBlow(weak, plainHit) * 1.5);
    expect(strong.view.figures.load.value).toBeGreaterThan(weak.view.figures.load.value + 50);
  });

  test('CON: more HP left after the same blows', () => {
    const [frail, hardy] = lowAndHigh('con').map(
      (scene) => sum(scene.all('hurt'), 'hp') / scene.all('hurt').length,
    );
    expect(hardy).toBeGreaterThan(frail * 1.5);
  });

  test('DEX: fewer misses, more criticals, more dodges', () => {
    const [clumsy, deft] = lowAndHigh('dex');
    const rate = (scene, type, result) => share(scene.all(type), (blow) => blow.result === result);
    expect(rate(deft, 'attack', 'missed')).toBeLessThan(rate(clumsy, 'attack', 'missed') / 2);
    expect(rate(deft, 'attack', 'crit')).toBeGreaterThan(rate(clumsy, 'attack', 'crit') * 1.5);
    expect(rate(deft, 'hurt', 'evaded')).toBeGreaterThan(rate(clumsy, 'hurt', 'evaded') * 1.5);
  });

  test('INT: more MP, and harder criticals', () => {
    const [dull, bright] = lowAndHigh('int');
    const plainCrit = ({ skill, result }) => skill === null && result === 'crit';
    const moreInt = bright.view.figures.int.value - dull.view.figures.int.value;
    expect(bright.view.hero.maxMp - dull.view.hero.maxMp).toBe(3 * moreInt);
    expect(meanBlow(bright, plainCrit)).toBeGreaterThan(meanBlow(dull, plainCrit) * 1.15);
  });

  test('WIS: stronger spells', () => {
    const [foolish, wise] = lowAndHigh('wis', { class: 'shell-mage' });
    expect(meanBlow(wise, plainHit)).toBeGreaterThan(meanBlow(foolish, plainHit) * 1.5);
  });

  test('CHA: foes lose their nerve, and prices fall', () => {
    const [plain, charming] = lowAndHigh('cha');
    expect(charming.all('stall').length).toBeGreaterThan(plain.all('stall').length * 2);
    expect(charming.view.potions[0].price).toBeLessThan(plain.view.potions[0].price);
  });
});

describe('each trait changes the result of play', () => {
  /** Two hours of play, with a fight against the odds thrown in. */
  function playedWith(setup) {
    const scene = new Scene({ level: 12, ...setup }).play(2 * HOUR);
    scene.meet('stuck-key', 'elite', 200).finishFight();
    return { lines: scene.lines, xp: scene.state.xp };
  }
  const nulled = (trait) => ({ trait: Object.fromEntries(Object.keys(trait).map((figure) => [figure, 0])) });

  test.each(Object.keys(races))('race %s', (race) => {
    const without = playedWith({ race, tuning: { races: { [race]: nulled(races[race].trait) } } });
    expect(JSON.stringify(playedWith({ race }))).not.toBe(JSON.stringify(without));
  });

  test.each(Object.keys(classes))('class %s', (id) => {
    const without = playedWith({ class: id, tuning: { classes: { [id]: nulled(classes[id].trait) } } });
    expect(JSON.stringify(playedWith({ class: id }))).not.toBe(JSON.stringify(without));
  });

  test('the same hero with the same traits plays the same, so a difference above is the trait', () => {
    expect(JSON.stringify(playedWith({ tuning: {} }))).toBe(JSON.stringify(playedWith({})));
  });

  test('a cobold survives one killing blow an hour, with 30% of its HP', () => {
    const scene = new Scene({ race: 'cobold' }).die();
    const stands = scene.all('trait').filter(({ figure }) => figure === 'lastStand');
    expect(stands.map(({ amount }) => amount)).toEqual([
      Math.ceil(new Scene({ race: 'cobold' }).view.hero.maxHp * 0.3),
    ]);
  });

  test('a sysknight strikes back after a block', () => {
    const { lines } = fights({});
    const afterBlocks = lines.filter(
      (_, index) => lines[index - 1]?.result === 'blocked' && lines[index - 1].hp > 0,
    );
    expect(afterBlocks.length).toBeGreaterThan(20);
    expect(afterBlocks.every(({ figure }) => figure === 'counter')).toBe(true);
  });
});

test('every figure is the sum of its parts', () => {
  const { figures } = new Scene({ level: 60 }).play(3 * HOUR).view;
  for (const [figure, { value, parts }] of Object.entries(figures)) {
    const leeway = game.tables.figures[figure].unit === 'share' ? 1e-9 : 0.5;
    expect(Math.abs(sum(parts, 'amount') - value), figure).toBeLessThanOrEqual(leeway);
  }
});

test('a stat names its roll, race and class, and HP follows the formula', () => {
  const { figures } = new Scene().view;
  expect(figures.con.parts).toEqual([
    { source: { kind: 'rolled' }, amount: 10 },
    { source: { kind: 'race' }, amount: 1 },
    { source: { kind: 'class' }, amount: 3 },
  ]);
  expect(figures.maxHp.value).toBe(0.4 * 10 * (10 + 14));
});

test('growth stops at 100', () => {
  const scene = new Scene({ level: 99, tuning: { growth: { kills: 1, killsPerLevel: 0 } } }).without('equip');
  scene.send({ type: 'orders', orders: { enhanceTo: 0 } }).until('level');
  const grown = (stat) => scene.view.figures[stat].parts.find(({ source }) => source.kind === 'level').amount;
  const atTheTop = Object.keys(AVERAGE).map(grown);
  scene.play(3 * HOUR);
  expect(scene.all('win').length).toBeGreaterThan(100);
  expect(scene.all('level')).toEqual([{ type: 'level', level: 100 }]);
  expect(scene.view.hero).toMatchObject({ level: 100, xp: 0, xpNeeded: 0 });
  expect(Object.keys(AVERAGE).map(grown)).toEqual(atTheTop);
});

test('a bolder stance meets higher foes, and so does better gear', () => {
  const foeLevel = (scene) => scene.view.regions.find(({ id }) => id === 'cold-aisle').foeLevel;
  const [cautious, bold, reckless] = ['cautious', 'bold', 'reckless'].map((stance) =>
    foeLevel(new Scene({ level: 45, stance })),
  );
  expect(cautious).toBeLessThan(bold);
  expect(bold).toBeLessThan(reckless);
  const armed = new Scene({ level: 45 });
  armed.send({
    type: 'equip',
    item: armed.give('ban-hammer', 'legendary', ['bold', 'redundant'], { plus: 10 }),
  });
  expect(foeLevel(armed)).toBeGreaterThan(bold);
});

test('a name is kept as typed, and a setup that cannot be is refused with its cause', () => {
  expect(new Scene({ name: ' <b>하늘</b> 🙂 ' }).view.hero.name).toBe('<b>하늘</b> 🙂');
  expect(refusalFrom(() => Run.start(game, { name: 'x'.repeat(33) }, 1))).toMatch(/name/);
  expect(refusalFrom(() => Run.start(game, { rolls: { ...AVERAGE, str: 19 } }, 1))).toMatch(/rolls\.str/);
  expect(refusalFrom(() => Run.start(game, { race: 'dragon' }, 1))).toMatch(/race/);
});

test('the tables hold what the game promises', () => {
  const floors = {
    races: 10,
    classes: 10,
    skills: 40,
    monsters: 80,
    bosses: 10,
    regions: 10,
    affixes: 40,
    sets: 8,
    effects: 12,
    dungeons: 10,
    events: 30,
    titles: 20,
    achievements: 40,
    rarities: 5,
  };
  for (const [table, floor] of Object.entries(floors)) {
    expect(Object.keys(game.tables[table]).length, table).toBeGreaterThanOrEqual(floor);
  }
  expect(Object.values(new Scene().view.gear.worn).filter(Boolean)).toHaveLength(11);
  expect(() => game.checkTables(game.tables)).not.toThrow();
});
