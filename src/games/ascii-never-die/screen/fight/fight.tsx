/** The main screen: the scene between the two sets of bars, the skills, and the log. */
import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { commonText } from '../../../../locales/generated/ascii-never-die/common.ts';
import { contentText } from '../../../../locales/generated/ascii-never-die/content.ts';
import { foesText } from '../../../../locales/generated/ascii-never-die/foes.ts';
import { ROUND_SECONDS } from '../../content/tables.ts';
import type { FoeView } from '../../protocol.ts';
import { duration } from '../../text/duration.ts';
import { SIGILS, toneOf } from '../art/sigils.ts';
import { useDesk, useGame } from '../desk.ts';
import { Splits } from '../records/splits.tsx';
import { LiveScene } from '../scene/live-scene.tsx';
import { Prologue } from '../story/act-window.tsx';
import { Bar } from '../widgets/frames.tsx';
import { Calls } from './calls.tsx';
import { EffectTags } from './effects.tsx';
import { FoeWindow } from './foe-window.tsx';
import { LiveLog } from './log.tsx';
import { FoePanel, HealthBar, HeroPanel, TaskPanel } from './vitals.tsx';
import { taskName } from './whereabouts.ts';
import './fight.css';

function Warning({ announced }: { announced: NonNullable<FoeView['announced']> }): JSX.Element {
  const left = Math.max(0, announced.inSeconds - useDesk().tickShare.value);
  return (
    <div class="warning">
      <Bar
        label={`/!\\ ${contentText().moves[announced.move]}`}
        tone=""
        share={1 - left / ROUND_SECONDS}
        reading={commonText().countdown({ seconds: left.toFixed(1) })}
      />
    </div>
  );
}

/** A screen reader has been told already. */
function Marquee(): JSX.Element | null {
  const [headline] = useDesk().headlines.value;
  if (!headline) return null;
  return (
    <p class={`marquee ${headline.tone}`} aria-hidden="true">
      <span>{`*** ${headline.caption} ***`}</span> <b class="plain">{headline.words}</b>
    </p>
  );
}

/** Drawn again only when a split is reached. */
function LiveSplits(): JSX.Element {
  const { view } = useDesk();
  const reached = useComputed(() => view.value.splits.length).value;
  return useMemo(() => <Splits splits={view.peek().splits} />, [reached]);
}

function SkillTiles(): JSX.Element {
  const { view, tables } = useGame();
  const { rules, skills, nextRule, foe } = view;
  const { tab } = useDesk();
  return (
    <div class="tiles">
      {rules.map((rule, index) => {
        const {
          readyInSeconds = 0,
          cooldownSeconds = 1,
          mp = 0,
        } = skills.find(({ id }) => id === rule.skill) ?? {};
        const next = foe !== null && index === nextRule;
        const look = `${toneOf(rule.skill)} ${readyInSeconds > 0 ? 'cooling' : ''} ${next ? 'next' : ''}`;
        return (
          <button
            class={look}
            style={{ '--ready': `${100 - (100 * readyInSeconds) / cooldownSeconds}%` }}
            onClick={() => (tab.value = 'skills')}
          >
            <b aria-hidden="true">{SIGILS[rule.skill]}</b>
            <span class="plain">{contentText().skills[rule.skill].name}</span>{' '}
            {next
              ? commonText().next
              : readyInSeconds > 0
                ? duration(readyInSeconds)
                : contentText().amounts.mp({ n: mp })}
          </button>
        );
      })}
      {Array.from({ length: tables.practice.mostRules - rules.length }, () => (
        <i />
      ))}
    </div>
  );
}

/** Stands in for the fight while a page covers it. */
export function StatusStrip(): JSX.Element {
  const { view } = useGame();
  const { foe, task } = view;
  return (
    <div class="strip">
      <HealthBar />
      <span class={foe || task.id === 'dead' ? 'red' : 'dim'}>
        {foe ? foesText()[foe.id].name : taskName(view)}
      </span>
    </div>
  );
}

export function Fight(): JSX.Element {
  const { view, send } = useGame();
  const { stage, racing } = useDesk();
  const [examined, setExamined] = useState<FoeView | null>(null);
  const { foe, hero } = view;
  const begun = view.story.prologueRead || stage.watching || racing || hero.deaths > 0;
  return (
    <div class={`fight ${begun ? `doing-${view.task.id}` : 'prologue'}`}>
      {foe ? <FoePanel foe={foe} examine={() => setExamined(foe)} /> : <TaskPanel />}
      {begun ? (
        <div class="scene">
          <LiveScene />
          {foe?.announced && <Warning announced={foe.announced} />}
          <div class="calls">
            {!stage.watching && <Calls />}
            {racing ? foe?.rank !== 'boss' && <LiveSplits /> : <Marquee />}
          </div>
          <p class="footlights tags">
            <EffectTags effects={hero.effects} />
          </p>
        </div>
      ) : (
        <Prologue done={() => send({ type: 'read-prologue' })} />
      )}
      <HeroPanel />
      <SkillTiles />
      <LiveLog />
      {examined && <FoeWindow foe={examined} close={() => setExamined(null)} />}
    </div>
  );
}
