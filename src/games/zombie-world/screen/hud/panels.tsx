/** What this game adds to the shell's pause menu and result screen. */
import type { JSX } from 'preact';
import * as v from 'valibot';
import type { RunRecord } from '../../../../engine/session.ts';
import { formatNumber } from '../../../../kit/i18n.ts';
import { Icon } from '../../../../kit/widgets/icon.tsx';
import { contentText } from '../../../../locales/generated/zombie-world/content.ts';
import { playText } from '../../../../locales/generated/zombie-world/play.ts';
import { siegeText } from '../../../../locales/generated/zombie-world/siege.ts';
import { upgradesText } from '../../../../locales/generated/zombie-world/upgrades.ts';
import { fillFromRow } from '../../../../locales/message.ts';
import { HELD_ITEMS } from '../../content/items.ts';
import { nights } from '../../content/siege.ts';
import { SURVIVOR_IDS, UPGRADE_IDS, WEAPON_IDS, type Tables } from '../../content/tables.ts';
import { isAutomatic, type WeaponId } from '../../content/weapons.ts';
import { ADVICE, type SiegeView } from '../../protocol-siege.ts';
import type { View } from '../../protocol.ts';
import { conditionWords, partWords, survivorWords, upgradeWords, weaknessOf } from '../../words.ts';
import { stepName, stepsOf } from '../deck/checklist.ts';
import { CONDITION_ICONS, PART_ICONS, SIEGE_ICONS } from '../looks/siege-icons.ts';
import { WEAPON_LOOKS } from '../looks/weapons.ts';
import { UPGRADE_ICONS } from './icons.ts';
import { ItemPicture } from './item-picture.tsx';
import { Face } from './painting.tsx';
import { Pips } from './status.tsx';
import { UpgradeSlots } from './upgrade-slots.tsx';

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
  crew: v.optional(v.array(v.string()), []),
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
function Drills({ weapons, guns }: { weapons: readonly WeaponId[]; guns: View['guns'] }): JSX.Element {
  return (
    <ul class="zw-panel">
      {weapons.map((id) => (
        <Entry
          picture={<Icon path={WEAPON_LOOKS[id].icon} />}
          name={contentText().weapons[id].name}
          effect={
            (isAutomatic(id) ? playText().whenHot : '') + stepsOf(id, guns[id]).map(stepName).join(' > ')
          }
        />
      ))}
    </ul>
  );
}

function SiegeNotes({ view, siege, tables }: { view: View; siege: SiegeView; tables: Tables }): JSX.Element {
  const text = siegeText();
  const boss = siege.bosses[view.day - 1];
  const entry = (picture: JSX.Element, { name, blurb }: { name: string; blurb: string }): JSX.Element => (
    <Entry picture={picture} name={name} effect={blurb} />
  );
  const bossEntry =
    boss &&
    entry(<Icon path={SIEGE_ICONS.boss} />, {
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
          [text.tower, `${Math.ceil(view.towerHp)}/${tables.defences.towerHp}`],
          [text.wall, `${Math.ceil(wallHp)}/${tables.defences.wallHp * view.walls.length}`],
          [text.combo, `${formatNumber(view.combo)} (×${formatNumber(view.multiplier)})`],
        ]}
      />
      <Drills weapons={[view.weapon]} guns={view.guns} />
      {view.siege && <SiegeNotes view={view} siege={view.siege} tables={tables} />}
      <Group title={text.inTray}>
        {held.map((item) => (
          <Entry
            picture={<ItemPicture item={item} />}
            name={`${contentText().items[item].name} ×${view.tray[item]}`}
            effect={fillFromRow(contentText().items, tables.items, item, 'effect')}
          />
        ))}
      </Group>
      {view.upgrades.length > 0 && <UpgradeSlots view={view} tables={tables} />}
      <Group title={text.upgrades}>
        {view.upgrades.map((id) => (
          <Entry
            picture={<Icon path={UPGRADE_ICONS[id]} />}
            name={upgradesText()[id].name}
            effect={upgradeWords(id, view.ranks[id], tables).blurb}
          />
        ))}
      </Group>
    </div>
  );
}

/** How far a Siege got, and then who flew out, or what to try next. */
function SiegeResult({ record, crew }: { record: RunRecord; crew: readonly string[] }): JSX.Element {
  const text = siegeText();
  const { marks } = record.summary;
  const isWon = record.outcome === 'won';
  const night = Number(marks.night);
  const advice = ADVICE.find((id) => id === marks.advice);
  const rescued = isWon ? SURVIVOR_IDS.filter((id) => crew.includes(id)) : [];
  const [held, of] = isWon ? [night, night] : [night - 1, Math.max(night, nights.length)];
  return (
    <>
      <p class="zw-held">
        {text.nightsHeld({ held, of })} <Pips lit={held} of={of} />
      </p>
      {rescued.length > 0 && (
        <ul class="zw-rescued" aria-label={text.rescued}>
          {rescued.map((id) => (
            <li>
              <Face id={id} />
              <b>{contentText().survivors[id].name}</b>
            </li>
          ))}
        </ul>
      )}
      {advice && (
        <p class="zw-advice">
          <b class="eyebrow">{text.tryNext}</b> {text.advice[advice]}
        </p>
      )}
    </>
  );
}

export function ResultPanel({ record }: { record: RunRecord }): JSX.Element | null {
  const parsed = v.safeParse(statsSchema, record.summary.stats);
  if (!parsed.success) return null;
  const { kills, killsByWeapon, shots, hits, bestCombo, breaches, upgrades, day, crew } = parsed.output;
  const isSiege = record.summary.marks.mode === 'siege';
  const rankOf = (id: string): number => upgrades.filter((each) => each === id).length;
  const text = playText();
  const most = Math.max(1, ...Object.values(killsByWeapon));
  const assisted = record.summary.assists.includes('assisted-reload');
  const taken = UPGRADE_IDS.filter((id) => upgrades.includes(id));
  return (
    <div class="zw-panel">
      {isSiege && <SiegeResult record={record} crew={crew} />}
      {breaches > 0 && day <= (isSiege ? 1 : LEARNERS_LAST_DAY) && !assisted && (
        <p class="zw-advice">{text.practise}</p>
      )}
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
              {rankOf(id) > 1 && <b>{text.rank({ rank: rankOf(id) })}</b>}
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
