/** One rule on one sheet: its condition on the left, its skill on the right, and what they come to beneath. */
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { contentText } from '../../../../locales/generated/ascii-never-die/content.ts';
import { pagesText } from '../../../../locales/generated/ascii-never-die/pages.ts';
import { trialsText } from '../../../../locales/generated/ascii-never-die/trials.ts';
import { RULE_ROUNDS } from '../../content/conditions.ts';
import { uniquesOn } from '../../protocol-tactics.ts';
import type { SkillRule } from '../../protocol.ts';
import { conditionOf, hasRound, hasThreshold } from '../../text/names.ts';
import { toneOf } from '../art/sigils.ts';
import { useGame } from '../desk.ts';
import { UniqueNote } from '../uniques/unique-label.tsx';
import { Button, Choice, Stepper } from '../widgets/controls.tsx';
import { FactLine } from '../widgets/fact-line.tsx';
import { Panel, Window } from '../widgets/frames.tsx';
import { gistOf, type Bench } from './bench.ts';
import { SkillFacts } from './skill-facts.tsx';

/** What the conditions with a threshold offer, for a rule that had none. */
const USUAL_PERCENT = 50;

/** A list that scrolls by itself, and opens at what is chosen. */
function Reel({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const chosen = box.current?.querySelector<HTMLElement>('.main');
    if (chosen && box.current)
      box.current.scrollTop = chosen.offsetTop - (box.current.clientHeight - chosen.offsetHeight) / 2;
  }, []);
  return (
    <Panel title={title}>
      <div class="reel" ref={box}>
        {children}
      </div>
    </Panel>
  );
}

/** The condition's figure if it has one, and what it means. */
function Condition({ rule, set }: { rule: SkillRule; set(rule: SkillRule): void }): JSX.Element {
  const { when, percent, round = RULE_ROUNDS.usual } = rule;
  const about = trialsText().conditions[when];
  return (
    <div class="condition">
      <small class="grow">{about}</small>
      {hasThreshold(when) && (
        <Stepper
          label={pagesText().rules.threshold}
          value={percent}
          range={[5, 100, 5]}
          write={(n) => contentText().amounts.percent({ n })}
          set={(percent) => set({ ...rule, percent })}
        />
      )}
      {hasRound(when) && (
        <Stepper
          label={trialsText().editor.round}
          value={round}
          range={[RULE_ROUNDS.least, RULE_ROUNDS.most, 1]}
          set={(round) => set({ ...rule, round })}
        />
      )}
    </div>
  );
}

interface RuleWindowProps {
  bench: Bench;
  /** The rule's place, or just past the last for a new one. */
  place: number;
  first: SkillRule;
  /** What the rule has to answer. */
  reference: ComponentChildren;
  close(): void;
}

export function RuleWindow({ bench, place, first, reference, close }: RuleWindowProps): JSX.Element {
  const { view, tables } = useGame();
  const [rule, setRule] = useState<SkillRule>({ ...first, percent: first.percent || USUAL_PERCENT });
  const words = pagesText().rules;
  const replaceWith = (...rules: SkillRule[]): void => {
    bench.write(bench.rules.toSpliced(place, 1, ...rules));
    close();
  };
  const kinds = Object.keys(contentText().skillKinds);
  const byKind = bench.skills.toSorted(
    (a, b) => kinds.indexOf(tables.skills[a].kind) - kinds.indexOf(tables.skills[b].kind),
  );
  return (
    <Window title={words.rule({ n: place + 1 })} class="tall rule-sheet" close={close}>
      <div class="reels">
        <Reel title={contentText().names.noted({ name: words.when, note: view.conditions.length })}>
          <Choice
            label={words.when}
            options={view.conditions}
            chosen={rule.when}
            name={(when) => conditionOf({ ...rule, when })}
            choose={(when) => setRule({ ...rule, when })}
          />
        </Reel>
        <Reel title={contentText().names.noted({ name: words.cast, note: byKind.length })}>
          <Choice
            label={words.cast}
            options={byKind}
            chosen={rule.skill}
            name={(skill) => (
              <span>
                <b class={toneOf(skill)}>{contentText().skills[skill].name}</b>{' '}
                <small>
                  <FactLine facts={gistOf(bench.casting({ ...rule, skill }, place), tables)} />
                </small>
              </span>
            )}
            choose={(skill) => setRule({ ...rule, skill })}
          />
        </Reel>
      </div>
      <div class="stack notes">
        <Condition rule={rule} set={setRule} />
        <Panel title={contentText().skills[rule.skill].name}>
          <SkillFacts casting={bench.casting(rule, place)} />
          {uniquesOn(rule, place, bench.uniques, tables).map((id) => (
            <UniqueNote id={id} />
          ))}
        </Panel>
        {reference}
      </div>
      <div class="actions sticky">
        {place < bench.rules.length && (
          <Button look="danger" press={() => replaceWith()}>
            {words.remove}
          </Button>
        )}
        <Button look="main" press={() => replaceWith(rule)}>
          {words.save}
        </Button>
      </div>
    </Window>
  );
}
