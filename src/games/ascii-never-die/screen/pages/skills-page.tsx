import type { JSX } from 'preact';
import { contentText } from '../../../../locales/generated/ascii-never-die/content.ts';
import { pagesText } from '../../../../locales/generated/ascii-never-die/pages.ts';
import { trialsText } from '../../../../locales/generated/ascii-never-die/trials.ts';
import { itemAt } from '../../../../sim/ids.ts';
import type { SkillView } from '../../protocol.ts';
import { money } from '../../text/names.ts';
import { Daemons } from '../daemons/daemons.tsx';
import { useGame } from '../desk.ts';
import { castingInLife, comingSkills, type Bench } from '../rules/bench.ts';
import { BuildsButton } from '../rules/builds.tsx';
import { RuleList } from '../rules/rule-list.tsx';
import { Sigil, SkillFacts } from '../rules/skill-facts.tsx';
import { untried } from '../to-do.ts';
import { Uniques } from '../uniques/uniques.tsx';
import { Button } from '../widgets/controls.tsx';
import { FactLine } from '../widgets/fact-line.tsx';
import { Bar, Opener, Panel, Window } from '../widgets/frames.tsx';
import { Habit } from './habit.tsx';
import { Parts } from './parts.tsx';

function Rules(): JSX.Element {
  const { view, tables, send } = useGame();
  const skills = view.skills.map(({ id }) => id);
  const bench: Bench = {
    rules: view.rules,
    uniques: view.uniques.fitted,
    skills,
    casting: ({ skill }) => castingInLife(itemAt(view.skills, skills.indexOf(skill)), tables),
    write: (rules) => send({ type: 'rules', rules }),
  };
  const builds = view.open.includes('daemons') && (
    <BuildsButton loadout={bench} load={({ name }) => send({ type: 'load-build', name })} />
  );
  return (
    <RuleList bench={bench} actions={builds}>
      <Habit habit="rules" label={pagesText().rules.auto} hint={pagesText().rules.autoHint} />
    </RuleList>
  );
}

function SkillWindow({ skill, close }: { skill: SkillView; close(): void }): JSX.Element {
  const { view, tables, send } = useGame();
  const { id, rank, casts, castsNeeded, trainPrice } = skill;
  return (
    <Window
      title={contentText().names.facts({
        earlier: contentText().skills[id].name,
        next: pagesText().rules.rank({ n: rank }),
      })}
      close={close}
    >
      <SkillFacts casting={castingInLife(skill, tables)} />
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

function RulesAndSkills(): JSX.Element {
  const { view, tables } = useGame();
  const [coming] = comingSkills(view, tables);
  return (
    <>
      <Rules />
      <Panel title={pagesText().rules.known}>
        {coming && (
          <p class="amber">
            {pagesText().rules.coming({
              n: coming.level,
              skill: contentText().skills[coming.id].name,
            })}
          </p>
        )}
        <ul class="rows">
          {view.skills.toReversed().map((skill) => (
            <li key={skill.id}>
              <Opener look="row" window={(close) => <SkillWindow skill={skill} close={close} />}>
                <Sigil id={skill.id} />
                <span class="grow">
                  <b>{contentText().skills[skill.id].name}</b>{' '}
                  <small>
                    <FactLine
                      facts={[
                        contentText().skillKinds[tables.skills[skill.id].kind],
                        contentText().amounts.mp({ n: skill.mp }),
                      ]}
                    />
                  </small>
                </span>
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

export function SkillsPage(): JSX.Element {
  const n = untried(useGame().view.daemons);
  return (
    <Parts
      tab="skills"
      parts={{
        rules: [pagesText().rules.title, RulesAndSkills],
        daemons: [trialsText().daemons.part({ n }), Daemons, 'daemons'],
        uniques: [trialsText().uniques.title, Uniques, 'daemons'],
      }}
    />
  );
}
