/** The match report. */
import type { JSX } from 'preact';
import * as v from 'valibot';
import type { RunRecord } from '../../../../engine/session.ts';
import { download } from '../../../../kit/download.ts';
import { formatClock, formatNumber, percent } from '../../../../kit/i18n.ts';
import { contentText } from '../../../../locales/generated/northbound/content.ts';
import { reportText as text } from '../../../../locales/generated/northbound/report.ts';
import { screenText } from '../../../../locales/generated/northbound/screen.ts';
import { PORTAL_IDS, SITE_IDS } from '../../content/map.ts';
import { BUILDING_IDS, ZONE_IDS } from '../../content/tables.ts';
import { MOMENT_KINDS } from '../../protocol-report.ts';
import { Glyph, type GlyphId } from '../hud/glyphs.tsx';
import { Facts } from './facts.tsx';

function figures<const Name extends string>(...names: Name[]): Record<Name, v.NumberSchema<undefined>> {
  return v.entriesFromList(names, v.number());
}

/** A record may come from another version, so its stats are read rather than trusted. */
const statsSchema = v.object({
  ...figures(
    'seconds',
    'baseSeconds',
    'frontSeconds',
    'cutSeconds',
    'attackShare',
    'specialShare',
    'hitRate',
  ),
  timeline: v.array(
    v.object({
      ...figures('seconds', 'wave'),
      kind: v.picklist(MOMENT_KINDS),
      site: v.nullable(v.picklist(SITE_IDS)),
      building: v.nullable(v.picklist(BUILDING_IDS)),
    }),
  ),
  zones: v.object(v.entriesFromList(ZONE_IDS, v.object(figures('fightingSeconds', 'walkingSeconds')))),
  towers: v.object(figures('aloneSeconds')),
  waves: v.array(v.object(figures('wave', 'resonance', 'baseDamage', 'outpostDamage'))),
});

type Report = v.InferOutput<typeof statsSchema>;
type Moment = Report['timeline'][number];

const GLYPHS: Record<Moment['kind'], GlyphId> = {
  march: 'push',
  wave: 'enemy',
  cleared: 'attack',
  destroyed: 'spent',
  built: 'portal',
  lost: 'ruined',
  'hero-fell': 'heart',
  victory: 'push',
  defeat: 'alarm',
};

function wordsOf({ kind, site, building, wave }: Moment, { waves }: Report): string {
  if (kind === 'wave')
    return `${screenText().wave({ wave })} · ${screenText().resonance} ${waves[wave - 1]?.resonance ?? 0}`;
  const what = [
    building && building !== 'core' && contentText().buildings[building].name,
    site && contentText().sites[site],
  ]
    .filter(Boolean)
    .join(' · ');
  return what ? `${text().moments[kind]}: ${what}` : text().moments[kind];
}

function Timeline({ report }: { report: Report }): JSX.Element {
  return (
    <ol class="north-list north-timeline" aria-label={text().timeline}>
      {report.timeline.map((moment, index) => (
        <li key={index} class={moment.kind}>
          <time>{formatClock(moment.seconds)}</time>
          <Glyph name={(moment.kind === 'built' && moment.building) || GLYPHS[moment.kind]} />
          {wordsOf(moment, report)}
        </li>
      ))}
    </ol>
  );
}

/** Each enemy portal, with the time at which it fell. */
function Conquests({ report }: { report: Report }): JSX.Element {
  return (
    <p class="north-conquests">
      {PORTAL_IDS.slice(1).map((id) => {
        const fall = report.timeline.find(({ kind, site }) => kind === 'destroyed' && site === id);
        return (
          <span key={id} class={fall ? 'fallen' : ''}>
            <Glyph name={fall ? 'push' : 'enemy'} />
            <b>{contentText().sites[id]}</b>
            {fall ? formatClock(fall.seconds) : text().standing}
          </span>
        );
      })}
    </p>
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

export function ResultPanel({ record }: { record: RunRecord }): JSX.Element | null {
  const read = v.safeParse(statsSchema, record.summary.stats);
  if (!read.success) return null;
  const report = read.output;
  const facts = {
    [text().hitRate]: percent(report.hitRate),
    [text().buttons]: `${percent(report.attackShare)} / ${percent(report.specialShare)}`,
    [text().atBase]: formatClock(report.baseSeconds),
    [text().atFront]: formatClock(report.frontSeconds),
    [text().towersAlone]: formatClock(report.towers.aloneSeconds),
    [text().cut]: formatClock(report.cutSeconds),
  };
  const { zone, fighting, walking } = text().zones;
  const { wave, resonance, baseDamage, outpostDamage } = text().waves;
  const zones = ZONE_IDS.map((id) => [
    contentText().zones[id],
    formatClock(report.zones[id].fightingSeconds),
    formatClock(report.zones[id].walkingSeconds),
  ]);
  const waves = report.waves.map((row) =>
    [row.wave, row.resonance, row.baseDamage, row.outpostDamage].map(Math.round).map(formatNumber),
  );
  return (
    <section class="north-report" aria-label={text().title}>
      <h3 class="eyebrow">{text().title}</h3>
      <Conquests report={report} />
      <Facts facts={facts} />
      <Timeline report={report} />
      <Table heads={[zone, fighting, walking]} rows={zones} />
      <Table heads={[wave, resonance, baseDamage, outpostDamage]} rows={waves} />
      <button class="key" onClick={() => exportReport(record)}>
        {text().export}
      </button>
    </section>
  );
}
