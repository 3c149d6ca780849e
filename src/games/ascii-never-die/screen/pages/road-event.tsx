/** The event on the road, and its two answers. */
import type { JSX } from 'preact';
import { contentText } from '../../../../locales/generated/ascii-never-die/content.ts';
import { pagesText } from '../../../../locales/generated/ascii-never-die/pages.ts';
import { storyText } from '../../../../locales/generated/ascii-never-die/story.ts';
import type { EventView } from '../../protocol.ts';
import { duration } from '../../text/duration.ts';
import { describeReward } from '../../text/rewards.ts';
import { useGame } from '../desk.ts';
import { LatestLine } from '../fight/log.tsx';
import { Button } from '../widgets/controls.tsx';
import { Panel } from '../widgets/frames.tsx';
import { Primer } from './parts.tsx';

function Answers({ id, inSeconds, stat, odds, safe, won, lost }: EventView): JSX.Element {
  const { send } = useGame();
  const { scene, safe: safely, bold: boldly } = storyText().events[id];
  const gamble = pagesText().road.gamble({
    stat: contentText().figures[stat].name,
    odds: contentText().amounts.percent({ n: Math.round(odds * 100) }),
    won: describeReward(won),
    lost: describeReward(lost),
  });
  return (
    <>
      <p>{scene}</p>
      {[false, true].map((bold) => (
        <Button look="row" press={() => send({ type: 'answer', event: id, bold })}>
          <span class="grow">
            <b class={bold ? 'amber' : 'green'}>{bold ? boldly : safely}</b>{' '}
            <small>{bold ? gamble : describeReward(safe)}</small>
          </span>
        </Button>
      ))}
      <small>{pagesText().road.eventTime({ time: duration(inSeconds) })}</small>
    </>
  );
}

export function RoadEvent(): JSX.Element {
  const { event } = useGame().view;
  return (
    <Panel title={contentText().systems.events.name}>
      <LatestLine about={(entry) => entry.type === 'event' && entry.result !== 'waiting'} />
      {event ? <Answers {...event} /> : <p class="dim">{pagesText().road.noEvent}</p>}
      {!event && <Primer system="events" />}
    </Panel>
  );
}
