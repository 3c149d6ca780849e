/** What the player presses: the two buttons, the build prompt and the pings. */
import { useComputed } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { ActionButton } from '../../../../kit/input/stick-view.tsx';
import { InkedGlyph } from '../../../../kit/widgets/toy-hud.tsx';
import { contentText } from '../../../../locales/generated/northbound/content.ts';
import { screenText as text } from '../../../../locales/generated/northbound/screen.ts';
import { PING_KINDS } from '../../protocol-view.ts';
import { BUILD_ACTIONS } from '../bindings.ts';
import { HERO_LOOKS } from '../looks/heroes.ts';
import { Glyph } from './glyphs.tsx';
import { capOf, Order } from './order.tsx';
import type { HudParts } from './parts.ts';

function Price({ mana, short }: { mana: number; short: boolean }): JSX.Element {
  return (
    <span class={`north-price ${short ? 'short' : ''}`}>
      <Glyph name="mana" label={text().mana} />
      {mana}
    </span>
  );
}

export function Weapons({ readings, controls, stage }: HudParts): JSX.Element {
  const { kind } = readings.outfit.value;
  const { mana, hp } = readings.special.value;
  const charge = useComputed(() => readings.special.value.charge);
  const hands = controls.hands.value;
  const names = { attack: text().attack, special: contentText().specials[stage.tables.heroes[kind].special] };
  return (
    <>
      {(['attack', 'special'] as const).map((weapon) => (
        <ActionButton
          key={weapon}
          class={`north-${weapon} ${hands[weapon].length > 0 ? 'held' : ''}`}
          label={names[weapon]}
          element={controls.buttons[weapon]}
          charge={weapon === 'special' ? charge : undefined}
          cap={capOf(weapon)}
        >
          <InkedGlyph drawing={HERO_LOOKS[kind].glyphs[weapon]} />
          {weapon === 'special' &&
            (hp > 0 ? (
              <span class="north-price">
                <Glyph name="heart" label={text().hp} />
                {hp}
              </span>
            ) : (
              <Price mana={mana} short={charge.value < 1} />
            ))}
        </ActionButton>
      ))}
    </>
  );
}

function Pinned({ readings, children }: HudParts & { children: ComponentChildren }): JSX.Element | null {
  const pin = readings.offerPin.value;
  return (
    pin && (
      <div class="north-prompt" style={{ '--x': `${pin.x}px`, '--y': `${pin.y}px` }}>
        {children}
      </div>
    )
  );
}

export function Prompt(parts: HudParts): JSX.Element | null {
  const offer = parts.readings.offer.value;
  if (!offer) return null;
  return (
    <Pinned key={offer.site} {...parts}>
      {offer.barred ? (
        <p class="toy-inked">{text().barred[offer.barred]}</p>
      ) : (
        offer.choices.map(({ building, mana, affordable }, choice) => (
          <Order key={building} action={BUILD_ACTIONS[choice]} give={() => parts.controls.build(choice)}>
            <Glyph name={building} />
            <b>{building === 'portal' ? text().rebuild : contentText().buildings[building].name}</b>
            <Price mana={mana} short={!affordable} />
            <small>{contentText().buildings[building].use}</small>
          </Order>
        ))
      )}
    </Pinned>
  );
}

export function Pings({ stage }: HudParts): JSX.Element {
  return (
    <div class="north-pings">
      {PING_KINDS.map((kind) => (
        <Order key={kind} action={kind} give={() => stage.send({ type: 'ping', kind, site: null })}>
          <Glyph name={kind} />
          {contentText().pings[kind]}
        </Order>
      ))}
    </div>
  );
}
