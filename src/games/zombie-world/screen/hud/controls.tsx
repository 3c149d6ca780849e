/** The elements under the player's thumbs. Pointers find them by `data-control`; clicks serve a screen reader. */
import type { JSX } from 'preact';
import { inputDevice } from '../../../../kit/input/device.ts';
import { Icon } from '../../../../kit/widgets/icon.tsx';
import { contentText } from '../../../../locales/generated/zombie-world/content.ts';
import { playText } from '../../../../locales/generated/zombie-world/play.ts';
import { WEAPON_IDS } from '../../content/tables.ts';
import type { Command } from '../../protocol.ts';
import { capOf } from '../controls/bindings.ts';
import { DIAL_ZONE } from '../deck/dial.ts';
import type { Part } from '../deck/machine.ts';
import { outOfMount, PLACES_BY_TOWER, type Area, type Layout } from '../layout.ts';
import { WEAPON_LOOKS } from '../looks/weapons.ts';
import { ItemPicture } from './item-picture.tsx';
import type { Readout } from './readout.ts';

type Props<Shown extends keyof Readout> = Pick<Readout, Shown | 'advice'> & {
  layout: Layout;
  send(command: Command): void;
};

function placing({ x, y, width, height }: Area): string {
  return `left:${x}px;top:${y}px;width:${width}px;height:${height}px`;
}

export function Slots({ guns, weapon, advice, layout, send }: Props<'guns' | 'weapon'>): JSX.Element {
  return (
    <div class={`zw-slots ${advice?.target === 'slots' ? 'zw-beckon' : ''}`} style={placing(layout.slots)}>
      {WEAPON_IDS.map((id) => (
        <button
          data-control={id}
          aria-pressed={id === weapon}
          tabIndex={-1}
          onClick={() => send({ type: 'select', weapon: id })}
        >
          <span class={`key ${id === weapon ? 'on' : ''} ${guns[id].ammo === 0 ? 'spent' : ''}`}>
            <Icon path={WEAPON_LOOKS[id].icon} label={contentText().weapons[id].name} />
            <b class={guns[id].ammo > 999 ? 'long' : ''}>{guns[id].ammo}</b>
            {guns[id].stuck && <i aria-hidden="true">!</i>}
            {capOf(id) && <kbd>{capOf(id)}</kbd>}
          </span>
        </button>
      ))}
    </div>
  );
}

export function TrayKeys({
  places,
  tray,
  chosen,
  advice,
  urgent,
  layout,
  send,
}: Props<'places' | 'tray' | 'chosen' | 'urgent'>): JSX.Element {
  const keys = places.map((item, index) => {
    const place = layout.tray[index];
    if (!item || !place) return null;
    const isChosen = inputDevice.value === 'pad' && item === chosen;
    const cap = capOf(isChosen ? 'use-item' : item);
    return (
      <button
        key={item}
        class={`key zw-item ${index >= PLACES_BY_TOWER ? 'afield' : ''} ${isChosen ? 'on' : ''} ${advice?.target === item || urgent[item] ? 'zw-beckon' : ''}`}
        style={placing(place)}
        data-control={item}
        aria-label={`${contentText().items[item].name} ${tray[item]}`}
        tabIndex={-1}
        // A click that a pointer made has already been answered.
        onClick={({ detail }) => detail === 0 && send({ type: 'use', item })}
      >
        <ItemPicture item={item} />
        <i key={tray[item]}>{tray[item]}</i>
        {cap && <kbd>{cap}</kbd>}
      </button>
    );
  });
  return <>{keys}</>;
}

/** The dial lies over the gun's zones and under the bay's. */
export function Zones({
  parts,
  layout: { mounts },
}: {
  parts: readonly Part[];
  layout: Layout;
}): JSX.Element {
  const text = playText();
  const zone = (control: string, name: string, place: Area): JSX.Element => (
    <div
      key={control}
      class="zw-zone"
      data-control={control}
      role="img"
      aria-label={name}
      style={placing(place)}
    />
  );
  const zonesOn = (side: Part['side']): JSX.Element[] =>
    parts
      .filter((part) => part.side === side)
      .map((part) => zone(part.name, text.parts[part.name], outOfMount(mounts[side], part.zone)));
  return (
    <>
      {[
        ...zonesOn('gun'),
        zone('dial', text.dial.name, outOfMount(mounts.dial, DIAL_ZONE)),
        ...zonesOn('bay'),
      ]}
    </>
  );
}
