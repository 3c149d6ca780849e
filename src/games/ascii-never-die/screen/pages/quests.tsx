/** Quests, bounties and the journal. */
import type { JSX } from 'preact';
import { contentText } from '../../../../locales/generated/ascii-never-die/content.ts';
import { pagesText } from '../../../../locales/generated/ascii-never-die/pages.ts';
import type { Quest } from '../../protocol.ts';
import { duration } from '../../text/duration.ts';
import { brief, questName } from '../../text/names.ts';
import { describeReward } from '../../text/rewards.ts';
import { useGame } from '../desk.ts';
import { Button } from '../widgets/controls.tsx';
import { FactLine } from '../widgets/fact-line.tsx';
import { Bar, Panel } from '../widgets/frames.tsx';
import { Habit } from './habit.tsx';
import { Primer } from './parts.tsx';
import { RoadEvent } from './road-event.tsx';

interface QuestLabelProps {
  quest: Quest;
  /** The name says how many are needed, where no bar does. */
  counted?: boolean;
  note?: string;
}

function QuestLabel({ quest, counted, note }: QuestLabelProps): JSX.Element {
  const name = questName(quest);
  return (
    <p class="grow">
      <span class={`tag ${{ main: 'amber', side: 'green', bounty: 'red' }[quest.kind]}`}>
        {pagesText().quests[quest.kind]}
      </span>{' '}
      {counted ? contentText().names.times({ name, n: quest.needed }) : name}
      <small>
        <FactLine facts={[note, describeReward(quest.reward)]} />
      </small>
    </p>
  );
}

function Bounties(): JSX.Element {
  const { view, tables, send } = useGame();
  const { active, board, boardInSeconds } = view.quests;
  const full = active.filter(({ kind }) => kind === 'bounty').length >= tables.questing.mostBounties;
  return (
    <Panel title={contentText().systems.bounties.name}>
      <Primer system="bounties" />
      {board.map((quest) => (
        <div key={quest.id} class="spread">
          <QuestLabel quest={quest} counted />
          <Button off={full} press={() => send({ type: 'quest', quest: quest.id, taken: true })}>
            {pagesText().quests.take}
          </Button>
        </div>
      ))}
      <p class="dim">{pagesText().quests.newBoard({ time: duration(boardInSeconds) })}</p>
      <Habit
        habit="bounties"
        label={pagesText().quests.autoBounty}
        hint={pagesText().quests.autoBountyHint}
      />
    </Panel>
  );
}

export function Quests(): JSX.Element {
  const { view, send } = useGame();
  return (
    <>
      {view.open.includes('events') && <RoadEvent />}
      <Panel title={contentText().systems.quests.name}>
        <Primer system="quests" />
        {view.quests.active.map((quest) => (
          <div key={quest.id} class="quest">
            <div class="spread">
              <QuestLabel quest={quest} />
              {quest.kind !== 'main' && (
                <Button press={() => send({ type: 'quest', quest: quest.id, taken: false })}>
                  {pagesText().quests.drop}
                </Button>
              )}
            </div>
            <Bar
              label={questName(quest)}
              unlabelled
              tone="green"
              share={quest.done / quest.needed}
              reading={`${brief(quest.done)}/${brief(quest.needed)}`}
            />
          </div>
        ))}
      </Panel>
      {view.open.includes('bounties') && <Bounties />}
    </>
  );
}

export function Journal(): JSX.Element {
  const { quests, seconds } = useGame().view;
  return (
    <Panel title={pagesText().quests.journal}>
      {quests.journal.length === 0 && <p class="dim">{pagesText().quests.blankJournal}</p>}
      {quests.journal.map(({ atSeconds, quest }) => (
        <QuestLabel
          key={quest.id}
          quest={quest}
          note={pagesText().quests.ago({ time: duration(seconds - atSeconds) })}
        />
      ))}
    </Panel>
  );
}
