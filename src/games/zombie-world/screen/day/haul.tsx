/** What scavenging brings, as the day foretells it and dusk reports it. */
import type { JSX } from 'preact';
import { Icon } from '../../../../kit/widgets/icon.tsx';
import { contentText } from '../../../../locales/generated/zombie-world/content.ts';
import { dayText } from '../../../../locales/generated/zombie-world/day.ts';
import type { HeldItemId } from '../../content/items.ts';
import type { Find } from '../../protocol-siege.ts';
import { ItemPicture } from '../hud/item-picture.tsx';
import { PART_ICONS, SIEGE_ICONS } from '../looks/siege-icons.ts';
import { WEAPON_LOOKS } from '../looks/weapons.ts';

export const findIcon = (find: Find): string =>
  find.kind === 'gun' ? WEAPON_LOOKS[find.id].icon : PART_ICONS[find.id];

/** Nothing, for a count of none. */
export function Gain({
  picture,
  name,
  count,
}: {
  picture: JSX.Element;
  name: string;
  count: number;
}): JSX.Element | null {
  if (count <= 0) return null;
  return (
    <span class="zw-gain">
      {picture}+{count} <small>{name}</small>
    </span>
  );
}

export function Haul(props: {
  packs?: number;
  food: number;
  rounds: number;
  items: number;
  item: HeldItemId;
}): JSX.Element {
  const { item, items } = props;
  return (
    <>
      {(['packs', 'food', 'rounds'] as const).map((stock) => (
        <Gain
          picture={<Icon path={SIEGE_ICONS[stock]} />}
          name={dayText()[stock]}
          count={props[stock] ?? 0}
        />
      ))}
      <Gain picture={<ItemPicture item={item} />} name={contentText().items[item].name} count={items} />
    </>
  );
}
