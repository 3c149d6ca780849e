import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { idsOf } from '../../../../sim/ids.ts';
import type { SkillRule } from '../../protocol.ts';
import { say } from '../../text/lines.ts';
import { CONDITIONS } from '../../text/log.ts';
import { conditionOf } from '../../text/names.ts';
import { RULES } from '../../text/pages.ts';
import { SKILLS } from '../../text/skills.ts';
import { useGame } from '../desk.ts';
import { Button, Choice, Stepper } from '../widgets/controls.tsx';
import { Panel, Window } from '../widgets/frames.tsx';
import { SkillFacts } from './skill-facts.tsx';

/** What the conditions with a threshold offer, for a rule that had none. */
const USUAL_PERCENT = 50;

/** Edits the rule at `index`, or a new one just past the last. */
export function RuleWindow({
  index,
  first,
  close,
}: {
  index: number;
  first: SkillRule;
  close(): void;
}): JSX.Element {
  const { view, send } = useGame();
  const [rule, setRule] = useState({ ...first, percent: first.percent || USUAL_PERCENT });
  const skill = view.skills.find(({ id }) => id === rule.skill);
  const replaceWith = (...rules: SkillRule[]): void => {
    send({ type: 'rules', rules: view.rules.toSpliced(index, 1, ...rules) });
    close();
  };
  return (
    <Window title={say(RULES.rule, { n: index + 1 })} close={close}>
      <Panel title={say(RULES.when)}>
        <Choice
          label={say(RULES.when)}
          options={idsOf(CONDITIONS)}
          chosen={rule.when}
          name={(when) => conditionOf({ ...rule, when })}
          choose={(when) => setRule({ ...rule, when })}
        />
        {CONDITIONS[rule.when][1] && (
          <Stepper
            label={say(RULES.threshold)}
            value={rule.percent}
            range={[5, 100, 5]}
            unit="%"
            set={(percent) => setRule({ ...rule, percent })}
          />
        )}
      </Panel>
      <Panel title={say(RULES.cast)}>
        <Choice
          label={say(RULES.cast)}
          options={view.skills.map(({ id }) => id)}
          chosen={rule.skill}
          name={(id) => say(SKILLS[id])}
          choose={(id) => setRule({ ...rule, skill: id })}
        />
        {skill && <SkillFacts skill={skill} />}
      </Panel>
      <div class="actions sticky">
        {index < view.rules.length && (
          <Button look="danger" press={() => replaceWith()}>
            {say(RULES.remove)}
          </Button>
        )}
        <Button look="main" press={() => replaceWith(rule)}>
          {say(RULES.save)}
        </Button>
      </div>
    </Window>
  );
}
