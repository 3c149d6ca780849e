import { expect, test } from 'vitest';
import { CAUSE_IDS } from '../../../../src/games/ascii-never-die/protocol-log.ts';
import { adviceOn } from '../../../../src/games/ascii-never-die/screen/reports/advice.ts';
import { Scene } from '../scene.ts';

const rule = (skill, when, percent = 0) => ({ skill, when, percent });
const FIREWALL = rule('firewall', 'announced');
const UNDO = rule('undo', 'hp-below', 45);

test.each([
  ['unanswered-move', 5, [], null],
  ['unanswered-move', 20, [UNDO], { id: 'addAnswer', skill: 'firewall' }],
  ['unanswered-move', 20, [rule('undo', 'announced')], { id: 'addAnswer', skill: 'firewall' }],
  ['unanswered-move', 20, [UNDO, FIREWALL], { id: 'raiseAnswer', skill: 'firewall' }],
  ['unanswered-move', 20, [FIREWALL, UNDO], { id: 'guardFailed', skill: 'firewall' }],
  ['unanswered-move', 20, [rule('control-c', 'announced')], { id: 'interruptFailed', skill: 'control-c' }],
  ['afflicted', 20, [], { id: 'moreTenacity' }],
  ['afflicted', 40, [], { id: 'addCleanse', skill: 'clear-screen' }],
  ['afflicted', 40, [rule('clear-screen', 'afflicted')], { id: 'moreTenacity' }],
  ['no-mp', 20, [UNDO, rule('backslash', 'always')], { id: 'rationAttack', skill: 'backslash' }],
  ['no-mp', 20, [UNDO, rule('backslash', 'mp-above', 25)], { id: 'rationMore', skill: 'backslash' }],
  ['stalled', 20, [], { id: 'moreTenacity' }],
  ['no-mp', 20, [UNDO], { id: 'moreMp' }],
  ['no-heal-rule', 1, [], null],
  ['no-heal-rule', 20, [], { id: 'addHeal', skill: 'undo' }],
  ['no-heal-rule', 20, [UNDO], null],
  ['outmatched', 99, [], { id: 'grow' }],
  ['outmatched', 100, [], { id: 'betterGear' }],
])('%s at level %i with the rules %j is met with %j', (cause, level, rules, advice) => {
  const { view, world } = new Scene({ level }).send({ type: 'rules', rules });
  expect(adviceOn(cause, view, world.tables)).toEqual(advice);
});

test('a hero on the default rules is never told to add a skill that is in them, or is not yet learned', () => {
  const added = [];
  for (const heroClass of ['sysknight', 'shell-mage', 'backup-cleric']) {
    for (const level of [1, 2, 6, 12, 35, 45, 62, 88, 100]) {
      const { view, world } = new Scene({ level, class: heroClass });
      for (const cause of CAUSE_IDS) {
        const advice = adviceOn(cause, view, world.tables);
        expect(advice?.id).not.toBe('rationAttack');
        if (!advice?.id.startsWith('add')) continue;
        added.push(advice);
        expect(view.skills.map(({ id }) => id)).toContain(advice.skill);
        expect(view.rules.map(({ skill }) => skill)).not.toContain(advice.skill);
      }
    }
  }
  expect(added.length).toBeGreaterThan(0);
});
