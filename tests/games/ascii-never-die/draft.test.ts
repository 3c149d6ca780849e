import { expect, test } from 'vitest';
import { playHeadless } from '../../../src/engine/headless.ts';
import { Run } from '../../../src/engine/run.ts';
import { game } from '../../../src/games/ascii-never-die/game.ts';
import { rule } from './rule.ts';
import { Scene } from './scene.ts';

const PICK = { type: 'pick', card: 0 };
const FIGHT = { type: 'fight' };
const SKIP = { type: 'skip' };
const EASY = { drafting: { bossHp: 0.01 } };
const HOPELESS = { drafting: { bossHp: 50 } };

const start = (setup = {}) => new Scene({ mode: 'draft', ...setup });
const planned = (setup) => start(setup).send(PICK, PICK, PICK, PICK);

function fought(scene: Scene): Scene {
  scene.send(FIGHT, SKIP);
  while (scene.run.pace.rate > 0) scene.run.step();
  return scene;
}

test('five different bosses are shown before the first of four picks, and time stands still', () => {
  const scene = start();
  const { bosses, ...draft } = scene.view.draft;
  expect(new Set(bosses.map(({ threat }) => threat)).size).toBe(5);
  expect(draft).toMatchObject({ phase: 'pick', picks: 4, retries: 2, skills: ['shield-bash-script'] });
  expect(scene.send(FIGHT, { type: 'pick', card: 3 }).view.draft).toEqual({ bosses, ...draft });
  expect(scene.run.pace.rate).toBe(0);
  expect(planned().view.draft).toMatchObject({ phase: 'plan', offer: [], bosses });
  expect(start({ seed: 2 }).view.draft.bosses).not.toEqual(bosses);
});

test('an offer has three cards, none of them held, and a guard comes before a boss that needs one', () => {
  for (let seed = 1; seed <= 12; seed++) {
    const scene = start({ seed, tuning: EASY });
    const offered = [];
    for (let { draft } = scene.view; draft.phase !== 'won'; { draft } = scene.view) {
      const ids = draft.offer.map(({ id }) => id);
      offered.push(...ids);
      if (draft.phase === 'pick') expect(new Set(ids).size).toBe(3);
      expect(ids.filter((id) => [...draft.skills, ...draft.gear, ...draft.uniques].includes(id))).toEqual([]);
      if (draft.phase === 'plan' && ['slam', 'tick'].includes(draft.bosses[draft.stage].threat))
        expect(offered.some((id) => ['firewall', 'sandbox', 'private-window'].includes(id))).toBe(true);
      if (draft.phase === 'pick') scene.send(PICK);
      else fought(scene);
    }
  }
});

test('a unique for one skill brings that skill, with a rule', () => {
  const scenes = Array.from({ length: 20 }, (_, seed) => start({ seed }));
  const scene = scenes.find(({ view }) => view.draft.offer.some(({ brings }) => brings));
  const card = scene.view.draft.offer.findIndex(({ brings }) => brings);
  const { id, brings } = scene.view.draft.offer[card];
  const { skills, uniques, rules } = scene.send({ type: 'pick', card }).view.draft;
  expect([uniques, skills[1], rules.some(({ skill }) => skill === brings)]).toEqual([[id], brings, true]);
});

test('rules take only drafted skills, and are fixed while a fight is watched', () => {
  const own = [rule('shield-bash-script', 'foe-unbuffed')];
  const scene = start().send({ type: 'rules', rules: own }, { type: 'rules', rules: [rule('shebang')] });
  expect(scene.view.draft.rules).toEqual(own);
  const { rules } = scene.send(PICK, PICK, PICK, PICK, FIGHT).view.draft;
  expect(scene.send({ type: 'rules', rules: [] }).view.draft.rules).toEqual(rules);
});

test('a fight shows a turn a tick, pays only at its end, and ends alike if skipped or reloaded', () => {
  const [watched, skipped] = [planned().send(FIGHT).play(3), fought(planned())];
  expect(watched.view.draft).toMatchObject({ phase: 'fight', score: 0, retries: 2, bout: { shown: 3 } });
  watched.run = Run.from(game, watched.run.keyframe());
  expect(watched.play(100).view.draft).toEqual(skipped.view.draft);
});

test('a skipped fight is over within half a second, and still takes a tick for each turn', () => {
  const scene = planned({ tuning: HOPELESS }).send(FIGHT, SKIP);
  const turns = scene.view.draft.bout.trial.turns.length;
  expect(turns / scene.run.pace.rate).toBeLessThan(0.5);
  expect(fought(scene).run.tick).toBe(turns);
  expect(scene.send(SKIP, FIGHT).run.pace.rate).toBe(3);
});

test('a win brings a pick, and five pay for health, rounds and retries to spare', () => {
  const scene = fought(planned({ tuning: EASY }));
  expect(scene.view.draft).toMatchObject({ phase: 'pick', picks: 1, stage: 1 });
  const { hero, round } = scene.view.draft.bout.trial.turns.at(-1);
  expect(scene.view.draft.score).toBe(
    Math.round(400 * (1 + (0.3 * hero.hp) / hero.maxHp + 0.04 * (18 - round))),
  );
  for (let stage = 1; stage < 5; stage++) fought(scene.send(PICK));
  expect(scene.run.outcome).toBe('won');
  expect(scene.run.summary().score).toBe(
    scene.view.draft.bosses.reduce((sum, { points }) => sum + points, 600),
  );
  expect(scene.run.progress().counts).toMatchObject({ draftWins: 1, flawlessDrafts: 1, draftPicks: 8 });
});

test('the third loss ends the run, with a report and a share of the boss’s points', () => {
  const scene = fought(fought(planned({ tuning: HOPELESS })));
  expect(scene.view.draft).toMatchObject({ phase: 'plan', retries: 0, stage: 0, score: 0 });
  const { score, bout } = fought(scene).view.draft;
  expect([scene.run.outcome, score > 0, bout.trial.findings.length > 0]).toEqual(['lost', true, true]);
  expect(scene.run.summary().stats.findings).toEqual(bout.trial.findings);
});

test('a life’s commands do nothing in a Draft, nor a Draft’s in a life', () => {
  const draft = start();
  const before = structuredClone(game.pack(draft.state));
  draft.send({ type: 'stance', stance: 'reckless' }, { type: 'enlist' }, { type: 'away' });
  expect(game.pack(draft.state)).toEqual(before);
  expect(new Scene().send(PICK, FIGHT, SKIP).view).toEqual(new Scene().view);
});

test('the expert outscores random picks', () => {
  const total = (bot) =>
    [1, 2, 3, 4, 5, 6].reduce(
      (sum, seed) => sum + playHeadless(game, { bot, seed, setup: { mode: 'draft' } }).summary().score,
      0,
    );
  expect(total('expert')).toBeGreaterThan(total('random-picks'));
});
