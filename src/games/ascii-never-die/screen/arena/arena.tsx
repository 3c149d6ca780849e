import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Card } from '../../protocol.ts';
import { ARENA } from '../../text/arena.ts';
import { duration, say } from '../../text/lines.ts';
import { money } from '../../text/names.ts';
import { useGame } from '../desk.ts';
import { Primer } from '../pages/parts.tsx';
import { Button } from '../widgets/controls.tsx';
import { Panel } from '../widgets/frames.tsx';
import { CardLabel } from './card.tsx';
import { addressOf, readChallenge } from './challenge.ts';

function Share({ card }: { card: Card }): JSX.Element {
  const [outcome, setOutcome] = useState('');
  const [url, setUrl] = useState('');
  useEffect(() => void addressOf(card).then(setUrl, reportError), [JSON.stringify(card)]);
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(url);
      setOutcome(say(ARENA.copied));
    } catch {
      setOutcome(say(ARENA.copyByHand));
    }
  };
  return (
    <>
      <input
        type="text"
        readOnly
        value={url}
        aria-label={say(ARENA.link)}
        onFocus={(event) => event.currentTarget.select()}
      />
      <div class="actions">
        <Button press={copy}>{say(ARENA.copy)}</Button>
        {'share' in navigator && (
          <Button press={() => navigator.share({ url }).catch(() => undefined)}>{say(ARENA.share)}</Button>
        )}
      </div>
      <p class="latest" role="status">
        {outcome}
      </p>
    </>
  );
}

function Challenge(): JSX.Element {
  const { view, send } = useGame();
  const [pasted, setPasted] = useState('');
  const [refusal, setRefusal] = useState('');
  const { purse, purseInSeconds } = view.arena;
  const duel = async (): Promise<void> => {
    const challenge = await readChallenge(pasted);
    setRefusal('refusal' in challenge ? challenge.refusal : '');
    if ('rival' in challenge) send({ type: 'bout', rival: challenge.rival, seed: 0 });
  };
  return (
    <Panel title={say(ARENA.fight)}>
      <p class="amber">
        {say(purseInSeconds > 0 ? ARENA.purseLater : ARENA.purse, {
          gold: money(purse),
          time: duration(purseInSeconds),
        })}
      </p>
      <Button look="main" press={() => send({ type: 'house-bout' })}>
        {say(ARENA.spar)}
      </Button>
      <label>
        <small>{say(ARENA.paste)}</small>
        <input
          type="text"
          value={pasted}
          autocomplete="off"
          onInput={(event) => setPasted(event.currentTarget.value)}
        />
      </label>
      <p class="latest red" role="alert">
        {refusal}
      </p>
      <Button off={pasted === ''} press={duel}>
        {say(ARENA.fight)}
      </Button>
    </Panel>
  );
}

function Ladder(): JSX.Element {
  const { view, send } = useGame();
  const { ladder, rating } = view.arena;
  const rungs = ladder.map(({ card, wins, losses, rating }) => (
    <Button look="row" press={() => send({ type: 'bout', rival: card, seed: wins + losses })}>
      <CardLabel card={card} note={say(ARENA.score, { wins, losses })} />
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
    <Panel title={say(ARENA.ladder)}>
      <ol class="rows" aria-label={say(ARENA.ladder)}>
        {rungs.toSpliced(ladder.filter((rung) => rung.rating > rating).length, 0, own).map((rung) => (
          <li>{rung}</li>
        ))}
      </ol>
      <small>{say(ARENA.rematch)}</small>
    </Panel>
  );
}

export function Arena(): JSX.Element {
  const { view, send } = useGame();
  const { card } = view.arena;
  return (
    <>
      <Primer system="arena" />
      <Challenge />
      <Panel title={say(ARENA.card)}>
        {card && <CardLabel card={card} />}
        <small>{say(ARENA.cardHint)}</small>
        <Button press={() => send({ type: 'enlist' })}>{say(ARENA.enlist)}</Button>
        {card && <Share card={card} />}
      </Panel>
      <Ladder />
    </>
  );
}
