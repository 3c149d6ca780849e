/** The pick of one card in three, and what gold can do about it. */
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { inputDevice } from '../../../../kit/input/device.ts';
import { keyCap } from '../../../../kit/input/keyboard.ts';
import { usePressGuard } from '../../../../kit/widgets/press-guard.ts';
import { contentText } from '../../../../locales/generated/last-wave/content.ts';
import { screenText as text } from '../../../../locales/generated/last-wave/screen.ts';
import { about } from '../../about.ts';
import type { Wave } from '../../content/waves.ts';
import type { Command, OfferView } from '../../protocol.ts';
import type { CardKey } from '../controls.ts';
import { Card } from './card.tsx';
import { Glyph } from './glyphs.tsx';
import type { HudParts } from './hud.tsx';
import { EnemyLikeness } from './likeness.tsx';
import './card-screen.css';

const MOST_FOES = 5;
const CARD_KEYS: readonly CardKey[] = ['card-1', 'card-2', 'card-3'];
const FOCUS_STEPS: Partial<Record<CardKey, number>> = { up: -1, left: -1, down: 1, right: 1 };

function moveFocus(within: HTMLElement | null, step: number): void {
  const buttons = [...(within?.querySelectorAll<HTMLElement>('button:enabled') ?? [])];
  const now = buttons.findIndex((button) => button === document.activeElement);
  buttons.at(now < 0 ? 0 : (now + step) % buttons.length)?.focus();
}

interface ServiceProps {
  price: number | null;
  usable: boolean;
  chosen?: boolean;
  onPress(): void;
  children: ComponentChildren;
}

function Service({ price, usable, chosen, onPress, children }: ServiceProps): JSX.Element {
  return (
    <button class={`key ${chosen ? 'on' : ''}`} disabled={!usable} aria-pressed={chosen} onClick={onPress}>
      <span>{children}</span>
      {price !== null && (
        <small>
          <Glyph name="coin" label={text().gold} />
          {price}
        </small>
      )}
    </button>
  );
}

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

function headingOf({ source, cards }: OfferView): string {
  if (cards.some(({ kind }) => kind === 'evolution')) return text().evolve;
  return source === 'chest' ? text().chest : text().choose;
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
  useLayoutEffect(() => {
    controls.onCardKey = (key) => {
      if (key === 'reroll') send({ type: 'reroll' });
      else if (CARD_KEYS.includes(key)) press(CARD_KEYS.indexOf(key));
      else moveFocus(element.current, FOCUS_STEPS[key] ?? 0);
    };
    return () => void (controls.onCardKey = null);
  });
  useLayoutEffect(() => {
    const focusIsFree =
      !element.current?.contains(document.activeElement) && !document.querySelector('dialog[open]');
    if (dealt && focusIsFree && inputDevice.peek() !== 'touch') moveFocus(element.current, 0);
  }, [dealt]);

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
  const nextWave = offer.source === 'wave' ? text().next({ wave: contentText().waves[nextId] }) : null;
  const standing = [text().picksLeft({ picks: picksLeft }), nextWave].filter(Boolean).join(' · ');
  return (
    <div
      ref={element}
      class={`wave-offer to-${tool}`}
      role="dialog"
      aria-label={headingOf(offer)}
      aria-busy={!dealt}
    >
      <header>
        <h2>{headingOf(offer)}</h2>
        <p role="status">
          {{ pick: standing, lock: text().whichToLock, banish: text().whichToBanish }[tool]}
        </p>
        {nextWave && <Foes entries={stage.tables.waves[nextId].entries} />}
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
        <Service price={prices.heal} usable={affords(prices.heal)} onPress={() => send({ type: 'heal' })}>
          <Glyph name="heart" label={prices.heal === null ? undefined : text().heal} />
          {prices.heal === null ? text().heal : text().healBy({ hp: Math.round(offer.healHp) })}
        </Service>
      </div>
    </div>
  );
}
