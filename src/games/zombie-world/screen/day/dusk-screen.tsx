/** A Siege's dusk: what the day brought, who stands where, and which part each gun wears. */
import type { JSX } from 'preact';
import { Icon } from '../../../../kit/widgets/icon.tsx';
import { contentText } from '../../../../locales/generated/zombie-world/content.ts';
import { dayText } from '../../../../locales/generated/zombie-world/day.ts';
import { siegeText } from '../../../../locales/generated/zombie-world/siege.ts';
import { WEAPON_IDS, type Tables } from '../../content/tables.ts';
import { ammoOf } from '../../content/weapons.ts';
import type { DayReport, SiegeView } from '../../protocol-siege.ts';
import { findWords, mishapFigures, partWords, survivorWords } from '../../words.ts';
import { Face } from '../hud/painting.tsx';
import { PART_ICONS, PLACE_ICONS, SIEGE_ICONS } from '../looks/siege-icons.ts';
import { WEAPON_LOOKS } from '../looks/weapons.ts';
import { findIcon, Gain, Haul } from './haul.tsx';
import { Forecast, Sheet, type DayProps } from './sheet.tsx';
import { WallPosts } from './wall-posts.tsx';

function troublesOf({ mishap, left }: DayReport, { crew }: SiegeView, tables: Tables): string[] {
  const text = dayText();
  const { survivors } = contentText();
  return [
    ...(mishap ? [text.mishaps[mishap](mishapFigures(tables))] : []),
    ...left.map((id) => text.left(survivors[id])),
    ...crew.filter(({ hungry }) => hungry).map(({ id }) => text.hungry(survivors[id])),
  ];
}

function Report({
  report,
  siege,
  tables,
}: {
  report: DayReport;
  siege: SiegeView;
  tables: Tables;
}): JSX.Element {
  const text = dayText();
  const { place, find, survivor, hours } = report;
  const found = find && findWords(find, tables);
  const met = survivor && survivorWords(survivor, tables);
  return (
    <section class="zw-report">
      <h3>
        <Icon path={PLACE_ICONS[place]} />
        {text.report({ place: text.places[place].toLowerCase() })}
      </h3>
      {found && (
        <div class="zw-prize">
          <Icon path={findIcon(find)} />
          <p>
            <b>{text.found(found)}</b> {found.blurb}
          </p>
        </div>
      )}
      {met && (
        <div class="zw-prize">
          <Face id={survivor} />
          <p>
            <b>{text.joined(met)}</b> {met.blurb}
          </p>
        </div>
      )}
      {!met && hours.search > 0 && <p>{text.missed}</p>}
      <div class="zw-gains">
        <Gain picture={<Icon path={SIEGE_ICONS.repair} />} name={text.health} count={report.repairedHp} />
        {WEAPON_IDS.map((id) => (
          <Gain
            picture={<Icon path={WEAPON_LOOKS[id].icon} />}
            name={contentText().items[ammoOf(id)].name}
            count={report.ammo[id]}
          />
        ))}
        <Haul {...report} />
      </div>
      {troublesOf(report, siege, tables).map((words) => (
        <p class="zw-trouble">
          <Icon path={SIEGE_ICONS.risk} />
          {words}
        </p>
      ))}
    </section>
  );
}

/** A row for each gun that has a part. Pressing the one that it wears takes it off. */
function Bench({ stage, view: { guns }, siege }: DayProps): JSX.Element | null {
  const { tables } = stage;
  if (siege.parts.length === 0) return null;
  return (
    <section class="zw-bench">
      <h3>{siegeText().gunParts}</h3>
      {WEAPON_IDS.map((weapon) => {
        const parts = siege.parts.filter((part) => tables.parts[part].gun === weapon);
        const worn = guns[weapon].part;
        const { name } = contentText().weapons[weapon];
        if (parts.length === 0) return null;
        return (
          <div key={weapon} role="group" aria-label={name}>
            <Icon path={WEAPON_LOOKS[weapon].icon} />
            {parts.map((part) => (
              <button
                key={part}
                aria-pressed={part === worn}
                onClick={() => stage.send({ type: 'fit', weapon, part: part === worn ? null : part })}
              >
                <Icon path={PART_ICONS[part]} />
                {partWords(part, tables).name}
              </button>
            ))}
            <p aria-live="polite">{worn ? partWords(worn, tables).blurb : dayText().bare}</p>
          </div>
        );
      })}
    </section>
  );
}

export function DuskScreen(props: DayProps): JSX.Element {
  const { stage, view, siege } = props;
  const text = dayText();
  return (
    <Sheet
      {...props}
      title={text.dusk}
      action={text.begin({ night: view.day })}
      act={() => stage.send({ type: 'begin-night' })}
    >
      <div>
        {siege.report && <Report report={siege.report} siege={siege} tables={stage.tables} />}
        <Forecast view={view} siege={siege} tables={stage.tables} />
      </div>
      <div>
        <WallPosts {...props} />
        <Bench {...props} />
      </div>
    </Sheet>
  );
}
