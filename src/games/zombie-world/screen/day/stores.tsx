/** What is in store by day: each gun's ammo, and the crew's ammo and food. */
import type { JSX } from 'preact';
import { Icon } from '../../../../kit/widgets/icon.tsx';
import { contentText } from '../../../../locales/generated/zombie-world/content.ts';
import { dayText } from '../../../../locales/generated/zombie-world/day.ts';
import { WEAPON_IDS, type Tables } from '../../content/tables.ts';
import type { SiegeView } from '../../protocol-siege.ts';
import type { View } from '../../protocol.ts';
import { SIEGE_ICONS } from '../looks/siege-icons.ts';
import { WEAPON_LOOKS } from '../looks/weapons.ts';

/** Under this share of its ammo, a gun's count turns red. */
const LOW_AMMO_SHARE = 0.34;

export function Stores({
  view: { guns },
  siege,
  tables,
}: {
  view: View;
  siege: SiegeView;
  tables: Tables;
}): JSX.Element {
  const text = dayText();
  const eats = siege.crew.reduce((all, { id }) => all + tables.survivors[id].eats, 0);
  return (
    <ul class="zw-stores" aria-label={text.stores}>
      {WEAPON_IDS.filter((id) => guns[id].owned).map((id) => (
        <li class={guns[id].ammo < (guns[id].mostAmmo ?? 0) * LOW_AMMO_SHARE ? 'low' : ''}>
          <Icon path={WEAPON_LOOKS[id].icon} label={contentText().weapons[id].name} />
          {guns[id].ammo}
          <small>/{guns[id].mostAmmo}</small>
        </li>
      ))}
      {siege.crew.length > 0 && (
        <>
          <li class={siege.rounds === 0 ? 'low' : ''}>
            <Icon path={SIEGE_ICONS.rounds} />
            <small>{text.rounds}</small> {siege.rounds}
          </li>
          <li class={siege.food < eats ? 'low' : ''}>
            <Icon path={SIEGE_ICONS.food} />
            <small>{text.food}</small> {siege.food} <small>{text.eaten({ eats })}</small>
          </li>
        </>
      )}
    </ul>
  );
}
