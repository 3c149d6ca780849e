/** What this game adds to the shell's pause menu and result screen. */
import type { JSX } from 'preact';
import * as v from 'valibot';
import type { RunRecord } from '../../../../engine/session.ts';
import { formatNumber } from '../../../../kit/i18n.ts';
import { Icon } from '../../../../kit/widgets/icon.tsx';
import { contentText } from '../../../../locales/generated/zombie-world/content.ts';
import { playText } from '../../../../locales/generated/zombie-world/play.ts';
import { upgradesText } from '../../../../locales/generated/zombie-world/upgrades.ts';
import { fillFromRow } from '../../../../locales/message.ts';
import { HELD_ITEMS } from '../../content/items.ts';
import { UPGRADE_IDS, WEAPON_IDS, type Tables } from '../../content/tables.ts';
import { isAutomatic, type WeaponId } from '../../content/weapons.ts';
import type { View } from '../../protocol.ts';
import { stepName, stepsOf } from '../deck/checklist.ts';
import { WEAPON_LOOKS } from '../looks/weapons.ts';
import { UPGRADE_ICONS } from './icons.ts';
import { ItemPicture } from './item-picture.tsx';

/** A stored record may come from another version of the rules. */
const statsSchema = v.object({
  kills: v.number(),
  killsByWeapon: v.record(v.string(), v.number()),
  shots: v.number(),
  hits: v.number(),
  bestCombo: v.number(),
  breaches: v.number(),
  upgrades: v.array(v.string()),
  day: v.number(),
});

/** Whoever is overrun by this day has not yet got the hang of the guns. */
const LEARNERS_LAST_DAY = 2;

function Figures({ figures }: { figures: [name: string, value: string][] }): JSX.Element {
  return (
    <dl class="zw-figures">
      {figures.map(([name, value]) => (
        <div>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

function Entry(props: { picture: JSX.Element; name: string; effect: string }): JSX.Element {
  return (
    <li>
      {props.picture}
      <p>
        <b>{props.name}</b> · {props.effect}
      </p>
    </li>
  );
}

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
function Drills({ weapons }: { weapons: readonly WeaponId[] }): JSX.Element {
  return (
    <ul class="zw-panel">
      {weapons.map((id) => (
        <Entry
          picture={<Icon path={WEAPON_LOOKS[id].icon} />}
          name={contentText().weapons[id].name}
          effect={(isAutomatic(id) ? playText().whenHot : '') + stepsOf(id).map(stepName).join(' > ')}
        />
      ))}
    </ul>
  );
}

export function PausePanel({ view, tables }: { view: View; tables: Tables }): JSX.Element {
  if (view.lesson) return <Drills weapons={WEAPON_IDS} />;
  const text = playText();
  const held = HELD_ITEMS.filter((item) => view.tray[item] > 0);
  const wallHp = view.walls.reduce((sum, { hp }) => sum + hp, 0);
  return (
    <div class="zw-panel">
      <Figures
        figures={[
          [text.tower, `${Math.ceil(view.towerHp)}/${tables.defences.towerHp}`],
          [text.wall, `${Math.ceil(wallHp)}/${tables.defences.wallHp * view.walls.length}`],
          [text.combo, `${formatNumber(view.combo)} (×${formatNumber(view.multiplier)})`],
        ]}
      />
      <Drills weapons={[view.weapon]} />
      <Group title={text.inTray}>
        {held.map((item) => (
          <Entry
            picture={<ItemPicture item={item} />}
            name={`${contentText().items[item].name} ×${view.tray[item]}`}
            effect={fillFromRow(contentText().items, tables.items, item, 'effect')}
          />
        ))}
      </Group>
      <Group title={text.upgrades}>
        {view.upgrades.map((id) => (
          <Entry
            picture={<Icon path={UPGRADE_ICONS[id]} />}
            name={upgradesText()[id].name}
            effect={fillFromRow(upgradesText(), tables.upgrades, id, 'effect')}
          />
        ))}
      </Group>
    </div>
  );
}

export function ResultPanel({ record }: { record: RunRecord }): JSX.Element | null {
  const parsed = v.safeParse(statsSchema, record.summary.stats);
  if (!parsed.success) return null;
  const { kills, killsByWeapon, shots, hits, bestCombo, breaches, upgrades, day } = parsed.output;
  const text = playText();
  const most = Math.max(1, ...Object.values(killsByWeapon));
  const assisted = record.summary.assists.includes('assisted-reload');
  const taken = UPGRADE_IDS.filter((id) => upgrades.includes(id));
  return (
    <div class="zw-panel">
      {breaches > 0 && day <= LEARNERS_LAST_DAY && !assisted && <p class="zw-advice">{text.practise}</p>}
      <Figures
        figures={[
          [text.kills, formatNumber(kills)],
          [text.accuracy, shots > 0 ? `${Math.min(100, Math.round((hits / shots) * 100))}%` : '–'],
          [text.bestCombo, formatNumber(bestCombo)],
          [text.breaches, formatNumber(breaches)],
        ]}
      />
      {kills > 0 && (
        <ul class="zw-tally" aria-label={text.killsByWeapon}>
          {WEAPON_IDS.map((id) => (
            <li>
              <Icon path={WEAPON_LOOKS[id].icon} label={contentText().weapons[id].name} />
              <b>{formatNumber(killsByWeapon[id] ?? 0)}</b>
              <div class="meter" style={{ '--full': `${((killsByWeapon[id] ?? 0) / most) * 100}%` }} />
            </li>
          ))}
        </ul>
      )}
      {taken.length > 0 && (
        <ul class="zw-badges" aria-label={text.upgrades}>
          {taken.map((id) => (
            <li>
              <Icon path={UPGRADE_ICONS[id]} />
              {upgradesText()[id].name}
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
