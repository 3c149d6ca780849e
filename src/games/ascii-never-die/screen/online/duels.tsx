/** The duels that a server has fought with a hero's card. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { onlineText } from '../../../../locales/generated/ascii-never-die/online.ts';
import type { DuelResult } from '../../../../net/arena.ts';
import type { Duel, Label } from '../../protocol.ts';
import { duration } from '../../text/duration.ts';
import { signed } from '../../text/names.ts';
import { BriefLabel } from '../arena/card.tsx';
import { DuelWindow } from '../arena/duel-window.tsx';
import { Button } from '../widgets/controls.tsx';
import { Panel, Window } from '../widgets/frames.tsx';
import { readDuel } from './client.ts';
import type { HeroProps } from './enlisting.tsx';
import { useRequest } from './use-request.ts';

const FIRST_SHOWN = 5;
const MORE_SHOWN = 20;

function Line(props: {
  result: DuelResult<Label>;
  nowMs: number;
  isNew: boolean;
  watch(): void;
}): JSX.Element {
  const { won, rival, change, atMs } = props.result;
  const words = onlineText().duels;
  const minutes = Math.floor((props.nowMs - atMs) / 60_000);
  const when = minutes < 1 ? words.justNow : words.ago({ time: duration(60 * minutes) });
  return (
    <Button look="row" off={!rival} press={props.watch}>
      <b class={`online-verdict ${won ? 'green' : 'red'}`}>
        {won ? words.won : words.lost}
        <small>{signed(change)}</small>
      </b>
      {rival ? (
        <BriefLabel card={rival} note={when} />
      ) : (
        <span class="grow">
          {words.erased} <small>{when}</small>
        </span>
      )}
      <span class="online-verdict">
        {rival && <b class="green">{words.watch}</b>}
        {props.isNew && <small class="tag amber">{words.isNew}</small>}
      </span>
    </Button>
  );
}

export function Duels({ visit, page, hero: { results } }: HeroProps): JSX.Element {
  const [shown, setShown] = useState(FIRST_SHOWN);
  const [duel, setDuel] = useState<Duel | null>(null);
  const { failure, make, dismiss } = useRequest();
  const words = onlineText().duels;
  const news = results.filter(({ atMs }) => atMs > visit.sinceMs);
  const wins = news.filter(({ won }) => won).length;
  const change = signed(news.reduce((sum, result) => sum + result.change, 0));
  return (
    <Panel title={words.title}>
      {results.length === 0 && <small>{words.none}</small>}
      {news.length > 0 && visit.sinceMs > 0 && (
        <p class="amber">{words.away({ wins, losses: news.length - wins, change })}</p>
      )}
      <ol class="rows" aria-label={words.title}>
        {results.slice(0, shown).map((result) => (
          <li key={result.duel}>
            <Line
              result={result}
              nowMs={page.nowMs}
              isNew={news.includes(result)}
              watch={() => make(() => readDuel(visit.server, result).then(setDuel))}
            />
          </li>
        ))}
      </ol>
      {shown < results.length && <Button press={() => setShown(shown + MORE_SHOWN)}>{words.earlier}</Button>}
      {duel && <DuelWindow duel={duel} close={() => setDuel(null)} />}
      {failure && (
        <Window title={words.unseen} class="grim" close={dismiss}>
          <p>{failure}</p>
        </Window>
      )}
    </Panel>
  );
}
