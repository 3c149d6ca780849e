/** Quests, bounties, the road's event and the journal. */
import type { JSX } from 'preact';
import { formatNumber } from '../../../../kit/i18n.ts';
import type { Result } from '../../content/events.ts';
import type { EventView, Quest, Reward } from '../../protocol.ts';
import { COMMON } from '../../text/common.ts';
import { EVENTS } from '../../text/events.ts';
import { FIGURES } from '../../text/heroes.ts';
import { RARITIES } from '../../text/items.ts';
import { duration, say } from '../../text/lines.ts';
import { brief, money, percent, questName, signed } from '../../text/names.ts';
import { POTIONS, QUESTS, ROAD, SYSTEMS } from '../../text/town.ts';
import { useGame } from '../desk.ts';
import { LatestLine } from '../fight/log.tsx';
import { Button } from '../widgets/controls.tsx';
import { Bar, Panel } from '../widgets/frames.tsx';
import { Habit } from './habit.tsx';
import { Primer } from './parts.tsx';

function gains({ xp, gold, item, potion, harm, ambush }: Reward & Partial<Result>): string {
  const parts = [
    xp && `${formatNumber(xp)} XP`,
    gold && signed(gold, money),
    item && say(QUESTS.item, { rarity: say(RARITIES[item]) }),
    potion && say(POTIONS[potion]),
    harm && `HP -${percent(harm)}`,
    ambush && say(ROAD.ambush),
  ];
  return parts.filter(Boolean).join(', ') || say(COMMON.none);
}

function Answers({ id, inSeconds, stat, odds, safe, won, lost }: EventView): JSX.Element {
  const { send } = useGame();
  const [scene, safely, boldly] = EVENTS[id];
  const gamble = say(ROAD.gamble, {
    stat: say(FIGURES[stat]),
    odds: `${Math.round(odds * 100)}%`,
    won: gains(won),
    lost: gains(lost),
  });
  return (
    <>
      <p>{say(scene)}</p>
      {[false, true].map((bold) => (
        <Button look="row" press={() => send({ type: 'answer', event: id, bold })}>
          <span class="grow">
            <b class={bold ? 'amber' : 'green'}>{say(bold ? boldly : safely)}</b>{' '}
            <small>{bold ? gamble : gains(safe)}</small>
          </span>
        </Button>
      ))}
      <small>{say(ROAD.eventTime, { time: duration(inSeconds) })}</small>
    </>
  );
}

function RoadEvent(): JSX.Element {
  const { event } = useGame().view;
  return (
    <Panel title={say(SYSTEMS.events)}>
      <LatestLine about={(entry) => entry.type === 'event' && entry.result !== 'waiting'} />
      {event ? <Answers {...event} /> : <p class="dim">{say(ROAD.noEvent)}</p>}
      {!event && <Primer system="events" />}
    </Panel>
  );
}

function QuestLabel({ quest, note }: { quest: Quest; note?: string }): JSX.Element {
  return (
    <p class="grow">
      <span class={`tag ${{ main: 'amber', side: 'green', bounty: 'red' }[quest.kind]}`}>
        {say(QUESTS[quest.kind])}
      </span>{' '}
      {questName(quest)}
      <small>{[note, gains(quest.reward)].filter(Boolean).join(' · ')}</small>
    </p>
  );
}

function Bounties(): JSX.Element {
  const { view, tables, send } = useGame();
  const { active, board, boardInSeconds } = view.quests;
  const full = active.filter(({ kind }) => kind === 'bounty').length >= tables.questing.mostBounties;
  return (
    <Panel title={say(SYSTEMS.bounties)}>
      <Primer system="bounties" />
      {board.map((quest) => (
        <div key={quest.id} class="spread">
          <QuestLabel quest={quest} note={`×${quest.needed}`} />
          <Button off={full} press={() => send({ type: 'quest', quest: quest.id, taken: true })}>
            {say(QUESTS.take)}
          </Button>
        </div>
      ))}
      <p class="dim">{say(QUESTS.newBoard, { time: duration(boardInSeconds) })}</p>
      <Habit habit="bounties" label={QUESTS.autoBounty} hint={QUESTS.autoBountyHint} />
    </Panel>
  );
}

export function Quests(): JSX.Element {
  const { view, send } = useGame();
  return (
    <>
      {view.open.includes('events') && <RoadEvent />}
      <Panel title={say(SYSTEMS.quests)}>
        <Primer system="quests" />
        {view.quests.active.map((quest) => (
          <div key={quest.id} class="quest">
            <div class="spread">
              <QuestLabel quest={quest} />
              {quest.kind !== 'main' && (
                <Button press={() => send({ type: 'quest', quest: quest.id, taken: false })}>
                  {say(QUESTS.drop)}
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
    <Panel title={say(QUESTS.journal)}>
      {quests.journal.length === 0 && <p class="dim">{say(QUESTS.blankJournal)}</p>}
      {quests.journal.map(({ atSeconds, quest }) => (
        <QuestLabel
          key={quest.id}
          quest={quest}
          note={say(QUESTS.ago, { time: duration(seconds - atSeconds) })}
        />
      ))}
    </Panel>
  );
}
