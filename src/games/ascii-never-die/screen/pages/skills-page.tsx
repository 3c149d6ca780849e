import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { contentText } from '../../../../locales/generated/ascii-never-die/content.ts';
import { pagesText } from '../../../../locales/generated/ascii-never-die/pages.ts';
import { idsOf, itemAt } from '../../../../sim/ids.ts';
import type { SkillId } from '../../content/skills.ts';
import type { SkillRule, SkillView } from '../../protocol.ts';
import { conditionOf, money } from '../../text/names.ts';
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
        <b>{contentText().skills[id].name}</b> <small>{note}</small>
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
    <Panel title={pagesText().rules.title}>
      <small>{pagesText().rules.hint}</small>
      <ol class="rows" aria-label={pagesText().rules.title}>
        {rules.map((rule, index) => (
          <li>
            <Button look="row" press={() => setEdited({ index, first: rule })}>
              <SkillLabel id={rule.skill} note={`${index + 1}. ${conditionOf(rule)}`} />
            </Button>
            <Button
              off={index === 0}
              press={() => swap(index - 1)}
              label={pagesText().rules.up({ n: index + 1 })}
            >
              ↑
            </Button>
            <Button
              off={index === rules.length - 1}
              press={() => swap(index)}
              label={pagesText().rules.down({ n: index + 1 })}
            >
              ↓
            </Button>
          </li>
        ))}
      </ol>
      {rules.length < tables.practice.mostRules && <Button press={add}>+ {pagesText().rules.add}</Button>}
      <Habit habit="rules" label={pagesText().rules.auto} hint={pagesText().rules.autoHint} />
      {edited && <RuleWindow {...edited} close={() => setEdited(null)} />}
    </Panel>
  );
}

function SkillWindow({ skill, close }: { skill: SkillView; close(): void }): JSX.Element {
  const { view, send } = useGame();
  const { id, rank, casts, castsNeeded, trainPrice } = skill;
  return (
    <Window title={`${contentText().skills[id].name} · ${pagesText().rules.rank({ n: rank })}`} close={close}>
      <SkillFacts skill={skill} />
      {castsNeeded !== null && (
        <Bar
          label={pagesText().rules.practice}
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
          {pagesText().rules.train({ gold: money(trainPrice) })}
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
      <Panel title={pagesText().rules.known}>
        {coming && (
          <p class="amber">
            {pagesText().rules.coming({
              n: tables.skills[coming].level,
              skill: contentText().skills[coming].name,
            })}
          </p>
        )}
        <ul class="rows">
          {view.skills.toReversed().map((skill) => (
            <li key={skill.id}>
              <Opener look="row" window={(close) => <SkillWindow skill={skill} close={close} />}>
                <SkillLabel
                  id={skill.id}
                  note={`${contentText().skillKinds[tables.skills[skill.id].kind]} · ${contentText().amounts.mp({ n: skill.mp })}`}
                />
                <span class="dim">{pagesText().rules.rank({ n: skill.rank })}</span>
              </Opener>
            </li>
          ))}
        </ul>
        <Habit habit="train" label={pagesText().rules.autoTrain} hint={pagesText().rules.autoTrainHint} />
      </Panel>
    </>
  );
}
