/** What the player presses: the two buttons, the build prompt and the pings. */
import type { ComponentChildren, JSX } from 'preact';
import { inputDevice } from '../../../../kit/input/device.ts';
import { PAD_BUTTONS } from '../../../../kit/input/gamepad.ts';
import { keyCap } from '../../../../kit/input/keyboard.ts';
import { ActionButton } from '../../../../kit/input/stick-view.tsx';
import { contentText } from '../../../../locales/generated/northbound/content.ts';
import { screenText as text } from '../../../../locales/generated/northbound/screen.ts';
import { about, type KeyedAction } from '../../about.ts';
import { PING_KINDS } from '../../protocol-view.ts';
import { PAD_ACTIONS } from '../controls.ts';
import { Glyph } from './glyphs.tsx';
import type { HudParts } from './parts.ts';

function capOf(action: KeyedAction): string {
  if (inputDevice.value === 'pad') return PAD_BUTTONS.find((button) => PAD_ACTIONS[button] === action) ?? '';
  return inputDevice.value === 'keys' ? keyCap(about, action) : '';
}

function Price({ mana, short }: { mana: number; short: boolean }): JSX.Element {
  return (
    <span class={`north-price ${short ? 'short' : ''}`}>
      <Glyph name="mana" label={text().mana} />
      {mana}
    </span>
  );
}

/** It answers as it is pressed, since a second finger makes no click while the first holds the stick. */
function Order(props: { action: KeyedAction; give(): void; children: ComponentChildren }): JSX.Element {
  const cap = capOf(props.action);
  const press = (event: PointerEvent): void => {
    event.preventDefault();
    if (event.button === 0) props.give();
  };
  return (
    <button
      class="toy-plaque"
      onPointerDown={press}
      onClick={({ detail }) => detail === 0 && props.give()}
      onContextMenu={(event) => event.preventDefault()}
    >
      {props.children}
      {cap && <kbd aria-hidden="true">{cap}</kbd>}
    </button>
  );
}

export function Weapons({ readings, controls }: HudParts): JSX.Element {
  const { mana, specialMana } = readings.purse.value;
  const hands = controls.hands.value;
  return (
    <>
      {(['attack', 'special'] as const).map((weapon) => (
        <ActionButton
          key={weapon}
          class={`north-${weapon} ${hands[weapon].length > 0 ? 'held' : ''}`}
          label={text()[weapon]}
          element={controls.buttons[weapon]}
          charge={weapon === 'special' ? Math.min(1, mana / specialMana) : 1}
          cap={capOf(weapon)}
        >
          <Glyph name={weapon} />
          {weapon === 'special' && <Price mana={specialMana} short={mana < specialMana} />}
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
          <Order
            key={building}
            action={choice === 0 ? 'build-1' : 'build-2'}
            give={() => parts.controls.build(choice)}
          >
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
