/** A Siege's day: tonight's forecast, where to go, and what each job's hours would bring. */
import type { ComponentChildren, JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Icon } from '../../../../kit/widgets/icon.tsx';
import { Slider } from '../../../../kit/widgets/slider.tsx';
import { contentText } from '../../../../locales/generated/zombie-world/content.ts';
import { dayText } from '../../../../locales/generated/zombie-world/day.ts';
import { itemAt } from '../../../../sim/ids.ts';
import { outlookOf, repaired } from '../../content/outlook.ts';
import { WEAPON_IDS, type Tables } from '../../content/tables.ts';
import type { Hours, Outing, SiegeView } from '../../protocol-siege.ts';
import type { View } from '../../protocol.ts';
import { findWords, mishapFigures, survivorWords } from '../../words.ts';
import { Face } from '../hud/painting.tsx';
import { PLACE_ICONS, SIEGE_ICONS } from '../looks/siege-icons.ts';
import { WEAPON_LOOKS } from '../looks/weapons.ts';
import { firstPlan, hoursToMend, JOBS, mendedHp, withHours, type Job } from './hours.ts';
import { findIcon, Haul } from './haul.tsx';
import { Forecast, Sheet, type DayProps } from './sheet.tsx';

/** Under this share of its ammo, a gun's count turns red. */
const LOW_AMMO_SHARE = 0.34;

function Place(props: {
  outing: Outing;
  hours: Hours;
  tables: Tables;
  isChosen: boolean;
  choose(): void;
}): JSX.Element {
  const { outing, hours, tables } = props;
  const { place, find, survivor } = outing;
  const text = dayText();
  return (
    <button class="zw-place" aria-pressed={props.isChosen} onClick={props.choose}>
      <b>
        <Icon path={PLACE_ICONS[place]} />
        {text.places[place]}
      </b>
      <span>
        {find && <Icon path={findIcon(find)} />}
        {find ? findWords(find, tables).name : text.nothing}
      </span>
      <span>
        {survivor && <Face id={survivor} />}
        {survivor ? contentText().survivors[survivor].role : text.nobody}
      </span>
      <small>
        {text.risks[tables.places[place].mishap]({ chance: outlookOf(tables, outing, hours).mishapChance })}
      </small>
    </button>
  );
}

/** Each segment's health and the tower's, with what the repairs would add. */
function Mending({
  view,
  gap,
  hours,
  tables,
}: {
  view: View;
  gap: number | null;
  hours: number;
  tables: Tables;
}): JSX.Element {
  const { wallHp, towerHp } = tables.defences;
  const walls = view.walls.map(({ hp }) => hp);
  const after = repaired(tables, { walls, towerHp: view.towerHp }, gap, hours);
  const bar = (hp: number, mended: number, fullHp: number): JSX.Element => (
    <i style={{ '--before': `${(hp / fullHp) * 100}%`, '--full': `${(mended / fullHp) * 100}%` }} />
  );
  return (
    <span class="zw-mending" aria-hidden="true">
      {walls.map((hp, segment) => bar(hp, itemAt(after.walls, segment), wallHp))}
      <Icon path={SIEGE_ICONS.tower} />
      {bar(view.towerHp, after.towerHp, towerHp)}
    </span>
  );
}

function Stores({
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

export function DayScreen(props: DayProps): JSX.Element {
  const { stage, view, siege } = props;
  const { tables } = stage;
  const text = dayText();
  const { gap } = siege.forecast;
  const [chosen, choose] = useState(0);
  const [plan, setPlan] = useState(() => firstPlan(view, siege, tables));
  const mendingHours = useMemo(() => hoursToMend(view, gap, tables), []);
  const { hours } = plan;
  const outing = itemAt(siege.outings, chosen);
  const { find, survivor } = outing;
  const place = tables.places[outing.place];
  const outlook = outlookOf(tables, outing, hours);
  const found = find && findWords(find, tables);
  const met = survivor && survivorWords(survivor, tables);

  /** `enough` is the hours that make its find certain, or leave nothing to mend. */
  const jobs: Record<Job, { brings: ComponentChildren; note: ComponentChildren; enough: number }> = {
    repair: {
      brings: mendingHours > 0 ? text.hp({ hp: mendedHp(view, gap, hours.repair, tables) }) : text.sound,
      note: <Mending view={view} gap={gap} hours={hours.repair} tables={tables} />,
      enough: mendingHours,
    },
    scavenge: {
      brings: <Haul {...outlook} item={place.item} />,
      note: found && [
        <b>{text.chance({ name: found.name, chance: outlook.findChance })}</b>,
        ' ',
        found.blurb,
      ],
      enough: found ? place.findHours : 0,
    },
    search: {
      brings: !met && text.nobody,
      note: met && [<b>{text.chance({ name: met.name, chance: outlook.survivorChance })}</b>, ' ', met.blurb],
      enough: met ? place.survivorHours : 0,
    },
  };

  return (
    <Sheet
      {...props}
      title={text.dawn}
      action={text.go}
      act={() => stage.send({ type: 'spend-day', place: outing.place, hours })}
    >
      <div>
        <Forecast view={view} siege={siege} tables={tables} />
        <div class="zw-places" role="group" aria-label={text.where}>
          {siege.outings.map((each, index) => (
            <Place
              outing={each}
              hours={hours}
              tables={tables}
              isChosen={index === chosen}
              choose={() => choose(index)}
            />
          ))}
        </div>
        <Stores view={view} siege={siege} tables={tables} />
      </div>
      <section class="zw-jobs" style={{ '--day': tables.daytime.hours }}>
        <h3>{text.hours({ hours: tables.daytime.hours })}</h3>
        {JOBS.map((job) => {
          const set = (wanted: number): void => setPlan((now) => withHours(now, job, wanted));
          const given = text.hoursGiven({ hours: hours[job] });
          return (
            <div class={`zw-job ${job}`} style={{ '--enough': jobs[job].enough }}>
              <Icon path={SIEGE_ICONS[job]} />
              <b>
                {text.jobs[job]} <em>{given}</em>
              </b>
              <span class="zw-brings">{jobs[job].brings}</span>
              <Slider
                value={hours[job]}
                min={0}
                max={tables.daytime.hours}
                aria-label={text.jobs[job]}
                aria-valuetext={given}
                onSlide={set}
                onSettle={set}
              />
              <p>{jobs[job].note}</p>
            </div>
          );
        })}
        <p class="zw-trouble">
          <Icon path={SIEGE_ICONS.risk} />
          {text.dangers[place.mishap](mishapFigures(tables))}
        </p>
      </section>
    </Sheet>
  );
}
