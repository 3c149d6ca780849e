/** Uniques and saved builds, in a hero's own life. */
import { expect, test } from 'vitest';
import { Run } from '../../../src/engine/run.ts';
import { game } from '../../../src/games/ascii-never-die/game.ts';
import { readHeroLink, writeHeroCode } from '../../../src/games/ascii-never-die/protocol-link.ts';
import { fightDuel } from '../../../src/games/ascii-never-die/rules/duel.ts';
import { grantUnique } from '../../../src/games/ascii-never-die/rules/tactics.ts';
import { every, rule } from './rule.ts';
import { HARMLESS, Scene } from './scene.ts';

function holding(...uniques) {
  const scene = new Scene({ level: 40, tuning: HARMLESS });
  for (const id of uniques) grantUnique(scene.world, id);
  return scene;
}

const fit = (...uniques) => ({ type: 'fit', uniques });
const write = (...rules) => ({ type: 'rules', rules });
const save = (name, rules = [], uniques = []) => ({ type: 'save-build', name, rules, uniques });

test('only found uniques are fitted, each once, and two at most', () => {
  const scene = holding('overvolt', 'pid-one', 'metronome').send(fit('overvolt', 'pid-one'));
  scene.send(fit('eco-mode'), fit('metronome', 'metronome'), fit('overvolt', 'pid-one', 'metronome'));
  expect(scene.view.uniques.fitted).toEqual(['overvolt', 'pid-one']);
});

test('a unique works in an ordinary fight from the turn after it is fitted, and follows a change of rules', () => {
  const scene = holding('pid-one')
    .send(write(rule('backslash')))
    .meet('stuck-key', 'boss');
  const costOfNext = () => {
    scene.state.body.mp = scene.state.body.sheet.maxMp;
    scene.until('cast');
    return scene.view.hero.maxMp - scene.view.hero.mp;
  };
  expect(costOfNext()).toBeGreaterThan(0);
  scene.send(fit('pid-one'));
  expect(costOfNext()).toBe(0);
  scene.send(write(rule('undo', 'hp-below', 0), rule('backslash')));
  expect(costOfNext()).toBeGreaterThan(0);
});

test('uniques outlast a death, and a hero who has them plays on alike from a save', () => {
  const scene = new Scene({ level: 40 });
  grantUnique(scene.world, 'metronome');
  scene
    .send(fit('metronome'), write(every(2, 'backslash')))
    .die()
    .send({ type: 'resurrect' });
  expect(scene.view.uniques.fitted).toEqual(['metronome']);
  const restored = Run.from(game, structuredClone(scene.run.keyframe()));
  for (let second = 0; second < 600; second++) {
    restored.step();
    scene.run.step();
  }
  expect(restored.hash()).toBe(scene.run.hash());
});

test('a card carries uniques and new conditions through a link, and has no trace of them otherwise', async () => {
  const scene = holding('overvolt').send(write(every(2, 'backslash')), { type: 'enlist' });
  const plain = scene.view.arena.card;
  const { card } = scene.send(fit('overvolt'), { type: 'enlist' }).view.arena;
  expect(plain).not.toHaveProperty('uniques');
  expect(await readHeroLink(await writeHeroCode(card))).toEqual({ ok: true, card });
  const spent = (own) => {
    const turn = fightDuel(own, plain, 1, game.tables).turns.find(
      ({ actor, entries }) => actor === 'own' && entries[0].type === 'cast',
    );
    return turn.own.maxMp - turn.own.mp;
  };
  expect(spent(card) / spent(plain)).toBeCloseTo(1.8, 1);
  const early = { ...card, level: 14, gear: [], rules: [] };
  expect(await readHeroLink(await writeHeroCode(early))).toMatchObject({ flaw: { code: 'earlyUnique' } });
});

test('a build is saved, replaced by name, loaded whole and deleted', () => {
  const rules = [every(3, 'backslash')];
  const scene = holding('metronome').send(save('Boss'), save('Farm'), save('Boss', rules, ['metronome']));
  expect(scene.view.builds.map(({ name }) => name)).toEqual(['Boss', 'Farm']);
  expect(scene.view.habits.rules).toBe(true);
  scene.send({ type: 'load-build', name: 'Boss' }, { type: 'delete-build', name: 'Boss' });
  expect(scene.view).toMatchObject({
    rules,
    uniques: { fitted: ['metronome'] },
    habits: { rules: false },
    builds: [{ name: 'Farm' }],
  });
});

test('a seventh build, or one that the hero could not use, is not saved', () => {
  const scene = holding().send(
    save('x', [rule('heat-death')]),
    save('y', [], ['overvolt']),
    ...[...'abcdefg'].map((name) => save(name)),
  );
  expect(scene.view.builds.map(({ name }) => name).join('')).toBe('abcdef');
});
