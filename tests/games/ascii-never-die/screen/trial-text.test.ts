import { afterEach, expect, test } from 'vitest';
import { tables, UNIQUE_IDS } from '../../../../src/games/ascii-never-die/content/tables.ts';
import { conditionOf } from '../../../../src/games/ascii-never-die/text/names.ts';
import { narrateTrial } from '../../../../src/games/ascii-never-die/text/narration.ts';
import {
  describeFinding,
  describeScript,
  describeTrials,
  describeUnique,
} from '../../../../src/games/ascii-never-die/text/trials.ts';
import { loadWords } from '../../../../src/kit/load-words.ts';
import { changeSettings } from '../../../../src/kit/settings.ts';
import { LANGUAGE_IDS } from '../../../../src/locales/languages.ts';
import { every } from '../rule.ts';
import { Scene } from '../scene.ts';

afterEach(() => changeSettings({ language: 'en' }));

test('a script, a unique and a finding quote the rules’ own figures, counted from 1', () => {
  expect(describeScript(tables.daemons.updated, tables).lines.slice(2)).toEqual([
    { deed: 'Big move: 1,200 magic.', marks: ['Ignores guards.', 'Can be interrupted.'] },
    { deed: 'Hit for 15 physical.', marks: [] },
    { deed: 'Announce a big move.', marks: [] },
    { deed: 'Big move: 1,150 physical.', marks: ['Cannot be stopped.'] },
  ]);
  expect(describeScript(tables.daemons.oomd, tables).loop).toBe('Go to line 2.');
  expect(describeUnique('pid-one', tables)).toBe('Rule 1: cooldown ×0.8, MP cost ×0.');
  expect(conditionOf(every(7, 'firewall'))).toBe('every 7 rounds');
  expect(describeFinding({ code: 'cooling', rule: 0, round: 7 }, [every(7, 'firewall')])).toBe(
    'Rule 1 wanted Firewall in round 7, but it was still on cooldown.',
  );
});

test.each(LANGUAGE_IDS)(
  'every Daemon’s script, fight and report is put into whole words in %s',
  async (language) => {
    changeSettings({ language });
    await loadWords();
    const scene = new Scene({ level: 100 });
    const told = scene.view.daemons.map(({ id, script, loadout }) => {
      const { turns, findings, rules } = scene.send({ type: 'face', daemon: id, ...loadout }).view.trial;
      const lines = turns.flatMap(({ entries }) =>
        entries.map((entry, n) => narrateTrial(entry, 'Tilde', id, n)),
      );
      return [
        describeScript(script, tables),
        findings.map((finding) => describeFinding(finding, rules)),
        lines,
      ];
    });
    const uniques = UNIQUE_IDS.map((id) => describeUnique(id, tables));
    expect(JSON.stringify([told, uniques, describeTrials('shell-mage', tables)])).not.toMatch(
      /undefined|NaN|Idle Process|유휴/,
    );
    expect(new Set(uniques).size).toBe(20);
  },
);
