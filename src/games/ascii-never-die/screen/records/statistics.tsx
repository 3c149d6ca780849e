import type { JSX } from 'preact';
import { hallAddress } from '../../../../kit/honours.ts';
import { formatNumber } from '../../../../kit/i18n.ts';
import { commonText } from '../../../../locales/generated/ascii-never-die/common.ts';
import { honoursText } from '../../../../locales/generated/ascii-never-die/honours.ts';
import { pagesText } from '../../../../locales/generated/ascii-never-die/pages.ts';
import { idsOf, itemAt } from '../../../../sim/ids.ts';
import { about } from '../../about.ts';
import { duration } from '../../text/duration.ts';
import { useGame } from '../desk.ts';
import { Facts, Panel } from '../widgets/frames.tsx';
import { plot } from './chart.ts';

const CHART = { columns: 48, rows: 6 };

function Chart({
  of,
  name,
  tone,
}: {
  of: 'level' | 'gold' | 'deaths';
  name: string;
  tone: string;
}): JSX.Element {
  const { history, hero, seconds } = useGame().view;
  const readings = [...history, { ...hero, seconds }].map((sample) => ({
    seconds: sample.seconds,
    value: sample[of],
  }));
  const values = readings.map(({ value }) => value);
  const label = pagesText().records.chart({
    what: name,
    from: formatNumber(itemAt(values, 0)),
    to: formatNumber(hero[of]),
    time: duration(seconds),
  });
  return (
    <Panel title={name} class="chart">
      <small aria-hidden="true">{formatNumber(Math.max(...values))}</small>
      <b class={`glyph-art ${tone}`} role="img" aria-label={label}>
        {plot(readings, CHART.columns, CHART.rows).join('\n')}
      </b>
      <p class="spread dim" aria-hidden="true">
        <span>0</span>
        {duration(seconds)}
      </p>
    </Panel>
  );
}

export function Statistics(): JSX.Element {
  const { tally } = useGame().view;
  return (
    <>
      <Chart of="level" name={honoursText().measures.level} tone="violet" />
      <Chart of="gold" name={commonText().gold} tone="amber" />
      <Chart of="deaths" name={honoursText().measures.deaths} tone="red" />
      <Panel title={pagesText().hero.record}>
        <Facts rows={idsOf(tally).map((id) => [honoursText().measures[id], formatNumber(tally[id])])} />
      </Panel>
      <a class="press" href={hallAddress(about.id)}>
        {pagesText().records.hall}
      </a>
    </>
  );
}
