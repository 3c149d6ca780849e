/** The match report. */
import type { JSX } from 'preact';
import * as v from 'valibot';
import type { RunRecord } from '../../../../engine/session.ts';
import { nameIn } from '../../../../kit/about-parts.ts';
import { download } from '../../../../kit/download.ts';
import { formatClock, formatNumber, percent } from '../../../../kit/i18n.ts';
import { Advice, Facts } from '../../../../kit/widgets/facts.tsx';
import { InkedGlyph } from '../../../../kit/widgets/toy-hud.tsx';
import { contentText } from '../../../../locales/generated/northbound/content.ts';
import { reportText as text } from '../../../../locales/generated/northbound/report.ts';
import { screenText } from '../../../../locales/generated/northbound/screen.ts';
import { idsOf } from '../../../../sim/ids.ts';
import { PORTAL_IDS } from '../../content/map.ts';
import { tables, ZONE_IDS } from '../../content/tables.ts';
import { adviceFor } from '../../text/advice.ts';
import { boonWords, heroWords } from '../../text/content.ts';
import { BoonEmblem } from '../hud/boons.tsx';
import { Glyph } from '../hud/glyphs.tsx';
import { HERO_LOOKS } from '../looks/heroes.ts';
import { statsSchema, type Report } from './stats.ts';
import { Timeline } from './timeline.tsx';
import './panels.css';

/** Each enemy portal, with the time at which it fell. */
function Conquests({ report }: { report: Report }): JSX.Element {
  return (
    <p class="north-conquests">
      {PORTAL_IDS.slice(1).map((id) => {
        const fall = report.timeline.find(({ kind, site }) => kind === 'destroyed' && site === id);
        const trait = report.traits[id];
        return (
          <span key={id} class={fall ? 'fallen' : ''}>
            <Glyph name={trait ?? (fall ? 'push' : 'enemy')} />
            <b>
              {trait
                ? screenText().portalWith({
                    site: contentText().sites[id],
                    trait: contentText().traits[trait].name,
                  })
                : contentText().sites[id]}
            </b>
            {fall ? formatClock(fall.seconds) : text().standing}
          </span>
        );
      })}
    </p>
  );
}

/** Each seat's hero, with its boons in the order taken. */
function Team({ report: { heroes, boons } }: { report: Report }): JSX.Element {
  return (
    <ul class="north-list north-team" aria-label={text().team}>
      {heroes.map((id, seat) => (
        <li key={seat}>
          <InkedGlyph drawing={HERO_LOOKS[id].glyphs.hero} />
          <b>{heroWords(id).name}</b>
          {boons[seat]?.map((boon) => (
            <span key={boon}>
              <BoonEmblem id={boon} />
              {boonWords(boon, tables).name}
            </span>
          ))}
        </li>
      ))}
    </ul>
  );
}

function Table({ heads, rows }: { heads: string[]; rows: string[][] }): JSX.Element {
  return (
    <table class="north-table" hidden={rows.length === 0}>
      <thead>
        <tr>
          {heads.map((head) => (
            <th key={head}>{head}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row[0]}>
            {row.map((cell) => (
              <td>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function exportReport({ game, seed, rulesVersion, outcome, ranked, summary }: RunRecord): void {
  const report = { game, seed, rulesVersion, outcome, ranked, score: summary.score, stats: summary.stats };
  void download(JSON.stringify(report, null, 2), `holdout-${game}-${seed}.report.json`);
}

/** Where the time and the damage went. Few ask, so it is folded away. */
function Figures({ report }: { report: Report }): JSX.Element {
  const facts = {
    [text().buttons]: `${percent(report.attackShare)} / ${percent(report.specialShare)}`,
    [text().atBase]: formatClock(report.baseSeconds),
    [text().atFront]: formatClock(report.frontSeconds),
    [text().towersAlone]: formatClock(report.towers.aloneSeconds),
    [text().cut]: formatClock(report.cutSeconds),
  };
  const { zone, fighting, walking } = text().zones;
  const { wave, resonance, baseDamage, outpostDamage } = text().waves;
  const zones = ZONE_IDS.flatMap((id, place) => {
    const { fightingSeconds, walkingSeconds } = report.zones[id];
    const name = nameIn(contentText().stretches, report.valley[place - 1]) || contentText().zones[id];
    return fightingSeconds + walkingSeconds > 0
      ? [[name, formatClock(fightingSeconds), formatClock(walkingSeconds)]]
      : [];
  });
  const waves = report.waves.map((row) =>
    [row.wave, row.resonance, row.baseDamage, row.outpostDamage].map(Math.round).map(formatNumber),
  );
  return (
    <details>
      <summary>{text().figures}</summary>
      <div class="north-report">
        <Facts facts={facts} />
        <Table heads={[zone, fighting, walking]} rows={zones} />
        <Table heads={[wave, resonance, baseDamage, outpostDamage]} rows={waves} />
      </div>
    </details>
  );
}

const RECAP = { tower: 'tower', march: 'enemy', rebuild: 'portal', raid: 'horn' } as const;

/** The tutorial ends with the loop that it has taught, in place of a report. */
function Recap(): JSX.Element {
  return (
    <ol class="north-list north-recap">
      {idsOf(RECAP).map((id) => (
        <li key={id}>
          <Glyph name={RECAP[id]} />
          {text().recap[id]}
        </li>
      ))}
    </ol>
  );
}

export function ResultPanel({ record }: { record: RunRecord }): JSX.Element | null {
  if (record.mode === 'tutorial') return <Recap />;
  const read = v.safeParse(statsSchema, record.summary.stats);
  if (!read.success) return null;
  // The report rounds to tenths, which can put its last moment a second past the run's time.
  const timeline = read.output.timeline.map((moment) => ({
    ...moment,
    seconds: Math.min(moment.seconds, record.seconds),
  }));
  const report = { ...read.output, timeline };
  const stopped = report.raids.filter(({ end }) => end === 'beaten' || end === 'buried');
  const facts = {
    [text().hitRate]: percent(report.hitRate),
    [text().raidsStopped]: report.raids.length > 0 && `${stopped.length} / ${report.raids.length}`,
    [text().trips]: formatNumber(report.seats.reduce((sum, { trips }) => sum + trips, 0)),
  };
  return (
    <section class="north-report" aria-label={text().title}>
      {(record.outcome === 'won' || report.loss) && (
        <Advice title={text().nextTime}>{adviceFor(report)}</Advice>
      )}
      <h3 class="eyebrow">{text().title}</h3>
      <Conquests report={report} />
      {report.valley.length > 0 && <Team report={report} />}
      <Facts facts={facts} />
      <Timeline report={report} />
      <Figures report={report} />
      <button class="key" onClick={() => exportReport(record)}>
        {text().export}
      </button>
    </section>
  );
}
