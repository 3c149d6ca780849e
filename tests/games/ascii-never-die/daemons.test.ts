import { describe, expect, test } from 'vitest';
import { Run } from '../../../src/engine/run.ts';
import { CLASS_IDS, DAEMON_IDS, tables } from '../../../src/games/ascii-never-die/content/tables.ts';
import { game } from '../../../src/games/ascii-never-die/game.ts';
import { every, rule } from './rule.ts';
import { Scene } from './scene.ts';

const face = (scene, daemon, rules, uniques = []) =>
  scene.send({ type: 'face', daemon, rules, uniques }).view.trial;
const heroFor = (daemon, heroClass = 'sysknight') =>
  new Scene({ level: tables.daemons[daemon].level, class: heroClass });
const always = (...skills) => skills.map((skill) => rule(skill));
const on = (when, percent, ...skills) => skills.map((skill) => rule(skill, when, percent));

/** Each as its script and its hint lead to it. `magic` is whether the hero's plain attack is. */
const SOLUTIONS = {
  printd: () => [rule('control-c', 'announced'), ...always('backslash', 'static-shock')],
  updated: () => [
    rule('control-c', 'magic-coming'),
    rule('firewall', 'physical-coming'),
    ...always('hard-return', 'flame-war'),
  ],
  honeypotd: () => on('foe-unbuffed', 0, 'overclock', 'hard-return', 'flame-war', 'bit-shift'),
  clockd: () => [
    every(7, 'firewall'),
    rule('undo', 'hp-below', 60),
    ...always('fork-bomb', 'hard-return', 'flame-war'),
  ],
  proxyd: () => [rule('rollback', 'hp-below', 30), ...always('fork-bomb', 'flame-war', 'bit-shift')],
  oomd: () => [...on('hp-below', 20, 'rollback', 'undo'), ...always('kill-nine', 'fork-bomb', 'overclock')],
  auditd: () => [every(8, 'clear-screen'), ...always('kill-nine', 'fork-bomb', 'flame-war', 'overclock')],
  backupd: () => [
    ...on('foe-below', 15, 'mute-thread', 'kill-nine'),
    ...on('foe-above', 30, 'drop-table', 'thermal-runaway', 'fork-bomb'),
  ],
  antivirusd: (magic) =>
    (magic
      ? ['drop-table', 'kill-nine', 'hard-return', 'bit-shift', 'backslash']
      : ['cosmic-ray', 'thermal-runaway', 'fork-bomb', 'flame-war', 'static-shock']
    ).map((skill) => every(2, skill)),
  initd: () => [
    rule('sandbox', 'announced'),
    every(8, 'mute-thread'),
    ...on('foe-unbuffed', 0, 'cosmic-ray', 'force-push', 'thermal-runaway'),
  ],
};

const FIRST_FINDINGS = {
  printd: 'pierced',
  updated: 'pierced',
  honeypotd: 'trapped',
  clockd: 'unanswered',
  proxyd: 'capped',
  oomd: 'reaped',
  auditd: 'collected',
  backupd: 'restored',
  antivirusd: 'flagged',
  initd: 'trapped',
};

describe.each(DAEMON_IDS)('%s', (daemon) => {
  test('beats the default rules, at its level and at the top, and the report names its trick', () => {
    for (const scene of [heroFor(daemon), new Scene({ level: 100 })]) {
      const { won, findings } = face(scene, daemon, scene.view.rules);
      expect([won, findings[0].code]).toEqual([false, FIRST_FINDINGS[daemon]]);
    }
  });

  test('falls to every class at its level', () => {
    const losers = CLASS_IDS.filter(
      (id) => !face(heroFor(daemon, id), daemon, SOLUTIONS[daemon](tables.classes[id].magic)).won,
    );
    expect(losers).toEqual([]);
  });
});

test('printd falls to the default rules with Ctrl-C in the firewall’s place', () => {
  for (const heroClass of CLASS_IDS) {
    const scene = heroFor('printd', heroClass);
    expect(face(scene, 'printd', scene.view.rules.with(0, rule('control-c', 'announced'))).won).toBe(true);
  }
});

test('a Daemon takes no notice of gear, and has more HP for a hero with better attacks', () => {
  const [plain, armed] = [heroFor('printd'), heroFor('printd')];
  armed.send({ type: 'equip', item: armed.give('ban-hammer', 'legendary', ['parasitic'], { plus: 10 }) });
  expect(face(armed, 'printd', SOLUTIONS.printd())).toEqual(face(plain, 'printd', SOLUTIONS.printd()));
  const hpOf = (scene) => scene.view.daemons[0].script.hp;
  expect(hpOf(new Scene({ level: 100 }))).toBeGreaterThan(hpOf(plain) * 1.25);
});

test('a loss costs nothing and leaves the hero’s life alone, and the second brings the hint', () => {
  const [scene, twin] = [
    heroFor('printd').meet('stuck-key').play(3),
    heroFor('printd').meet('stuck-key').play(3),
  ];
  face(scene, 'printd', always('backslash'));
  expect(scene.view.daemons[0]).toMatchObject({
    losses: 1,
    hinted: false,
    loadout: { rules: always('backslash') },
  });
  face(scene, 'printd', []);
  expect(scene.view.daemons[0]).toMatchObject({ losses: 2, hinted: true, beaten: false });
  expect({ ...scene.play(600).state, tactics: null }).toEqual({ ...twin.play(600).state, tactics: null });
});

test('the first win gives the prize, once, and a later loss takes nothing back', () => {
  const scene = heroFor('printd');
  expect(face(scene, 'printd', SOLUTIONS.printd()).prize).toBe('sticky-ctrl');
  expect(face(scene, 'printd', SOLUTIONS.printd(), ['sticky-ctrl'])).toMatchObject({
    won: true,
    prize: null,
  });
  face(scene, 'printd', []);
  expect(scene.view.daemons[0].beaten).toBe(true);
  expect(scene.view.uniques).toEqual({ found: ['sticky-ctrl'], fitted: [] });
  expect(scene.run.progress().counts).toMatchObject({ daemons: 1, uniques: 1 });
});

test('a fight that is being watched stays as it was through a new skill and a reload', () => {
  const scene = new Scene({ level: 17 });
  const trial = face(scene, 'printd', SOLUTIONS.printd());
  scene.until('skill', ({ skill }) => skill === 'hard-return');
  expect(Run.from(game, scene.run.keyframe()).view(0).trial).toEqual(trial);
  expect(scene.send({ type: 'close-trial' }).view.trial).toBeNull();
});

test.each([
  ['a Daemon above the hero', 'updated', [], []],
  ['a skill not yet learned', 'printd', always('kill-nine'), []],
  ['a condition not yet open', 'printd', [every(3, 'backslash')], []],
  ['a sixth rule', 'printd', Array(6).fill(rule('backslash')), []],
  ['a unique not yet found', 'printd', [], ['overvolt']],
])('facing is refused for %s', (_, daemon, rules, uniques) => {
  expect(face(heroFor('printd'), daemon, rules, uniques)).toBeNull();
});
