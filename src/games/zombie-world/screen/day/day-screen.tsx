/** A Siege's day: tonight's forecast, where to go, and what each job's hours would bring. */
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Icon } from '../../../../kit/widgets/icon.tsx';
import { Slider } from '../../../../kit/widgets/slider.tsx';
import { dayText } from '../../../../locales/generated/zombie-world/day.ts';
import { itemAt } from '../../../../sim/ids.ts';
import { outlookOf, repaired } from '../../content/outlook.ts';
import type { Tables } from '../../content/tables.ts';
import type { View } from '../../protocol.ts';
import { findWords, mishapFigures, survivorWords } from '../../words.ts';
import { SIEGE_ICONS } from '../looks/siege-icons.ts';
import { firstPlan, hoursToMend, JOBS, mendedHp, withHours, type Job } from './hours.ts';
import { Haul } from './haul.tsx';
import { Places } from './places.tsx';
import { Forecast, Sheet, type DayProps } from './sheet.tsx';
import { Stores } from './stores.tsx';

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
  const jobs: Record<Job, { brings: string; note?: string | undefined; enough: number }> = {
    repair: {
      brings: mendingHours > 0 ? text.hp({ hp: mendedHp(view, gap, hours.repair, tables) }) : text.sound,
      enough: mendingHours,
    },
    scavenge: {
      brings: found ? text.chance({ name: found.name, chance: outlook.findChance }) : '',
      note: found?.blurb,
      enough: found ? place.findHours : 0,
    },
    search: {
      brings: met ? text.chance({ name: met.role, chance: outlook.survivorChance }) : text.nobody,
      note: met?.blurb,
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
        <Places outings={siege.outings} {...{ hours, tables, chosen, choose }}>
          <p class={`zw-trouble zw-risk ${outlook.mishapChance > 0 ? '' : 'none'}`}>
            <Icon path={SIEGE_ICONS.risk} />
            {text.dangers[place.mishap]({ ...mishapFigures(tables), chance: outlook.mishapChance })}
          </p>
        </Places>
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
              <span class="zw-brings">
                {job === 'repair' && <Mending view={view} gap={gap} hours={hours.repair} tables={tables} />}
                {jobs[job].brings}
              </span>
              <Slider
                value={hours[job]}
                min={0}
                max={tables.daytime.hours}
                aria-label={text.jobs[job]}
                aria-valuetext={given}
                onSlide={set}
                onSettle={set}
              />
              {job === 'scavenge' && (
                <div class="zw-gains">
                  <Haul {...outlook} item={place.item} />
                </div>
              )}
              <p>{jobs[job].note}</p>
            </div>
          );
        })}
      </section>
    </Sheet>
  );
}
