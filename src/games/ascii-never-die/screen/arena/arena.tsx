import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { chosenServer } from '../../../../kit/server.ts';
import { arenaText } from '../../../../locales/generated/ascii-never-die/arena.ts';
import { onlineText } from '../../../../locales/generated/ascii-never-die/online.ts';
import { fill } from '../../../../locales/message.ts';
import type { Card } from '../../protocol.ts';
import { duration } from '../../text/duration.ts';
import { money } from '../../text/names.ts';
import { useDesk, useGame } from '../desk.ts';
import { lastLookMs } from '../online/last-look.ts';
import { OnlineArena } from '../online/online.tsx';
import { Primer } from '../pages/parts.tsx';
import { Button, Choice } from '../widgets/controls.tsx';
import { Panel } from '../widgets/frames.tsx';
import { CardLabel } from './card.tsx';
import { addressOf, readChallenge } from './challenge.ts';

function Share({ card }: { card: Card }): JSX.Element {
  const [outcome, setOutcome] = useState<'copied' | 'copyByHand' | null>(null);
  const [url, setUrl] = useState('');
  useEffect(() => void addressOf(card).then(setUrl, reportError), [JSON.stringify(card)]);
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(url);
      setOutcome('copied');
    } catch {
      setOutcome('copyByHand');
    }
  };
  return (
    <>
      <input
        type="text"
        readOnly
        value={url}
        aria-label={arenaText().link}
        onFocus={(event) => event.currentTarget.select()}
      />
      <div class="actions">
        <Button press={copy}>{arenaText().copy}</Button>
        {'share' in navigator && (
          <Button press={() => navigator.share({ url }).catch(() => undefined)}>{arenaText().share}</Button>
        )}
      </div>
      <p class="latest" role="status">
        {outcome && arenaText()[outcome]}
      </p>
    </>
  );
}

function Challenge(): JSX.Element {
  const { view, send } = useGame();
  const [pasted, setPasted] = useState('');
  const [refused, setRefused] = useState<{ refusal(): string } | null>(null);
  const { purse, purseInSeconds } = view.arena;
  const duel = async (): Promise<void> => {
    const challenge = await readChallenge(pasted);
    setRefused('refusal' in challenge ? challenge : null);
    if ('rival' in challenge) send({ type: 'bout', rival: challenge.rival, seed: 0 });
  };
  return (
    <Panel title={arenaText().fight}>
      <p class="amber">
        {fill(purseInSeconds > 0 ? arenaText().purseLater : arenaText().purse, {
          gold: money(purse),
          time: duration(purseInSeconds),
        })}
      </p>
      <Button look="main" press={() => send({ type: 'house-bout' })}>
        {arenaText().spar}
      </Button>
      <label>
        <small>{arenaText().paste}</small>
        <input
          type="text"
          value={pasted}
          autocomplete="off"
          onInput={(event) => setPasted(event.currentTarget.value)}
        />
      </label>
      <p class="latest red" role="alert">
        {refused?.refusal()}
      </p>
      <Button off={pasted === ''} press={duel}>
        {arenaText().fight}
      </Button>
    </Panel>
  );
}

function Ladder(): JSX.Element {
  const { view, send } = useGame();
  const { ladder, rating } = view.arena;
  const rungs = ladder.map(({ card, wins, losses, rating }) => (
    <Button look="row" press={() => send({ type: 'bout', rival: card, seed: wins + losses })}>
      <CardLabel card={card} note={arenaText().score({ wins, losses })} />
      <span class="dim">{rating}</span>
    </Button>
  ));
  const own = (
    <p class="spread grow own-rung">
      <b class="green">@ {view.hero.name}</b>
      <b class="green">{rating}</b>
    </p>
  );
  return (
    <Panel title={arenaText().ladder}>
      <ol class="rows" aria-label={arenaText().ladder}>
        {rungs.toSpliced(ladder.filter((rung) => rung.rating > rating).length, 0, own).map((rung) => (
          <li>{rung}</li>
        ))}
      </ol>
      <small>{arenaText().rematch}</small>
    </Panel>
  );
}

function LinkArena(): JSX.Element {
  const { view, send } = useGame();
  const { card } = view.arena;
  return (
    <>
      <Primer system="arena" />
      <Challenge />
      <Panel title={arenaText().card}>
        {card && <CardLabel card={card} />}
        <small>{arenaText().cardHint}</small>
        <Button press={() => send({ type: 'enlist' })}>{arenaText().enlist}</Button>
        {card && <Share card={card} />}
      </Panel>
      <Ladder />
    </>
  );
}

export function Arena(): JSX.Element {
  const { stage, living } = useDesk();
  const server = chosenServer();
  // It opens online only for a player who has enlisted there.
  const [place, setPlace] = useState<'links' | 'online'>(() =>
    server && lastLookMs(server) ? 'online' : 'links',
  );
  if (stage.watching || !living) return <LinkArena />;
  return (
    <>
      <Choice
        label={onlineText().where}
        options={['links', 'online'] as const}
        chosen={place}
        name={(id) => onlineText().places[id]}
        choose={(id) => setPlace(id)}
      />
      {place === 'online' ? <OnlineArena server={server} /> : <LinkArena />}
    </>
  );
}
