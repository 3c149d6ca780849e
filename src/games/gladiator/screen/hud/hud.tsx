/** All that is written over the arena. Each part reads its own signals, so a tick redraws little of it, and most none. */
import type { JSX } from 'preact';
import { itemAt } from '../../../../sim/ids.ts';
import { SIDES } from '../../protocol-view.ts';
import type { Hands } from '../controls/hands.ts';
import { arrangementOf } from './arrangement.ts';
import { Bars } from './bars.tsx';
import { Buttons } from './buttons.tsx';
import { Calls } from './calls.tsx';
import { Coaching } from './coaching.tsx';
import './hud.css';
import { Offer } from './offer.tsx';
import type { HudParts } from './parts.ts';

/** The whole screen or one end of it, as the first of its `players` sees the fight. */
function Pane({
  players,
  place,
  ...parts
}: HudParts & { players: readonly Hands[]; place: string }): JSX.Element {
  const { stage, readings } = parts;
  const side = itemAt(SIDES, itemAt(players, 0).grip.seat);
  const phase = readings.phase.value;
  const ladder = phase === 'choosing' ? readings.ladder.value : null;
  const inHand = !stage.watching && phase !== 'choosing' && phase !== 'over';
  return (
    <div class={`glad-pane ${place}`}>
      <Bars {...parts} side={side} />
      <Calls {...parts} side={side} isOwn={players.length === 1 && !stage.watching} />
      <Coaching {...parts} />
      {inHand && players.map((hands) => <Buttons key={hands.grip.seat} {...parts} hands={hands} />)}
      {ladder && <Offer {...parts} ladder={ladder} />}
    </div>
  );
}

export function Hud(parts: HudParts): JSX.Element {
  const { players } = parts.controls;
  const arrangement = arrangementOf(parts.stage);
  if (arrangement === 'whole') return <Pane {...parts} players={players} place={arrangement} />;
  return (
    <>
      {players.map((hands) => (
        <Pane
          key={hands.grip.seat}
          {...parts}
          players={[hands]}
          place={`half ${arrangement} ${hands.grip.role}`}
        />
      ))}
    </>
  );
}
