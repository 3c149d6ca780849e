/** The elements under the player's thumbs. Pointers find them by `data-control`; clicks serve a screen reader. */
import type { JSX } from 'preact';
import { inputDevice } from '../../../../kit/input/device.ts';
import { Icon } from '../../../../kit/widgets/icon.tsx';
import { contentText } from '../../../../locales/generated/zombie-world/content.ts';
import { playText } from '../../../../locales/generated/zombie-world/play.ts';
import { WEAPON_IDS } from '../../content/tables.ts';
import type { WeaponId } from '../../content/weapons.ts';
import type { Command } from '../../protocol.ts';
import { capOf } from '../controls/bindings.ts';
import { DIAL_ZONE } from '../deck/dial.ts';
import type { Part } from '../deck/machine.ts';
import { outOfMount, slotsPlace, type Area, type Layout } from '../layout.ts';
import { PART_ICONS } from '../looks/siege-icons.ts';
import { WEAPON_LOOKS } from '../looks/weapons.ts';
import { ItemPicture } from './item-picture.tsx';
import type { Readout } from './readout.ts';

type Props<Shown extends keyof Readout> = Pick<Readout, Shown | 'advice'> & {
  layout: Layout;
  send(command: Command): void;
};

/** Under this width, or in a console beside the field, a slot's count goes below its icon. */
const SLIM_SLOT_PIXELS = 60;

function placing({ x, y, width, height }: Area): string {
  return `left:${x}px;top:${y}px;width:${width}px;height:${height}px`;
}

/** `wanted` is the gun that a boss's weak moment calls for. */
export function Slots({
  guns,
  weapon,
  places,
  wanted,
  advice,
  layout,
  send,
}: Props<'guns' | 'weapon' | 'places'> & { wanted: WeaponId | null }): JSX.Element {
  const slot = (id: WeaponId): JSX.Element => {
    const { ammo, most, stuck, owned, part } = guns[id];
    const { name } = contentText().weapons[id];
    if (!owned) {
      return (
        <span class="zw-unowned">
          <Icon path={WEAPON_LOOKS[id].icon} label={playText().unowned({ name })} />
        </span>
      );
    }
    const look = id === weapon ? 'on' : id === wanted && ammo > 0 ? 'zw-beckon' : '';
    return (
      <button
        data-control={id}
        aria-pressed={id === weapon}
        tabIndex={-1}
        onClick={() => send({ type: 'select', weapon: id })}
      >
        <span class={`key ${look} ${ammo === 0 ? 'spent' : ''}`}>
          <Icon path={WEAPON_LOOKS[id].icon} label={name} />
          <b class={ammo > 999 ? 'long' : ''}>{ammo}</b>
          {most !== null && <span class="zw-stock" style={{ '--full': `${(ammo / most) * 100}%` }} />}
          {part && (
            <span class="zw-fitted">
              <Icon path={PART_ICONS[part]} />
            </span>
          )}
          {stuck && <i aria-hidden="true">!</i>}
          {capOf(id) && <kbd>{capOf(id)}</kbd>}
        </span>
      </button>
    );
  };
  const place = slotsPlace(layout, places);
  const isSlim = layout.wide || place.width / WEAPON_IDS.length < SLIM_SLOT_PIXELS;
  return (
    <div
      class={`zw-slots ${isSlim ? 'slim' : ''} ${advice?.target === 'slots' ? 'zw-beckon' : ''}`}
      style={placing(place)}
    >
      {WEAPON_IDS.map(slot)}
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
        class={`key zw-item ${isChosen ? 'on' : ''} ${advice?.target === item || urgent[item] ? 'zw-beckon' : ''}`}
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
