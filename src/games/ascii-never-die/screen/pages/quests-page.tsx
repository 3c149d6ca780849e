import type { JSX } from 'preact';
import { idsOf } from '../../../../sim/ids.ts';
import { FINAL_BOSS, type ActId } from '../../content/story.ts';
import { COMMON } from '../../text/common.ts';
import { say } from '../../text/lines.ts';
import { JOURNEY } from '../../text/pages.ts';
import { ACTS, PROLOGUE } from '../../text/story.ts';
import { QUESTS, SYSTEMS } from '../../text/town.ts';
import { BOSSES } from '../../text/world.ts';
import { useDesk, useGame } from '../desk.ts';
import { ActWindow, Prologue } from '../story/act-window.tsx';
import { Button } from '../widgets/controls.tsx';
import { Opener, Panel, Window } from '../widgets/frames.tsx';

import { Journal, Quests } from './quests.tsx';
import { Parts } from './parts.tsx';

function ActRow({ act }: { act: ActId }): JSX.Element {
  const { view, tables } = useGame();
  const chosen = view.story.choices[act];
  const waiting = view.story.waiting === act;
  const { after } = tables.acts[act];
  const earned = view.regions.some(({ boss }) => boss.id === after && boss.beaten);
  const ahead = say(waiting ? JOURNEY.waiting : earned ? JOURNEY.queued : JOURNEY.after, {
    boss: say(BOSSES[after]),
    n: tables.bosses[after].level,
  });
  return (
    <Opener look="row" off={!chosen && !waiting} window={(close) => <ActWindow act={act} close={close} />}>
      <b class={waiting ? 'amber' : ''} aria-hidden="true">
        {chosen ? '[x]' : waiting ? '[!]' : '[ ]'}
      </b>
      <span class="grow">
        {say(ACTS[act].title)} <small>{chosen ? say(ACTS[act].options[chosen]) : ahead}</small>
      </span>
    </Opener>
  );
}

function Story(): JSX.Element {
  const { view, send } = useGame();
  const { finale } = view.story;
  const prologue = (close: () => void): JSX.Element => (
    <Window title={say(PROLOGUE.title)} close={close}>
      <Prologue done={close} />
    </Window>
  );
  return (
    <Panel title={say(JOURNEY.story)}>
      <Opener look="row" window={prologue}>
        <b aria-hidden="true">[x]</b>
        <span class="grow">
          {say(PROLOGUE.title)} <small>{say(JOURNEY.again)}</small>
        </span>
      </Opener>
      {idsOf(ACTS).map((act) => (
        <ActRow act={act} />
      ))}
      {finale === 'locked' ? (
        <small>{say(JOURNEY.finaleLocked)}</small>
      ) : (
        <Button
          look="main"
          off={finale !== 'ready'}
          press={() => send({ type: 'challenge', boss: FINAL_BOSS })}
        >
          {say(COMMON.finale)}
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
            <small>{say(ACTS[waiting].title)}</small> {say(JOURNEY.waiting)}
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
        quests: [SYSTEMS.quests, Agenda, 'quests'],
        story: [JOURNEY.story, Story],
        journal: [QUESTS.journal, Journal, 'quests'],
      }}
    />
  );
}
