/** The head of the screen: what this run is about, in each mode's own terms. */
import type { ComponentChildren, JSX } from 'preact';
import { formatNumber } from '../../../../kit/i18n.ts';
import { PauseButton } from '../../../../kit/widgets/toy-hud.tsx';
import { hudText as text } from '../../../../locales/generated/ancient-relics/hud.ts';
import type { Goal, Standing, Tomb } from '../../protocol-view.ts';
import { goalName } from '../../text/content.ts';
import './bar.css';
import { GoalChips } from './goals.tsx';
import type { Parts } from './parts.ts';
import { CharmEmblem } from './pictures.tsx';

/** From this few moves on, the count is a warning. */
const LAST_MOVES = 5;

function Figure(props: { name: string; class?: string; children: ComponentChildren }): JSX.Element {
  return (
    <p class={`relic-figure ${props.class ?? ''}`}>
      <small>{props.name}</small> <b>{props.children}</b>
    </p>
  );
}

function MovesLeft({ name, left }: { name: string; left: number | null }): JSX.Element {
  return (
    <Figure name={name} class={`relic-moves relic-plaque ${(left ?? 0) <= LAST_MOVES ? 'few' : ''}`}>
      {left}
    </Figure>
  );
}

/** A lone goal has room for its name. The guide names all of them. */
function Goals({ goals }: { goals: readonly Goal[] }): JSX.Element {
  const [only] = goals.length === 1 ? goals : [];
  return (
    <div class="relic-figure relic-wanted relic-plaque">
      {only && <small aria-hidden="true">{text().goal({ goal: goalName(only.goal) })}</small>}
      <GoalChips goals={goals} />
    </div>
  );
}

function TombBar({ tomb, score, readings, topic }: Parts & { tomb: Tomb; score: number }): JSX.Element {
  const { rooms, carried } = readings.stage.tables.tomb;
  return (
    <>
      <Figure name={text().room} class="relic-plaque">
        {tomb.room}
        <small>/{rooms}</small>
      </Figure>
      <button class="relic-charms" aria-label={text().charms} onClick={() => (topic.value = 'charms')}>
        {Array.from({ length: carried }, (_, place) => {
          const charm = tomb.charms[place];
          if (!charm) return <i key={place} />;
          const works = readings.charmWorks.value[charm] ?? 0;
          return (
            <span key={`${charm}${works}`} class={works > 0 ? 'works' : ''}>
              <CharmEmblem id={charm} />
            </span>
          );
        })}
      </button>
      <Figure name={text().score} class="relic-score relic-plaque">
        {formatNumber(score)}
      </Figure>
    </>
  );
}

function VersusBar({ standing, readings }: Parts & { standing: Standing }): JSX.Element {
  const [first, second] = standing.players.map(({ score }, seat) => (
    <p
      key={seat}
      class="relic-figure relic-rival relic-plaque"
      style={{ '--seat': readings.colourOf(seat) }}
      aria-current={seat === standing.turn}
    >
      <small>{readings.nameOf(seat)}</small> <b>{formatNumber(score)}</b>
    </p>
  ));
  return (
    <>
      {first}
      <Figure name={text().turns} class="relic-plaque">
        {standing.movesLeft}
      </Figure>
      {second}
    </>
  );
}

function Figures(parts: Parts): JSX.Element {
  const standing = parts.readings.standing.value;
  const { tomb, players, goals, movesLeft, score } = standing;
  if (tomb) return <TombBar {...parts} tomb={tomb} score={score} />;
  if (players.length > 1) return <VersusBar {...parts} standing={standing} />;
  return (
    <>
      <MovesLeft name={text().moves} left={movesLeft} />
      {goals.length > 0 ? (
        <Goals goals={goals} />
      ) : (
        <Figure name={text().score} class="relic-hunt relic-plaque">
          {formatNumber(score)}
        </Figure>
      )}
    </>
  );
}

export function TopBar(parts: Parts): JSX.Element {
  return (
    <>
      <Figures {...parts} />
      <PauseButton label={text().pause} pause={parts.readings.stage.pause} />
    </>
  );
}
