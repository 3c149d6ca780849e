import type { JSX } from 'preact';
import { hallAddress } from '../../../../kit/honours.ts';
import { formatNumber } from '../../../../kit/i18n.ts';
import { idsOf } from '../../../../sim/ids.ts';
import { about } from '../../about.ts';
import { COMMON } from '../../text/common.ts';
import { MEASURES } from '../../text/honours.ts';
import { duration, say, type Line } from '../../text/lines.ts';
import { HERO } from '../../text/pages.ts';
import { RECORDS } from '../../text/town.ts';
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
  name: Line;
  tone: string;
}): JSX.Element {
  const { history, hero, seconds } = useGame().view;
  const readings = [...history, { ...hero, seconds }].map((sample) => ({
    seconds: sample.seconds,
    value: sample[of],
  }));
  const values = readings.map(({ value }) => value);
  const label = say(RECORDS.chart, {
    what: say(name),
    from: values[0],
    to: hero[of],
    time: duration(seconds),
  });
  return (
    <Panel title={say(name)} class="chart">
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
      <Chart of="level" name={MEASURES.level} tone="violet" />
      <Chart of="gold" name={COMMON.gold} tone="amber" />
      <Chart of="deaths" name={MEASURES.deaths} tone="red" />
      <Panel title={say(HERO.record)}>
        <Facts rows={idsOf(tally).map((id) => [say(MEASURES[id]), formatNumber(tally[id])])} />
      </Panel>
      <a class="press" href={hallAddress(about.id)}>
        {say(RECORDS.hall)}
      </a>
    </>
  );
}
