/** The main screen: the scene between the two sets of bars, the skills, and the log. */
import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { commonText } from '../../../../locales/generated/ascii-never-die/common.ts';
import { contentText } from '../../../../locales/generated/ascii-never-die/content.ts';
import { foesText } from '../../../../locales/generated/ascii-never-die/foes.ts';
import { ROUND_SECONDS } from '../../content/tables.ts';
import type { FoeView } from '../../protocol.ts';
import { useDesk, useGame } from '../desk.ts';
import { Splits } from '../records/splits.tsx';
import { LiveScene } from '../scene/live-scene.tsx';
import { Prologue } from '../story/act-window.tsx';
import { Bar } from '../widgets/frames.tsx';
import { Calls } from './calls.tsx';
import { EffectTags } from './effects.tsx';
import { FoeWindow } from './foe-window.tsx';
import { LiveLog } from './log.tsx';
import { SkillTiles } from './skill-tiles.tsx';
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
  const { stage, racing, inPrologue } = useDesk();
  const [examined, setExamined] = useState<FoeView | null>(null);
  const { foe, hero } = view;
  if (inPrologue.value)
    return (
      <div class="fight prologue">
        <Prologue done={() => send({ type: 'read-prologue' })} />
      </div>
    );
  return (
    <div class={`fight doing-${view.task.id}`}>
      {foe ? <FoePanel foe={foe} examine={() => setExamined(foe)} /> : <TaskPanel />}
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
      <HeroPanel />
      <SkillTiles />
      <LiveLog />
      {examined && <FoeWindow foe={examined} close={() => setExamined(null)} />}
    </div>
  );
}
