/** The pick of one card in three, and what gold can do about it. */
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { inputDevice } from '../../../../kit/input/device.ts';
import { keyCap } from '../../../../kit/input/keyboard.ts';
import { usePressGuard } from '../../../../kit/widgets/press-guard.ts';
import { contentText } from '../../../../locales/generated/last-wave/content.ts';
import { screenText as text } from '../../../../locales/generated/last-wave/screen.ts';
import { tourText } from '../../../../locales/generated/last-wave/tour.ts';
import { about } from '../../about.ts';
import type { Wave } from '../../content/waves.ts';
import type { Command, OfferView } from '../../protocol.ts';
import { Card } from './card.tsx';
import { useChoiceKeys } from './choice-keys.ts';
import { Glyph } from './glyphs.tsx';
import { EnemyLikeness } from './likeness.tsx';
import type { HudParts } from './parts.ts';
import { Healing, Service } from './service.tsx';
import './card-screen.css';

const MOST_FOES = 5;

/** Who comes next, for the player to choose against. */
function Foes({ entries }: Pick<Wave, 'entries'>): JSX.Element {
  const kinds = [...new Set(entries.map(({ enemy }) => enemy))].slice(0, MOST_FOES);
  return (
    <div class="wave-foes">
      {kinds.map((id) => (
        <EnemyLikeness key={id} id={id} />
      ))}
    </div>
  );
}

function headingOf({ source, cards }: OfferView, touring: boolean): string {
  if (cards.some(({ kind }) => kind === 'evolution')) return text().evolve;
  if (source === 'wave') return text().choose;
  return touring ? text().anyChest : text().chest;
}

export function CardScreen({
  stage,
  readings,
  controls,
  offer,
}: HudParts & { offer: OfferView }): JSX.Element {
  const { cards, prices, picksLeft } = offer;
  const element = useRef<HTMLDivElement>(null);
  const [tool, setTool] = useState<'pick' | 'lock' | 'banish'>('pick');
  const guard = usePressGuard(`${picksLeft} ${cards.map(({ id }) => id).join()}`);
  const dealt = guard.ready.value;
  const affords = (price: number | null): boolean => price !== null && price <= readings.gold.value;

  // Any command puts the tool down, since the gold for it may now be gone.
  const send = (command: Command): void => {
    if (!guard.admit()) return;
    stage.send(command);
    setTool('pick');
  };
  const press = (card: number): void => send({ type: tool, card });
  useChoiceKeys(controls, element, dealt, {
    choose: (place) => place < cards.length && press(place),
    reroll: () => send({ type: 'reroll' }),
  });

  const toolButton = (id: 'lock' | 'banish', usable: boolean): JSX.Element => (
    <Service
      price={prices[id]}
      usable={usable}
      chosen={tool === id}
      onPress={() => setTool(tool === id ? 'pick' : id)}
    >
      <Glyph name={id} />
      {tool === id ? text().cancel : text()[id]}
    </Service>
  );
  const { nextId } = readings.wave.value;
  const heading = headingOf(offer, stage.setup.mode === 'tour');
  const next = nextId ? text().next({ wave: contentText().waves[nextId] }) : tourText().gates.next;
  const afterWave = offer.source === 'wave';
  const standing = [<b>{text().picksLeft({ picks: picksLeft })}</b>, ' ', afterWave && <span>{next}</span>];
  return (
    <div ref={element} class={`wave-offer to-${tool}`} role="dialog" aria-label={heading} aria-busy={!dealt}>
      <header>
        <h2>{heading}</h2>
        <p role="status">
          {{ pick: standing, lock: text().whichToLock, banish: text().whichToBanish }[tool]}
        </p>
        {afterWave && nextId && <Foes entries={stage.tables.waves[nextId].entries} />}
      </header>
      <div class="wave-cards">
        {cards.map((card, place) => (
          <Card
            key={`${picksLeft} ${card.id}`}
            card={card}
            tables={stage.tables}
            cap={inputDevice.value === 'keys' ? keyCap(about, `card-${place + 1}`) : ''}
            onPress={() => press(place)}
          />
        ))}
      </div>
      <div class="wave-services">
        <Service
          price={prices.reroll}
          usable={affords(prices.reroll)}
          onPress={() => send({ type: 'reroll' })}
        >
          <Glyph name="reroll" />
          {text().reroll}
        </Service>
        {toolButton('lock', affords(prices.lock) || cards.some(({ locked }) => locked))}
        {toolButton('banish', affords(prices.banish))}
        <Healing
          price={prices.heal}
          hp={offer.healHp}
          health={readings.health.value}
          usable={affords(prices.heal)}
          onPress={() => send({ type: 'heal' })}
        />
      </div>
    </div>
  );
}
