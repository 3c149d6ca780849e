/** The large words before and after a round. They follow from the view, so a restored run shows them too. */
import type { ComponentChildren, JSX } from 'preact';
import { hudText as text } from '../../../../locales/generated/gladiator/hud.ts';
import type { LadderView, Side } from '../../protocol-view.ts';
import { opponentWords } from '../../text/content.ts';
import './calls.css';
import type { SideParts } from './parts.ts';

interface Words {
  before?: string;
  call: string;
  after?: ComponentChildren;
}

/** In a view that two people share, or nobody plays, there is no "you". */
type Props = SideParts & { isOwn: boolean };

function nameOf({ readings, herald }: SideParts, side: Side): string {
  return herald.winnersName(side, readings.sides[side].loadout.value);
}

function billing({ rung, order }: LadderView): Words | null {
  const opponent = order[rung];
  if (!opponent) return null;
  const { name, epithet, rumour } = opponentWords(opponent);
  return {
    before: text().rung({ fight: rung + 1, fights: order.length }),
    call: name,
    after: [epithet, <small>{rumour}</small>],
  };
}

function opening({ readings, stage }: Props): Words | null {
  const { round, wins, ladder, drill } = readings.view.peek();
  const { toWin, most } = stage.tables.rounds;
  if (ladder) return billing(ladder);
  const isLast = round > 1 && (round === most || wins.every((won) => won === toWin - 1));
  return drill ? null : { call: isLast ? text().finalRound : text().round({ round }) };
}

function roundsEnd(props: Props): Words | null {
  const result = props.readings.view.peek().results.at(-1);
  if (!result) return null;
  const { winner, by, flawless } = result;
  const call = flawless ? text().flawless : text().endings[by];
  if (winner === null) return { call, after: text().roundDrawn };
  if (props.stage.setup.mode === 'ladder') return { call: winner === props.side ? call : text().endings[by] };
  if (!props.isOwn) return { call, after: text().roundTo({ name: nameOf(props, winner) }) };
  return winner === props.side
    ? { call, after: text().roundWon }
    : { call: text().endings[by], after: text().roundLost };
}

function verdict(props: Props): Words {
  const { winner, drill } = props.readings.view.peek();
  if (drill) return { call: text().drilled };
  if (winner === null) return { call: text().draw };
  if (!props.isOwn) return { call: text().victory, after: nameOf(props, winner) };
  return { call: winner === props.side ? text().victory : text().defeat };
}

function wordsNow(props: Props): Words | null {
  const { phase, hasJustBegun } = props.readings;
  if (phase.value === 'salute') return opening(props);
  if (phase.value === 'round-over') return roundsEnd(props);
  if (phase.value === 'over') return verdict(props);
  return hasJustBegun.value && props.stage.setup.mode !== 'drill' ? { call: text().fight } : null;
}

export function Calls(props: Props): JSX.Element {
  const words = wordsNow(props);
  // A replay can jump to the same phase of another round.
  const round = props.readings.round.value;
  return (
    <div class="glad-calls" role="status">
      {words && (
        <p key={`${round} ${words.call}`} class={`toy-inked ${props.readings.phase.value}`}>
          {words.before && <small>{words.before} </small>}
          <b>{words.call} </b>
          {words.after}
        </p>
      )}
    </div>
  );
}
