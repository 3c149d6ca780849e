import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { idsOf, itemAt } from '../../../../sim/ids.ts';
import type { SkillId } from '../../content/skills.ts';
import type { SkillRule, SkillView } from '../../protocol.ts';
import { say } from '../../text/lines.ts';
import { conditionOf, money } from '../../text/names.ts';
import { RULES, SKILL_KINDS } from '../../text/pages.ts';
import { SKILLS } from '../../text/skills.ts';
import { SIGILS, toneOf } from '../art/sigils.ts';
import { useGame } from '../desk.ts';
import { Button } from '../widgets/controls.tsx';
import { Bar, Opener, Panel, Window } from '../widgets/frames.tsx';
import { Habit } from './habit.tsx';
import { RuleWindow } from './rule-window.tsx';
import { SkillFacts } from './skill-facts.tsx';

function SkillLabel({ id, note }: { id: SkillId; note: string }): JSX.Element {
  return (
    <>
      <b class={toneOf(id)} aria-hidden="true">
        {SIGILS[id]}
      </b>
      <span class="grow">
        <b>{say(SKILLS[id])}</b> <small>{note}</small>
      </span>
    </>
  );
}

function Rules(): JSX.Element {
  const { view, tables, send } = useGame();
  const { rules } = view;
  const [edited, setEdited] = useState<{ index: number; first: SkillRule } | null>(null);
  const swap = (upper: number): void =>
    send({ type: 'rules', rules: rules.toSpliced(upper, 2, itemAt(rules, upper + 1), itemAt(rules, upper)) });
  const add = (): void =>
    setEdited({
      index: rules.length,
      first: { skill: itemAt(view.skills, view.skills.length - 1).id, when: 'always', percent: 50 },
    });
  return (
    <Panel title={say(RULES.title)}>
      <small>{say(RULES.hint)}</small>
      <ol class="rows" aria-label={say(RULES.title)}>
        {rules.map((rule, index) => (
          <li>
            <Button look="row" press={() => setEdited({ index, first: rule })}>
              <SkillLabel id={rule.skill} note={`${index + 1}. ${conditionOf(rule)}`} />
            </Button>
            <Button off={index === 0} press={() => swap(index - 1)} label={say(RULES.up, { n: index + 1 })}>
              ↑
            </Button>
            <Button
              off={index === rules.length - 1}
              press={() => swap(index)}
              label={say(RULES.down, { n: index + 1 })}
            >
              ↓
            </Button>
          </li>
        ))}
      </ol>
      {rules.length < tables.practice.mostRules && <Button press={add}>+ {say(RULES.add)}</Button>}
      <Habit habit="rules" label={RULES.auto} hint={RULES.autoHint} />
      {edited && <RuleWindow {...edited} close={() => setEdited(null)} />}
    </Panel>
  );
}

function SkillWindow({ skill, close }: { skill: SkillView; close(): void }): JSX.Element {
  const { view, send } = useGame();
  const { id, rank, casts, castsNeeded, trainPrice } = skill;
  return (
    <Window title={`${say(SKILLS[id])} · ${say(RULES.rank, { n: rank })}`} close={close}>
      <SkillFacts skill={skill} />
      {castsNeeded !== null && (
        <Bar
          label={say(RULES.practice)}
          tone="violet"
          share={casts / castsNeeded}
          reading={`${casts}/${castsNeeded}`}
        />
      )}
      {trainPrice !== null && (
        <Button
          look="main"
          off={view.hero.gold < trainPrice}
          press={() => send({ type: 'train', skill: id })}
        >
          {say(RULES.train, { gold: money(trainPrice) })}
        </Button>
      )}
    </Window>
  );
}

export function SkillsPage(): JSX.Element {
  const { view, tables } = useGame();
  const coming = idsOf(tables.skills).find((id) => tables.skills[id].level > view.hero.level);
  return (
    <>
      <Rules />
      <Panel title={say(RULES.known)}>
        {coming && (
          <p class="amber">
            {say(RULES.coming, { n: tables.skills[coming].level, skill: say(SKILLS[coming]) })}
          </p>
        )}
        <ul class="rows">
          {view.skills.toReversed().map((skill) => (
            <li key={skill.id}>
              <Opener look="row" window={(close) => <SkillWindow skill={skill} close={close} />}>
                <SkillLabel
                  id={skill.id}
                  note={`${say(SKILL_KINDS[tables.skills[skill.id].kind])} · ${skill.mp} MP`}
                />
                <span class="dim">{say(RULES.rank, { n: skill.rank })}</span>
              </Opener>
            </li>
          ))}
        </ul>
        <Habit habit="train" label={RULES.autoTrain} hint={RULES.autoTrainHint} />
      </Panel>
    </>
  );
}
