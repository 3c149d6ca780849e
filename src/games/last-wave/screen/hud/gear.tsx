/** The foot of the screen: what the hero carries, the dodge button and a trait's meter. */
import type { JSX } from 'preact';
import { controlCap } from '../../../../kit/input/bindings.ts';
import { ActionButton } from '../../../../kit/input/stick-view.tsx';
import { settings } from '../../../../kit/settings.ts';
import { Bar } from '../../../../kit/widgets/toy-hud.tsx';
import { cardsText } from '../../../../locales/generated/last-wave/cards.ts';
import { contentText } from '../../../../locales/generated/last-wave/content.ts';
import { screenText as text } from '../../../../locales/generated/last-wave/screen.ts';
import { about } from '../../about.ts';
import { relicWords } from '../../text/perks.ts';
import { Emblem } from './emblem.tsx';
import { Glyph } from './glyphs.tsx';
import { RelicEmblem } from './relic.tsx';
import type { HudParts } from './parts.ts';

export function Slots({ readings, stage }: HudParts): JSX.Element {
  const weapons = readings.weapons.value;
  const slots = readings.slots.value;
  const free = Math.max(0, slots - weapons.length);
  return (
    <div class={`wave-slots ${slots > stage.tables.offers.weaponSlots ? 'crowded' : ''}`}>
      {weapons.map(({ arm, level, ripe }) => (
        <span key={`${arm}${level}`} class={ripe ? 'ripe' : ''}>
          <Emblem id={arm} level={level} label={cardsText().arms[arm].name} />
        </span>
      ))}
      {Array.from({ length: free }, () => (
        <span class="wave-emblem empty" />
      ))}
      <div class="wave-worn">
        {readings.relics.value.map(({ id, spent }) => (
          <RelicEmblem key={id} id={id} spent={spent} label={relicWords(id, stage.tables).name} />
        ))}
      </div>
    </div>
  );
}

export function Dodge({ readings, controls }: HudParts): JSX.Element | null {
  const move = readings.dodge.value;
  if (!move) return null;
  const name = move === 'bash' ? 'bash' : 'dodge';
  return (
    <ActionButton
      class={`wave-dodge ${settings.value.leftHanded ? 'left' : 'right'}`}
      label={text()[name]}
      element={controls.dodgeButton}
      charge={readings.dodgeCharge}
      cap={controlCap(about, 'dodge')}
    >
      <Glyph name={name} />
    </ActionButton>
  );
}

/** For a hero whose trait builds up. */
export function Meter({ readings, stage }: HudParts): JSX.Element | null {
  const share = readings.meter.value;
  if (share === null) return null;
  return (
    <div class={`wave-meter ${settings.value.leftHanded ? 'left' : 'right'} ${share === 1 ? 'full' : ''}`}>
      <Bar class="trait" share={share}>
        {contentText().heroes[stage.setup.hero].trait}
      </Bar>
    </div>
  );
}
