/** Quests, bounties, the road's event and the journal. */
import type { JSX } from 'preact';
import { formatList, formatNumber } from '../../../../kit/i18n.ts';
import { commonText } from '../../../../locales/generated/ascii-never-die/common.ts';
import { contentText } from '../../../../locales/generated/ascii-never-die/content.ts';
import { pagesText } from '../../../../locales/generated/ascii-never-die/pages.ts';
import { storyText } from '../../../../locales/generated/ascii-never-die/story.ts';
import type { Result } from '../../content/events.ts';
import type { EventView, Quest, Reward } from '../../protocol.ts';
import { duration } from '../../text/duration.ts';
import { brief, factLine, money, percent, questName, signed } from '../../text/names.ts';
import { useGame } from '../desk.ts';
import { LatestLine } from '../fight/log.tsx';
import { Button } from '../widgets/controls.tsx';
import { Bar, Panel } from '../widgets/frames.tsx';
import { Habit } from './habit.tsx';
import { Primer } from './parts.tsx';

function gains({ xp, gold, item, potion, harm, ambush }: Reward & Partial<Result>): string {
  const parts = [
    xp && contentText().amounts.xp({ n: formatNumber(xp) }),
    gold && signed(gold, money),
    item && pagesText().quests.item({ rarity: contentText().rarities[item] }),
    potion && contentText().potions[potion],
    harm && pagesText().road.harm({ share: percent(harm) }),
    ambush && pagesText().road.ambush,
  ];
  return formatList(parts.flatMap((part) => part || [])) || commonText().none;
}

function Answers({ id, inSeconds, stat, odds, safe, won, lost }: EventView): JSX.Element {
  const { send } = useGame();
  const { scene, safe: safely, bold: boldly } = storyText().events[id];
  const gamble = pagesText().road.gamble({
    stat: contentText().figures[stat].name,
    odds: contentText().amounts.percent({ n: Math.round(odds * 100) }),
    won: gains(won),
    lost: gains(lost),
  });
  return (
    <>
      <p>{scene}</p>
      {[false, true].map((bold) => (
        <Button look="row" press={() => send({ type: 'answer', event: id, bold })}>
          <span class="grow">
            <b class={bold ? 'amber' : 'green'}>{bold ? boldly : safely}</b>{' '}
            <small>{bold ? gamble : gains(safe)}</small>
          </span>
        </Button>
      ))}
      <small>{pagesText().road.eventTime({ time: duration(inSeconds) })}</small>
    </>
  );
}

function RoadEvent(): JSX.Element {
  const { event } = useGame().view;
  return (
    <Panel title={contentText().systems.events.name}>
      <LatestLine about={(entry) => entry.type === 'event' && entry.result !== 'waiting'} />
      {event ? <Answers {...event} /> : <p class="dim">{pagesText().road.noEvent}</p>}
      {!event && <Primer system="events" />}
    </Panel>
  );
}

function QuestLabel({ quest, note }: { quest: Quest; note?: string }): JSX.Element {
  return (
    <p class="grow">
      <span class={`tag ${{ main: 'amber', side: 'green', bounty: 'red' }[quest.kind]}`}>
        {pagesText().quests[quest.kind]}
      </span>{' '}
      {questName(quest)}
      <small>{factLine([note, gains(quest.reward)])}</small>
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
          <QuestLabel quest={quest} note={`×${quest.needed}`} />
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
