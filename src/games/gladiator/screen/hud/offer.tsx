/** Between two fights of the Ladder: who is next, and the perks to meet them with. */
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { inputDevice } from '../../../../kit/input/device.ts';
import { keyCap } from '../../../../kit/input/keyboard.ts';
import { usePressGuard } from '../../../../kit/widgets/press-guard.ts';
import { hudText as text } from '../../../../locales/generated/gladiator/hud.ts';
import { about } from '../../about.ts';
import type { LadderView } from '../../protocol-view.ts';
import { fighterWords, opponentWords } from '../../text/content.ts';
import { PERK_KEYS } from '../controls/bindings.ts';
import { Face } from './face.tsx';
import './offer.css';
import type { HudParts } from './parts.ts';
import { Perk } from './perks.tsx';

type Props = HudParts & { ladder: LadderView };

function NextOpponent({ readings, stage, ladder: { rung, order } }: Props): JSX.Element | null {
  const { fighter, opponent, perks } = readings.sides[1].loadout.value;
  if (!opponent) return null;
  const { name, epithet, rumour } = opponentWords(opponent);
  return (
    <div class="glad-next toy-plaque">
      <Face fighter={fighter} look={opponent} />
      <p>
        <small>{text().next({ fight: rung + 1, fights: order.length })}</small>
        <b>{name}</b>
        <span>
          {epithet} · {fighterWords(fighter).name}
        </span>
      </p>
      <span class="glad-rungs">
        {order.map((id, place) => (
          <i key={id} class={place < rung ? 'won' : place === rung ? 'now' : ''} />
        ))}
      </span>
      <p class="glad-rumour">{rumour}</p>
      {perks.map((id) => (
        <Perk key={id} id={id} tables={stage.tables} />
      ))}
    </div>
  );
}

export function Offer(props: Props): JSX.Element {
  const { stage, controls, ladder } = props;
  const cards = useRef<HTMLDivElement>(null);
  const guard = usePressGuard(ladder.offer.join());
  const isReady = guard.ready.value;
  const take = (place: number): void => {
    const perk = ladder.offer[place];
    if (perk && guard.admit()) stage.send({ type: 'perk', perk });
  };
  useLayoutEffect(() => {
    controls.onPerkKey = take;
    return () => void (controls.onPerkKey = null);
  });
  useLayoutEffect(() => {
    const isFocusFree = inputDevice.peek() !== 'touch' && !document.querySelector('dialog[open]');
    if (isReady && isFocusFree) cards.current?.querySelector('button')?.focus();
  }, [isReady]);
  return (
    <section class="glad-offer" role="dialog" aria-label={text().choosePerk} aria-busy={!isReady}>
      <NextOpponent {...props} />
      <div ref={cards} class="glad-cards">
        <h2 class="toy-inked">{text().choosePerk}</h2>
        {ladder.offer.map((id, place) => (
          <button key={id} class="toy-plaque" disabled={stage.watching} onClick={() => take(place)}>
            <Perk id={id} tables={stage.tables} />
            {inputDevice.value === 'keys' && <kbd>{keyCap(about, PERK_KEYS[place] ?? '')}</kbd>}
          </button>
        ))}
      </div>
    </section>
  );
}
