/** The rule editor: a tap changes a rule, and the arrows order them. */
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { contentText } from '../../../../locales/generated/ascii-never-die/content.ts';
import { daemonsText } from '../../../../locales/generated/ascii-never-die/daemons.ts';
import { pagesText } from '../../../../locales/generated/ascii-never-die/pages.ts';
import { trialsText } from '../../../../locales/generated/ascii-never-die/trials.ts';
import { itemAt } from '../../../../sim/ids.ts';
import { uniquesOn } from '../../protocol-tactics.ts';
import type { SkillRule } from '../../protocol.ts';
import { collected, conditionOf } from '../../text/names.ts';
import { useGame } from '../desk.ts';
import { Button } from '../widgets/controls.tsx';
import { FactLine } from '../widgets/fact-line.tsx';
import { Panel } from '../widgets/frames.tsx';
import { gistOf, sameRule, type Bench } from './bench.ts';
import { RuleWindow } from './rule-window.tsx';
import { Sigil } from './skill-facts.tsx';
import './rules.css';

/** "1. big move coming » Ctrl-C". */
export function RuleWords({ rule, place }: { rule: SkillRule; place: number }): JSX.Element {
  return (
    <span class="grow">
      <span class="dim">{place + 1}.</span> {conditionOf(rule)}{' '}
      <span class="whole">
        <span class="dim">»</span> <b class="skill">{contentText().skills[rule.skill].name}</b>
      </span>
    </span>
  );
}

function RuleLabel({ bench, place, blamed }: { bench: Bench; place: number; blamed: boolean }): JSX.Element {
  const { tables } = useGame();
  const rule = itemAt(bench.rules, place);
  return (
    <span class="grow">
      <RuleWords rule={rule} place={place} /> {blamed && <b class="tag red">{trialsText().report.blamed}</b>}
      <small>
        <Sigil id={rule.skill} /> <FactLine facts={gistOf(bench.casting(rule, place), tables)} />
        {uniquesOn(rule, place, bench.uniques, tables).map((id) => (
          <span class="legendary"> *{daemonsText().uniques[id].name}</span>
        ))}
      </small>
    </span>
  );
}

interface RuleListProps {
  bench: Bench;
  /** The rules that the last report names. */
  blamed?: readonly SkillRule[];
  /** Shown beside a rule while it is edited. */
  reference?: ComponentChildren;
  /** Further buttons, beside the one that adds a rule. */
  actions?: ComponentChildren;
  children?: ComponentChildren;
}

export function RuleList({ bench, blamed = [], reference, actions, children }: RuleListProps): JSX.Element {
  const { mostRules } = useGame().tables.practice;
  const { rules, skills } = bench;
  const words = pagesText().rules;
  const [edited, setEdited] = useState<{ place: number; first: SkillRule } | null>(null);
  const [moved, setMoved] = useState<{ rule: SkillRule; to: number } | null>(null);
  const move = (from: number, to: number): void => {
    const rule = itemAt(rules, from);
    bench.write(rules.toSpliced(from, 1).toSpliced(to, 0, rule));
    setMoved({ rule, to });
  };
  const add = (): void => {
    const unused = skills.findLast((id) => rules.every(({ skill }) => skill !== id));
    setEdited({
      place: rules.length,
      first: { skill: unused ?? itemAt(skills, 0), when: 'always', percent: 0 },
    });
  };
  return (
    <Panel title={collected(words.title, rules.length, mostRules)} class="rule-list">
      <small>{words.hint}</small>
      <ol class="rows" aria-label={words.title}>
        {rules.map((rule, place) => (
          <li>
            <Button look="row" press={() => setEdited({ place, first: rule })}>
              <RuleLabel bench={bench} place={place} blamed={blamed.some((named) => sameRule(named, rule))} />
            </Button>
            <Button off={place === 0} press={() => move(place, place - 1)} label={words.up({ n: place + 1 })}>
              ↑
            </Button>
            <Button
              off={place === rules.length - 1}
              press={() => move(place, place + 1)}
              label={words.down({ n: place + 1 })}
            >
              ↓
            </Button>
          </li>
        ))}
      </ol>
      <p class="spoken" aria-live="polite">
        {moved &&
          trialsText().editor.moved({ skill: contentText().skills[moved.rule.skill].name, n: moved.to + 1 })}
      </p>
      <div class="actions">
        {rules.length < mostRules && <Button press={add}>+ {words.add}</Button>}
        {actions}
      </div>
      {children}
      {edited && <RuleWindow {...edited} bench={bench} reference={reference} close={() => setEdited(null)} />}
    </Panel>
  );
}
