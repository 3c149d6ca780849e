/** What to try next, the habit of whoever stopped the player, and the fight in figures. After the Drill, the signs. */
import type { JSX } from 'preact';
import * as v from 'valibot';
import type { RunRecord } from '../../../../engine/session.ts';
import { formatNumber } from '../../../../kit/i18n.ts';
import { Advice } from '../../../../kit/widgets/facts.tsx';
import { aboutText } from '../../../../locales/generated/gladiator/about.ts';
import { hudText } from '../../../../locales/generated/gladiator/hud.ts';
import { panelsText as text } from '../../../../locales/generated/gladiator/panels.ts';
import { idsOf } from '../../../../sim/ids.ts';
import { FIGHTER_IDS } from '../../content/fighters.ts';
import { OPPONENT_IDS, type OpponentId } from '../../content/opponents.ts';
import { PERK_IDS } from '../../content/perks.ts';
import { tables } from '../../content/tables.ts';
import { VIEW_IDS } from '../../protocol-floor.ts';
import { WOUNDS } from '../../protocol-report.ts';
import { COLOURS } from '../../protocol.ts';
import { opponentWords } from '../../text/content.ts';
import { Face } from '../hud/face.tsx';
import { PerkList } from '../hud/perks.tsx';
import './panels.css';
import { Signs } from './signs.tsx';

const named = v.nullable(v.picklist(OPPONENT_IDS));
const colour = v.picklist(idsOf(COLOURS));
const side = v.object({ deeds: v.record(v.string(), v.number()), damage: v.number() });

/** A record comes from storage, or from a backup, so what is shown of it is checked. */
const statsSchema = v.object({
  view: v.picklist(VIEW_IDS),
  fighter: v.picklist(FIGHTER_IDS),
  opponent: v.picklist(FIGHTER_IDS),
  named,
  advice: v.nullable(v.picklist([...WOUNDS, 'bell'])),
  results: v.array(v.object({ winner: v.nullable(v.number()), named })),
  sides: v.tuple([side, side]),
  colours: v.tuple([colour, colour]),
  perks: v.array(v.picklist(PERK_IDS)),
});
type Report = v.InferOutput<typeof statsSchema>;

const NamedFace = ({ id }: { id: OpponentId }): JSX.Element => (
  <Face fighter={tables.opponents[id].fighter} look={id} />
);

function Habit({ id }: { id: OpponentId }): JSX.Element {
  const { name, habit } = opponentWords(id);
  return (
    <Advice title={text().habitOf({ name })} picture={<NamedFace id={id} />} grave>
      {habit}
    </Advice>
  );
}

function Beaten({ results }: Report): JSX.Element | null {
  const beaten = results.flatMap(({ winner, named: id }) => (id && winner === 0 ? [id] : []));
  if (beaten.length === 0) return null;
  return (
    <>
      <h3 class="eyebrow">{text().beaten}</h3>
      <ul class="glad-beaten">
        {beaten.map((id) => (
          <li key={id}>
            <NamedFace id={id} />
            {opponentWords(id).name}
          </li>
        ))}
      </ul>
    </>
  );
}

function Tallies({ fighter, opponent, named: id, sides, colours }: Report): JSX.Element {
  const rows = idsOf(text().deeds)
    .map((deed) => ({
      deed,
      counts: sides.map(({ deeds, damage }) => (deed === 'damage' ? damage : (deeds[deed] ?? 0))),
    }))
    .filter(({ counts }) => counts.some((count) => count > 0));
  return (
    <table class="glad-tallies" aria-label={text().report} hidden={rows.length === 0}>
      <thead>
        <tr>
          <td />
          <th style={{ borderColor: COLOURS[colours[0]] }}>{aboutText().fighters[fighter]}</th>
          <th style={{ borderColor: COLOURS[colours[1]] }}>
            {id ? text().opponents : aboutText().fighters[opponent]}
          </th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ deed, counts }) => (
          <tr key={deed}>
            <th scope="row">{text().deeds[deed]}</th>
            {counts.map((count) => (
              <td>{formatNumber(count)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function ResultPanel({ record }: { record: RunRecord }): JSX.Element | null {
  const read = v.safeParse(statsSchema, record.summary.stats);
  if (!read.success) return null;
  const report = read.output;
  if (record.mode === 'drill')
    return (
      <section class="glad-report">
        <Signs view={report.view} />
      </section>
    );
  return (
    <section class="glad-report">
      {record.outcome === 'lost' && report.named && <Habit id={report.named} />}
      {report.advice && <Advice title={text().nextTime}>{text().advice[report.advice]}</Advice>}
      <Beaten {...report} />
      <Tallies {...report} />
      <PerkList title={hudText().yourPerks} perks={report.perks} tables={tables} />
    </section>
  );
}
