import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { contentText } from '../../../../locales/generated/ascii-never-die/content.ts';
import { pagesText } from '../../../../locales/generated/ascii-never-die/pages.ts';
import { RULE_ROUNDS } from '../../content/conditions.ts';
import type { SkillRule } from '../../protocol.ts';
import { conditionOf, hasRound, hasThreshold } from '../../text/names.ts';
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
    <Window title={pagesText().rules.rule({ n: index + 1 })} close={close}>
      <Panel title={pagesText().rules.when}>
        <Choice
          label={pagesText().rules.when}
          options={view.conditions}
          chosen={rule.when}
          name={(when) => conditionOf({ ...rule, when })}
          choose={(when) => setRule({ ...rule, when })}
        />
        {hasThreshold(rule.when) && (
          <Stepper
            label={pagesText().rules.threshold}
            value={rule.percent}
            range={[5, 100, 5]}
            write={(n) => contentText().amounts.percent({ n })}
            set={(percent) => setRule({ ...rule, percent })}
          />
        )}
        {hasRound(rule.when) && (
          <Stepper
            label={contentText().conditions[rule.when]}
            value={rule.round ?? RULE_ROUNDS.usual}
            range={[RULE_ROUNDS.least, RULE_ROUNDS.most, 1]}
            write={String}
            set={(round) => setRule({ ...rule, round })}
          />
        )}
      </Panel>
      <Panel title={pagesText().rules.cast}>
        <Choice
          label={pagesText().rules.cast}
          options={view.skills.map(({ id }) => id)}
          chosen={rule.skill}
          name={(id) => contentText().skills[id].name}
          choose={(id) => setRule({ ...rule, skill: id })}
        />
        {skill && <SkillFacts skill={skill} />}
      </Panel>
      <div class="actions sticky">
        {index < view.rules.length && (
          <Button look="danger" press={() => replaceWith()}>
            {pagesText().rules.remove}
          </Button>
        )}
        <Button look="main" press={() => replaceWith(rule)}>
          {pagesText().rules.save}
        </Button>
      </div>
    </Window>
  );
}
