/** What this game adds to the pause menu: where the run stands, and a reminder of all that is in use. */
import type { JSX } from 'preact';
import { formatNumber } from '../../../../kit/i18n.ts';
import { Entry } from '../../../../kit/widgets/entry.tsx';
import { Icon } from '../../../../kit/widgets/icon.tsx';
import { contentText } from '../../../../locales/generated/zombie-world/content.ts';
import { playText } from '../../../../locales/generated/zombie-world/play.ts';
import { siegeText } from '../../../../locales/generated/zombie-world/siege.ts';
import { upgradesText } from '../../../../locales/generated/zombie-world/upgrades.ts';
import { fillFromRow } from '../../../../locales/message.ts';
import { HELD_ITEMS } from '../../content/items.ts';
import { WEAPON_IDS, type Tables } from '../../content/tables.ts';
import { isAutomatic, type WeaponId } from '../../content/weapons.ts';
import type { SiegeView } from '../../protocol-siege.ts';
import type { View } from '../../protocol.ts';
import { conditionWords, partWords, survivorWords, upgradeWords, weaknessOf } from '../../words.ts';
import { stepName, stepsOf } from '../deck/checklist.ts';
import { CONDITION_ICONS, PART_ICONS } from '../looks/siege-icons.ts';
import { WEAPON_LOOKS } from '../looks/weapons.ts';
import { Figures } from './figures.tsx';
import { UPGRADE_ICONS } from './icons.ts';
import { ItemPicture } from './item-picture.tsx';
import { BossFace, Face } from './painting.tsx';
import { UpgradeSlots } from './upgrade-slots.tsx';

function Group({ title, children }: { title: string; children: JSX.Element[] }): JSX.Element | null {
  if (children.length === 0) return null;
  return (
    <>
      <h3 class="eyebrow">{title}</h3>
      <ul aria-label={title}>{children}</ul>
    </>
  );
}

/** How each gun is worked, for whoever has forgotten. */
function Drills({ weapons, guns }: { weapons: readonly WeaponId[]; guns: View['guns'] }): JSX.Element {
  return (
    <ul class="zw-panel">
      {weapons.map((id) => (
        <Entry picture={<Icon path={WEAPON_LOOKS[id].icon} />} name={contentText().weapons[id].name}>
          <span class="zw-steps">
            {isAutomatic(id) && playText().whenHot}
            {stepsOf(id, guns[id]).map((step) => (
              <span>{stepName(step)}</span>
            ))}
          </span>
        </Entry>
      ))}
    </ul>
  );
}

function SiegeNotes({ view, siege, tables }: { view: View; siege: SiegeView; tables: Tables }): JSX.Element {
  const text = siegeText();
  const boss = siege.bosses[view.day - 1];
  const entry = (picture: JSX.Element, { name, blurb }: { name: string; blurb: string }): JSX.Element => (
    <Entry picture={picture} name={name}>
      {blurb}
    </Entry>
  );
  const bossEntry =
    boss &&
    entry(<BossFace id={boss} />, {
      name: contentText().zombies[boss].name,
      blurb: weaknessOf(boss, tables),
    });
  return (
    <>
      <Group title={text.tonight}>
        {siege.conditions
          .map((id) => entry(<Icon path={CONDITION_ICONS[id]} />, conditionWords(id, tables)))
          .concat(bossEntry ?? [])}
      </Group>
      <Group title={text.gunParts}>
        {WEAPON_IDS.flatMap((id) => view.guns[id].part ?? []).map((id) =>
          entry(<Icon path={PART_ICONS[id]} />, partWords(id, tables)),
        )}
      </Group>
      <Group title={text.crew}>
        {siege.crew.map(({ id }) => entry(<Face id={id} />, survivorWords(id, tables)))}
      </Group>
    </>
  );
}

export function PausePanel({ view, tables }: { view: View; tables: Tables }): JSX.Element {
  if (view.lesson) return <Drills weapons={WEAPON_IDS} guns={view.guns} />;
  const text = playText();
  const held = HELD_ITEMS.filter((item) => view.tray[item] > 0);
  const wallHp = view.walls.reduce((sum, { hp }) => sum + hp, 0);
  return (
    <div class="zw-panel">
      <Figures
        figures={[
          view.siege
            ? [text.night, `${view.day}/${view.siege.bosses.length}`]
            : [text.day, formatNumber(view.day)],
          [text.tower, `${Math.ceil(view.towerHp)}/${tables.defences.towerHp}`],
          [text.wall, `${Math.ceil(wallHp)}/${tables.defences.wallHp * view.walls.length}`],
        ]}
      />
      <Drills weapons={[view.weapon]} guns={view.guns} />
      {view.siege && <SiegeNotes view={view} siege={view.siege} tables={tables} />}
      <Group title={text.inTray}>
        {held.map((item) => (
          <Entry
            picture={<ItemPicture item={item} />}
            name={`${contentText().items[item].name} ×${view.tray[item]}`}
          >
            {fillFromRow(contentText().items, tables.items, item, 'effect')}
          </Entry>
        ))}
      </Group>
      {view.upgrades.length > 0 && <UpgradeSlots view={view} tables={tables} />}
      <Group title={text.upgrades}>
        {view.upgrades.map((id) => (
          <Entry picture={<Icon path={UPGRADE_ICONS[id]} />} name={upgradesText()[id].name}>
            {upgradeWords(id, view.ranks[id], tables).blurb}
          </Entry>
        ))}
      </Group>
    </div>
  );
}
