import { describe, expect, test } from 'vitest';
import {
  blast,
  collect,
  drain,
  hit,
  raise,
  reap,
  repair,
} from '../../../src/games/ascii-never-die/content/scripts.ts';
import {
  DRAFT_GEAR_IDS,
  SKILL_IDS,
  tables,
  UNIQUE_IDS,
} from '../../../src/games/ascii-never-die/content/tables.ts';
import { trialFigures } from '../../../src/games/ascii-never-die/protocol-trial.ts';
import { fightTrial } from '../../../src/games/ascii-never-die/rules/trial.ts';
import { every, rule } from './rule.ts';

function fight(rules, lines = [hit(10)], { uniques = [], bonuses = {}, ...script } = {}) {
  const whole = { hp: 5000, rounds: 12, lines, loopsTo: 0, quirks: [], ...script };
  return fightTrial({ class: 'sysknight', rules, uniques, bonuses }, whole, tables);
}

const after = ({ turns }, round) => turns.findLast((turn) => turn.round === round);
const hurt = (trial, round) => 1000 - after(trial, round).hero.hp;
const dealt = (trial, round) => trial.script.hp - after(trial, round).foe.hp;
const firings = ({ turns }, place = 0) =>
  turns.filter(({ standings }) => standings[place] === 'fired').map(({ round }) => round);

describe('a script', () => {
  test('runs a line a round, loops, and times the hero out', () => {
    const trial = fight([], [hit(100), hit(10), hit(1)], { loopsTo: 1, rounds: 5 });
    expect([hurt(trial, 5), dealt(trial, 5), trial.won]).toEqual([122, 500, false]);
    expect(trial.findings).toEqual([{ code: 'expired', amount: 4500 }]);
  });

  test.each([
    ['firewall', {}, 140],
    ['firewall', { pierces: true }, 400],
    ['control-c', {}, 0],
    ['control-c', { root: true }, 400],
    ['mute-thread', {}, 0],
    ['blue-screen', { root: true }, 400],
    ['private-window', {}, 240],
    ['dial-up', { pierces: true }, 260],
  ])('%s against a blast of 400 with %o leaves %d', (skill, marks, damage) => {
    expect(hurt(fight([rule(skill, 'announced')], blast(400, marks)), 2)).toBe(damage);
  });

  test('repairs unless it is muted, drains, reaps the healthy and collects for each stack', () => {
    expect(dealt(fight([], [hit(1), repair(150)]), 2)).toBe(50);
    expect(dealt(fight([every(2, 'mute-thread')], [hit(1), repair(150)]), 2)).toBe(220);
    expect(after(fight([], [drain(30)]), 1).hero.mp).toBe(70);
    expect(hurt(fight([], [reap(80, 200)]), 3)).toBe(200);
    const tainted = [hit(10, { inflicts: 'throttled' }), hit(10, { inflicts: 'throttled' }), collect(100)];
    expect(hurt(fight([], tainted), 3)).toBe(220);
    expect(hurt(fight([every(3, 'clear-screen')], tainted), 3)).toBe(0);
  });

  test.each([
    [{ quirk: 'soak', share: 0.4 }, 240 + 60 + 60],
    [{ quirk: 'resist', share: 0.4 }, 144 + 100 + 100],
    [{ quirk: 'cap', damage: 50 }, 200 + 50 + 50],
    [{ quirk: 'adapt', share: 1, cost: 0 }, 240 + 100 + 0],
    [{ quirk: 'toll', hp: 60 }, 180 + 100 + 100],
  ])('with %o, a fork bomb and two plain attacks take %d', (quirk, damage) => {
    expect(dealt(fight([rule('fork-bomb')], undefined, { quirks: [quirk] }), 3)).toBe(damage);
  });

  test('a trap springs on a skill while the foe is buffed, and never on a plain attack', () => {
    const trial = fight([every(2, 'backslash')], [raise('overclocked')], {
      quirks: [{ quirk: 'trap', damage: 300 }],
    });
    expect([1, 2, 3].map((round) => hurt(trial, round))).toEqual([0, 300, 300]);
  });

  test('a foe that restores can be killed in one blow, unless it restores from death too', () => {
    const won = (evenDead, ...rules) =>
      fight(rules, undefined, { hp: 250, quirks: [{ quirk: 'restore', belowPercent: 30, evenDead }] }).won;
    expect([
      won(false),
      won(false, rule('kill-nine')),
      won(true, rule('kill-nine')),
      won(true, rule('mute-thread')),
    ]).toEqual([false, true, false, true]);
  });
});

describe('conditions', () => {
  const lines = [hit(100), ...blast(10, { magic: true }), raise('firewalled'), hit(10), ...blast(10, {})];
  test.each([
    [rule('backslash', 'magic-coming'), [3, 10]],
    [rule('backslash', 'physical-coming'), [7]],
    [rule('backslash', 'foe-buffed'), [5, 12]],
    [rule('backslash', 'foe-unbuffed'), [1, 7]],
    [rule('backslash', 'hp-above', 95), [1]],
    [every(3, 'backslash'), [3, 9]],
    [{ ...rule('backslash', 'from-round'), round: 6 }, [6, 11]],
  ])('%o fires in rounds %j', (only, rounds) => expect(firings(fight([only], lines))).toEqual(rounds));

  test('a rule can wait for the hero’s own buff, or for the foe’s debuff', () => {
    expect(firings(fight([rule('backslash', 'buffed'), every(8, 'overclock')]))).toEqual([9]);
    expect(firings(fight([rule('backslash', 'foe-afflicted'), every(8, 'flame-war')]))).toEqual([9]);
  });
});

describe('the report', () => {
  const slam = [hit(10), ...blast(1100, { root: true })];
  const guard = rule('firewall', 'announced');
  test.each([
    ['outranked', [every(3, 'backslash'), guard], slam, 1, 3],
    ['cooling', [guard], slam, 0, 6],
    ['unpaid', [guard], [drain(100), ...slam.slice(1)], 0, 3],
  ])('says when the answer was %s', (code, rules, lines, place, round) => {
    expect(fight(rules, lines).findings.slice(0, 2)).toEqual([
      { code: 'unanswered', line: 2, round, amount: 1100 },
      { code, rule: place, round },
    ]);
  });

  test('names an interruption that could not work, a slow death, and a rule that never fired', () => {
    expect(fight([rule('control-c', 'announced')], slam).findings[0].code).toBe('unstoppable');
    expect(fight([guard], [hit(100)]).findings).toEqual([
      { code: 'worn', amount: 1000 },
      { code: 'unused', rule: 0 },
    ]);
  });
});

test.each([{}, { attack: 0.25, spell: -0.05, thrift: 0.15, haste: 0.25, healing: 0.5 }])(
  'the figures shown for a skill are those that it has, with gear of %o',
  (bonuses) => {
    for (const id of SKILL_IDS) {
      const skill = tables.skills[id];
      const { mp, damage, heals, cooldownRounds } = trialFigures(
        skill,
        { class: 'sysknight', bonuses },
        tables,
      );
      const trial = fight([rule(id, 'hp-below', 50)], [hit(900), drain(0)], {
        bonuses,
        loopsTo: 1,
        rounds: 20,
      });
      const { hero, entries } = trial.turns[2];
      const boost = skill.grants === 'overclocked' ? 1.35 : 1;
      expect([100 - hero.mp, hero.hp - 100]).toEqual([mp, heals]);
      expect(
        Math.abs((entries.find(({ type }) => type === 'attack')?.damage ?? 0) - damage * skill.hits * boost),
      ).toBeLessThan(1.5);
      if (heals === 0) expect(firings(trial)[1]).toBe(2 + cooldownRounds);
    }
  },
);

const BUSY = [hit(60, { inflicts: 'corrupted' }), hit(60, { magic: true }), hit(20), ...blast(100, {})];
const changes = (rules, extra) => {
  const [plain, changed] = [{}, extra].map(
    (more) => fight(rules, BUSY, { rounds: 20, quirks: [{ quirk: 'soak', share: 0.2 }], ...more }).turns,
  );
  return JSON.stringify(plain) !== JSON.stringify(changed);
};

test.each(UNIQUE_IDS)('%s changes a rule that it covers, and no other', (id) => {
  const { scope } = tables.uniques[id];
  const ofKind = { damage: 'backslash', healing: 'undo', buff: 'overclock', control: 'control-c' };
  const idle = rule('hard-return', 'foe-below', 0);
  const covered = {
    skill: [rule(scope.skill)],
    kind: [rule(ofKind[scope.kind])],
    place: [...Array((scope.place ?? 1) - 1).fill(idle), rule('backslash')],
    when: [rule('backslash', scope.when, 90), rule('flame-war')],
    all: [rule('backslash')],
  }[scope.by];
  expect(changes(covered, { uniques: [id] })).toBe(true);
  const other = [idle, rule(scope.kind === 'damage' ? 'dial-up' : 'kill-nine')];
  expect(changes(other, { uniques: [id] })).toBe(scope.by === 'all');
});

test.each(DRAFT_GEAR_IDS)('each figure of Draft’s %s changes a fight', (id) => {
  const rules = [rule('undo', 'hp-below', 80), rule('backslash'), rule('static-shock')];
  for (const [figure, bonus] of Object.entries(tables.draftGear[id]))
    expect(changes(rules, { bonuses: { [figure]: bonus } }), figure).toBe(true);
});
