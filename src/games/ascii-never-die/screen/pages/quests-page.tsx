import type { JSX } from 'preact';
import { commonText } from '../../../../locales/generated/ascii-never-die/common.ts';
import { contentText } from '../../../../locales/generated/ascii-never-die/content.ts';
import { foesText } from '../../../../locales/generated/ascii-never-die/foes.ts';
import { pagesText } from '../../../../locales/generated/ascii-never-die/pages.ts';
import { storyText } from '../../../../locales/generated/ascii-never-die/story.ts';
import { fill } from '../../../../locales/message.ts';
import { idsOf } from '../../../../sim/ids.ts';
import { acts, FINAL_BOSS, type ActId } from '../../content/story.ts';
import { useDesk, useGame } from '../desk.ts';
import { ActWindow, Prologue } from '../story/act-window.tsx';
import { Button } from '../widgets/controls.tsx';
import { Opener, Panel, Window } from '../widgets/frames.tsx';
import { Parts } from './parts.tsx';
import { Journal, Quests } from './quests.tsx';

function ActRow({ act }: { act: ActId }): JSX.Element {
  const { view, tables } = useGame();
  const chosen = view.story.choices[act];
  const waiting = view.story.waiting === act;
  const { after } = tables.acts[act];
  const earned = view.regions.some(({ boss }) => boss.id === after && boss.beaten);
  const ahead = fill(
    waiting ? pagesText().journey.waiting : earned ? pagesText().journey.queued : pagesText().journey.after,
    {
      boss: foesText()[after].name,
      n: tables.bosses[after].level,
    },
  );
  return (
    <Opener look="row" off={!chosen && !waiting} window={(close) => <ActWindow act={act} close={close} />}>
      <b class={waiting ? 'amber' : ''} aria-hidden="true">
        {chosen ? '[x]' : waiting ? '[!]' : '[ ]'}
      </b>
      <span class="grow">
        {storyText().acts[act].title}{' '}
        <small>{chosen ? storyText().acts[act].options[chosen].name : ahead}</small>
      </span>
    </Opener>
  );
}

function Story(): JSX.Element {
  const { view, tables, send } = useGame();
  const { finale } = view.story;
  const prologue = (close: () => void): JSX.Element => (
    <Window title={storyText().prologue.title} close={close}>
      <Prologue done={close} />
    </Window>
  );
  return (
    <Panel title={pagesText().journey.story}>
      <Opener look="row" window={prologue}>
        <b aria-hidden="true">[x]</b>
        <span class="grow">
          {storyText().prologue.title} <small>{pagesText().journey.again}</small>
        </span>
      </Opener>
      {idsOf(acts).map((act) => (
        <ActRow act={act} />
      ))}
      {finale === 'locked' ? (
        <small>{pagesText().journey.finaleLocked({ n: tables.growth.topLevel })}</small>
      ) : (
        <Button
          look="main"
          off={finale !== 'ready'}
          press={() => send({ type: 'challenge', boss: FINAL_BOSS })}
        >
          {commonText().finale}
        </Button>
      )}
    </Panel>
  );
}

/** The tab's mark may be for the story, so its choice is offered on the first page too. */
function Agenda(): JSX.Element {
  const { waiting } = useGame().view.story;
  const { report } = useDesk();
  return (
    <>
      {waiting && (
        <Button look="main" press={() => (report.value = 'story')}>
          <span>
            <small>{storyText().acts[waiting].title}</small> {pagesText().journey.waiting}
          </span>
        </Button>
      )}
      <Quests />
    </>
  );
}

export function QuestsPage(): JSX.Element {
  return (
    <Parts
      tab="quests"
      parts={{
        quests: [contentText().systems.quests.name, Agenda, 'quests'],
        story: [pagesText().journey.story, Story],
        journal: [pagesText().quests.journal, Journal, 'quests'],
      }}
    />
  );
}
