/** A Draft's record: why it was lost, what each boss paid, and the hand that it ended with. */
import type { JSX } from 'preact';
import * as v from 'valibot';
import { formatList, formatNumber } from '../../../../kit/i18n.ts';
import { contentText } from '../../../../locales/generated/ascii-never-die/content.ts';
import { daemonsText } from '../../../../locales/generated/ascii-never-die/daemons.ts';
import { pagesText } from '../../../../locales/generated/ascii-never-die/pages.ts';
import { trialsText } from '../../../../locales/generated/ascii-never-die/trials.ts';
import type { Summary } from '../../../../sim/game.ts';
import { isIdOf } from '../../../../sim/ids.ts';
import type { Finding } from '../../protocol.ts';
import { id, ruleSchema } from '../../protocol-things.ts';
import { RuleWords } from '../rules/rule-list.tsx';
import { Findings } from '../trial/report.tsx';
import { Facts, Panel, type Fact } from '../widgets/frames.tsx';

const findingSchema = v.object({ code: v.string() });
const isFinding = (stored: unknown): boolean =>
  v.is(findingSchema, stored) && isIdOf(daemonsText().findings, stored.code);

const draftedSchema = v.object({
  beaten: v.number(),
  threats: v.array(v.string()),
  points: v.array(v.number()),
  rules: v.array(ruleSchema),
  pieces: v.array(id.base),
  uniques: v.array(id.unique),
  findings: v.fallback(v.array(v.custom<Finding>(isFinding)), []),
});

export function DraftResult({ summary }: { summary: Summary }): JSX.Element | null {
  const read = v.safeParse(draftedSchema, summary.stats);
  if (!read.success) return null;
  const { beaten, threats, points, rules, pieces, uniques, findings } = read.output;
  const words = trialsText().draft;
  const bosses = threats.map((threat, place): Fact => {
    const [tone, mark] =
      place < beaten ? ['green', '[x]'] : place === beaten ? ['red', '[!]'] : ['dim', '[ ]'];
    return [
      <span class={tone}>
        <span aria-hidden="true">{mark} </span>
        {place + 1}. {isIdOf(words.threats, threat) && words.threats[threat].name}
      </span>,
      formatNumber(Math.round(points[place] ?? 0)),
    ];
  });
  return (
    <div class="terminal inset stack">
      {findings.length > 0 && (
        <Panel title={trialsText().report.title} class="failure">
          <Findings trial={{ findings, rules }} />
        </Panel>
      )}
      <Panel title={words.bosses}>
        <Facts rows={bosses} />
      </Panel>
      <Panel title={pagesText().rules.title}>
        <ol>
          {rules.map((rule, place) => (
            <li>
              <RuleWords rule={rule} place={place} />
            </li>
          ))}
        </ol>
        {pieces.length > 0 && (
          <p class="cyan">{formatList(pieces.map((base) => contentText().bases[base]))}</p>
        )}
        {uniques.length > 0 && (
          <p class="legendary">{formatList(uniques.map((unique) => daemonsText().uniques[unique].name))}</p>
        )}
      </Panel>
    </div>
  );
}
