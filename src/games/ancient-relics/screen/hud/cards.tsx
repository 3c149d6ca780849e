/** The faces of what is chosen between two rooms. */
import type { JSX } from 'preact';
import { Icon } from '../../../../kit/widgets/icon.tsx';
import { contentText } from '../../../../locales/generated/ancient-relics/content.ts';
import { hudText as text } from '../../../../locales/generated/ancient-relics/hud.ts';
import type { CharmId } from '../../content/charms.ts';
import type { Tables } from '../../content/tables.ts';
import type { Door, Ware } from '../../protocol-view.ts';
import { charmWords, guardianName, termsOf, wareWords } from '../../text/content.ts';
import { Glyph } from './glyphs.tsx';
import { DOOR_LOOKS, WARE_ICONS } from './icons.ts';
import { CharmEmblem, GuardianFace } from './pictures.tsx';

export function CharmCard({ id, choose }: { id: CharmId; choose(): void }): JSX.Element {
  const { name, blurb } = charmWords(id);
  return (
    <button class="relic-card" onClick={choose}>
      <CharmEmblem id={id} />
      <span>
        <b>{name}</b> <small>{blurb}</small>
      </span>
    </button>
  );
}

export function DoorCard(props: { door: Door; tables: Tables; choose(): void }): JSX.Element {
  const { door, guardians } = props.door;
  return (
    <button class="relic-card" data-boss={props.tables.doors[door].boss} onClick={props.choose}>
      <span class="relic-arch" style={{ '--glow': DOOR_LOOKS[door].glow }}>
        <Icon path={DOOR_LOOKS[door].icon} />
      </span>
      <span>
        <b>{contentText().doors[door]}</b>{' '}
        <small class="relic-terms">
          {termsOf(door, props.tables).map(({ words, isGain }) => (
            <span key={words} class={isGain ? 'gain' : 'cost'}>
              {words}{' '}
            </span>
          ))}
        </small>{' '}
        <small class="relic-keepers">
          {[...new Set(guardians)].map((id) => {
            const count = guardians.filter((other) => other === id).length;
            return (
              <span key={id}>
                <GuardianFace id={id} />
                {guardianName(id)}
                {count > 1 && ` ×${count}`}{' '}
              </span>
            );
          })}
        </small>
      </span>
    </button>
  );
}

export function WareCard(props: { ware: Ware; tables: Tables; buy(): void }): JSX.Element {
  const { ware, price, canBuy } = props.ware;
  const { name, blurb } = wareWords(ware, props.tables);
  // It is not `disabled`, which would drop the focus with the last coin.
  return (
    <button
      class="relic-ware"
      aria-label={text().buy({ name, blurb, price })}
      aria-disabled={!canBuy}
      onClick={() => canBuy && props.buy()}
    >
      <span>
        <Icon path={WARE_ICONS[ware]} />
        <Glyph name="gold" />
        {price}
      </span>
      <small>{blurb}</small>
    </button>
  );
}
