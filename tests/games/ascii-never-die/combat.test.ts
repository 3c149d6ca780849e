import { describe, expect, test } from 'vitest';
import { grant, inflict } from '../../../src/games/ascii-never-die/rules/effects.ts';
import { HARMLESS, Scene, sum } from './scene.ts';

const rule = (skill, when, percent = 0) => ({ skill, when, percent });
const withRules = (scene, ...rules) => scene.send({ type: 'rules', rules });
/** Long fights with no luck in them. */
const SPARRING = {
  combat: { hp: 50, damage: 0.002, foeHit: 1, foeCrit: 0, spread: 0 },
  formulas: {
    hit: { base: 1 },
    evasion: { from: { dex: 0 } },
    daunt: { from: { cha: 0 } },
    crit: { base: 0, from: { dex: 0 } },
    tenacity: { from: { con: 0, wis: 0 } },
  },
  figures: { block: { most: 0 } },
};
const sparring = (level = 50) => withRules(new Scene({ level, tuning: SPARRING }));

describe('skills', () => {
  test('a skill costs its MP and waits out its cooldown', () => {
    const scene = withRules(sparring(1), rule('shield-bash-script', 'always')).meet('stuck-key').play(1);
    expect(scene.view.hero.maxMp - scene.view.hero.mp).toBe(8);
    const castAt = scene.state.seconds;
    scene.until('cast');
    expect(scene.state.seconds - castAt).toBe(12);
  });

  test('with no MP, the hero attacks instead', () => {
    const scene = withRules(sparring(1), rule('shield-bash-script', 'always')).meet('stuck-key');
    scene.state.body.mp = 0;
    expect(scene.until('attack').skill).toBeNull();
  });

  test('the first rule that holds fires, so their order matters', () => {
    const first = (...rules) =>
      withRules(sparring(), ...rules)
        .meet('stuck-key')
        .until('cast');
    expect(first(rule('backslash', 'always'), rule('kill-nine', 'always')).skill).toBe('backslash');
    expect(first(rule('kill-nine', 'always'), rule('backslash', 'always')).skill).toBe('kill-nine');
    expect(first(rule('kill-nine', 'strong-foe'), rule('backslash', 'always'))).toMatchObject({
      skill: 'backslash',
      rule: 1,
    });
  });

  test('"heal below 40%" heals at 39%, and not at 60%', () => {
    const healsAt = (percent) => {
      const scene = withRules(sparring(), rule('undo', 'hp-below', 40)).meet('stuck-key');
      scene.state.body.hp = Math.floor((scene.view.hero.maxHp * percent) / 100);
      return sum(scene.play(1).all('heal'), 'amount');
    };
    expect(healsAt(39)).toBeGreaterThan(0);
    expect(healsAt(60)).toBe(0);
  });

  test('a rule cannot name a skill that is not learned, and editing one stops the rewriting', () => {
    const scene = new Scene();
    withRules(scene, rule('heat-death', 'always'));
    expect(scene.view.rules.map(({ skill }) => skill)).toEqual(['shield-bash-script']);
    withRules(scene).until('level', ({ level }) => level === 3);
    expect(scene.view.rules).toEqual([]);
    scene.send({ type: 'habit', habit: 'rules', on: true });
    expect(scene.view.rules).toContainEqual(rule('undo', 'hp-below', 45));
  });

  test('eight casts earn rank 2, and training buys a rank that adds 5%', () => {
    const used = new Scene({ tuning: HARMLESS });
    used.until('skill', ({ rank }) => rank === 2);
    expect(
      used.all('cast').filter(({ skill }) => skill === 'shield-bash-script').length,
    ).toBeGreaterThanOrEqual(8);

    const scene = new Scene({ level: 50, gold: 10_000 });
    const killNine = () => scene.view.skills.find(({ id }) => id === 'kill-nine');
    const before = killNine();
    scene.send({ type: 'train', skill: 'kill-nine' });
    expect(scene.view.hero.gold).toBe(10_000 - before.trainPrice);
    expect(killNine().damage / before.damage).toBeCloseTo(1.05, 2);
  });
});

describe('effects', () => {
  function bearing(effect, times = 1, foe = 'zip-bomb') {
    const scene = sparring().meet(foe);
    const { fight, body } = scene.state;
    for (let time = 0; time < times; time++) inflict(scene.world, fight, body, fight.body, effect);
    return scene;
  }

  test('burn stacks three times, hurts for three rounds and ends', () => {
    const scene = bearing('burn', 5);
    expect(scene.view.foe.effects).toEqual([{ id: 'burn', stacks: 3, rounds: 3 }]);
    const each = Math.ceil(0.25 * 3 * scene.view.figures.attack.value);
    const burns = scene
      .play(20)
      .all('suffer')
      .filter(({ who }) => who === 'foe');
    expect(burns.map(({ damage }) => damage)).toEqual([each, each, each]);
    expect(scene.view.foe.effects).toEqual([]);
  });

  test('a daemon cannot burn, and tenacity shrugs a debuff off', () => {
    expect(bearing('burn', 1, 'watchdog').all('effect')).toMatchObject([{ stacks: 0 }]);
    const monk = new Scene({ class: 'modal-monk' }).meet('stuck-key');
    const { fight, body } = monk.state;
    for (let time = 0; time < 200; time++) inflict(monk.world, fight, fight.body, body, 'lag');
    expect(monk.all('effect').filter(({ stacks }) => stacks === 0).length).toBeGreaterThan(110);
  });

  test('frozen costs one turn, and corrupted adds 15% a stack', () => {
    expect(bearing('frozen').play(6).all('stall')).toHaveLength(1);
    const blow = (stacks) => bearing('corrupted', stacks).until('attack').damage;
    expect(blow(2) / blow(0)).toBeCloseTo(1.3, 1);
  });

  test.each([
    'burn',
    'leak',
    'lag',
    'frozen',
    'muted',
    'corrupted',
    'throttled',
    'garbled',
    'overclocked',
    'firewalled',
    'autosaving',
    'incognito',
  ])('%s shows on the hero, and changes how fights go', (effect) => {
    const outcomes = (putOn) => {
      const scene = withRules(sparring(), rule('backslash', 'always'));
      for (let fight = 0; fight < 10; fight++) {
        scene.meet('stuck-key').state.body.hp -= 500;
        putOn(scene);
        scene.play(6);
      }
      const totals = [
        ['attack', 'damage'],
        ['hurt', 'damage'],
        ['suffer', 'damage'],
        ['heal', 'amount'],
      ];
      return totals.map(([type, field]) => sum(scene.all(type), field));
    };
    const borne = outcomes((scene) => {
      grant(scene.world, scene.state.fight, scene.state.body, effect);
      expect(scene.view.hero.effects.map(({ id }) => id)).toContain(effect);
    });
    expect(borne).not.toEqual(outcomes(() => undefined));
  });
});

describe('monsters', () => {
  test('a brute announces its blow a round ahead, and it hits 2.8 times as hard', () => {
    const scene = withRules(
      new Scene({ level: 50, tuning: { ...SPARRING, combat: { ...SPARRING.combat, damage: 0.02 } } }),
    ).meet('stuck-key');
    const plain = scene.until('hurt');
    scene.until('announce');
    expect(scene.view.foe.announced).toEqual({ move: 'crash', inSeconds: 2 });
    expect(scene.until('hurt').damage / plain.damage).toBeCloseTo(2.8, 1);
  });

  test('a rule can answer an announced move, by guarding or by interrupting', () => {
    const answered = (...rules) =>
      withRules(sparring(), ...rules)
        .meet('stuck-key', 'common', 300)
        .play(6);
    const crash = (scene) => scene.all('hurt').find(({ move }) => move === 'crash')?.damage;
    expect(crash(answered(rule('firewall', 'announced'))) / crash(answered())).toBeCloseTo(0.35, 1);
    expect(crash(answered(rule('control-c', 'announced')))).toBeUndefined();
  });

  test('a caster deals magic and afflicts, and a healer heals', () => {
    const caster = sparring().meet('memory-leak').play(2);
    expect(caster.all('hurt')).toMatchObject([{ magic: true }]);
    expect(caster.view.hero.effects).toMatchObject([{ id: 'leak' }]);
    expect(sparring().meet('dust-bunny').until('heal')).toMatchObject({ who: 'foe' });
  });

  test('a thief takes gold and runs, and killing it gets the gold back', () => {
    const robbed = () => {
      const scene = new Scene({ gold: 1000, tuning: SPARRING }).meet('bit-nibbler');
      expect(scene.until('steal').gold).toBe(15);
      return scene;
    };
    expect(robbed().finishFight().view.hero.gold).toBe(985);
    const avenged = robbed();
    avenged.state.fight.body.hp = 1;
    avenged.state.fight.body.sheet = { ...avenged.state.fight.body.sheet, evasion: 0 };
    const { gold } = avenged.until('win');
    expect(avenged.view.hero.gold).toBe(1000 + gold);
  });

  test('a coward runs when it is hurt', () => {
    const scene = sparring().meet('ball-mouse');
    scene.state.fight.body.hp = Math.round(scene.view.foe.maxHp * 0.29);
    expect(scene.play(2).all('flee')).toMatchObject([{ who: 'foe' }]);
  });

  test('a boss changes its pattern as it loses HP', () => {
    const scene = sparring().meet('malloc-who-never-frees', 'boss').play(20);
    expect(scene.view.foe).toMatchObject({ phase: 1, phases: 3 });
    expect(scene.all('announce')).toEqual([]);
    scene.state.fight.body.hp = Math.round(scene.view.foe.maxHp * 0.6);
    expect(scene.until('announce').move).toBe('heap-overflow');
    expect(scene.view.foe.phase).toBe(2);
  });
});

test('a cautious hero flees at 45% HP, where a bold one fights on', () => {
  const fleesAt45 = (stance) => {
    const scene = withRules(new Scene({ level: 4, stance, tuning: SPARRING })).meet('stuck-key');
    scene.state.body.hp = Math.round(scene.view.hero.maxHp * 0.45);
    return scene.play(1).all('flee').length > 0;
  };
  expect([fleesAt45('cautious'), fleesAt45('bold')]).toEqual([true, false]);
});
